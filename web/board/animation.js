// A gesture's movement, played over a scene that already shows its end. Nothing waits for it:
// the next gesture simply replaces it.

const STEP_MS = 95;
const LONGEST_MS = 520;
const EFFECT_MS = 380;
const HEAD_START_MS = 12; // so that the very first frame shows movement

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{kind: "picked" | "crushed", food: SceneFood, start: number}} Effect */

export class Animation {
  /** For each moving box, and for the player, its spot before and after each motion. */
  #tracks = /** @type {Map<number | "player", number[]>} */ (new Map());
  /** When each motion ends. */
  #ends = [0];
  #effects = /** @type {Effect[]} */ ([]);
  #began = performance.now() - HEAD_START_MS;

  /**
   * @param {Scene} before @param {Motion[]} motions
   * @param {(spot: number) => Pair} place
   */
  constructor(before, motions, place) {
    this.place = place;
    if (reducedMotion.matches || !motions.length) return;
    const players = [before.player, ...motions.map((motion) => motion.player)];
    const lengths = motions.map((_, n) => {
      const [[x0, y0], [x1, y1]] = [place(players[n]), place(players[n + 1])];
      return Math.sqrt(Math.hypot(x1 - x0, y1 - y0));
    });
    const pace = Math.min(STEP_MS, LONGEST_MS / lengths.reduce((sum, length) => sum + length));
    this.#tracks.set("player", players);
    for (const [box] of motions.flatMap((motion) => motion.boxes)) {
      this.#tracks.set(box, [before.boxes[box].at]);
    }
    motions.forEach((motion, n) => {
      this.#ends.push(this.#ends[n] + lengths[n] * pace);
      const moved = new Map(motion.boxes);
      for (const [box, track] of this.#tracks) {
        if (box !== "player") track.push(moved.get(box) ?? track[n]);
      }
      for (const kind of /** @type {const} */ (["picked", "crushed"])) {
        const start = (this.#ends[n] + this.#ends[n + 1]) / 2;
        const taken = motion[kind].length
          ? before.food.filter(({ at }) => motion[kind].includes(at))
          : [];
        this.#effects.push(...taken.map((food) => ({ kind, food, start })));
      }
    });
  }

  get #time() {
    return performance.now() - this.#began;
  }

  get running() {
    const end = this.#ends[this.#ends.length - 1];
    return this.#time < end + (this.#effects.length ? EFFECT_MS : 0);
  }

  /** Where a thing is just now, in columns and rows. @param {number | "player"} thing @param {number} end @returns {Pair} */
  where(thing, end) {
    const track = this.#tracks.get(thing);
    const time = track ? this.#time : 0;
    const next = track ? this.#ends.findIndex((moment) => moment > time) : -1;
    if (!track || next < 1) return this.place(end);
    const part = (time - this.#ends[next - 1]) / (this.#ends[next] - this.#ends[next - 1]);
    const [[x0, y0], [x1, y1]] = [this.place(track[next - 1]), this.place(track[next])];
    return [x0 + (x1 - x0) * part, y0 + (y1 - y0) * part];
  }

  /** The food being taken or crushed, each with how far that has come: 0 until it starts. */
  effects() {
    return this.#effects
      .map((effect) => ({ ...effect, part: Math.max(0, (this.#time - effect.start) / EFFECT_MS) }))
      .filter(({ part }) => part < 1);
  }
}
