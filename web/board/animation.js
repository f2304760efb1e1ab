// A gesture's movement, played over a scene that already shows its end. Nothing waits for it:
// the next gesture simply replaces it.

const STEP_MS = 80;
const MS_PER_PIXEL = 2; // at most, so that a step across a small tile is over sooner
const LONGEST_MS = 520;
const EFFECT_MS = 380;
const BUMP_MS = 120;
const MOST_EFFECTS = 40; // of a kind, in a motion
const FRAME_MS = 1000 / 60;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {{kind: "picked" | "crushed" | "landed", at: number, food?: SceneFood, start: number}}
 *   Effect
 */

export class Animation {
  /** For each moving box, and for the player, its spot before and after each motion. */
  #tracks = /** @type {Map<number | "player", number[]>} */ (new Map());
  /** When each motion ends. */
  #ends = [0];
  #effects = /** @type {Effect[]} */ ([]);
  #motions = /** @type {Motion[]} */ ([]);
  #length = 0;
  #began = performance.now() - FRAME_MS; // so that the very first frame shows movement

  /**
   * @param {Scene} before
   * @param {Motion[]} motions
   * @param {import("./camera.js").Camera} camera
   * @param {boolean} [isHurried] to show only how it ended
   */
  constructor(before, motions, camera, isHurried = false) {
    this.camera = camera;
    /** How the gesture ended, which stays in the picture until the next. */
    this.last = motions.at(-1);
    if (isHurried || reducedMotion.matches || !motions.length) return;
    const players = [before.player, ...motions.map((motion) => motion.player)];
    // A long run is covered faster than a short one, so its time goes by the root of its length.
    const lengths = motions.map((_, n) => {
      const [x0, y0] = camera.place(players[n]);
      const [x1, y1] = camera.place(players[n + 1]);
      return Math.sqrt(Math.hypot(x1 - x0, y1 - y0));
    });
    const wholeLength = lengths.reduce((sum, length) => sum + length);
    const tilePixels = camera.size / camera.ratio;
    const pace = Math.min(STEP_MS, MS_PER_PIXEL * tilePixels, LONGEST_MS / wholeLength);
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
      for (const kind of /** @type {const} */ (["picked", "crushed", "landed"])) {
        // Food is met half way through the motion, and a box lands half a step before its end.
        const lead = kind === "landed" ? pace / 2 : (pace * lengths[n]) / 2;
        const start = this.#ends[n + 1] - lead;
        for (const at of motion[kind].slice(0, MOST_EFFECTS)) {
          this.#effects.push({ kind, at, start, food: before.food.find((it) => it.at === at) });
        }
      }
    });
    this.#motions = motions;
    this.#length = this.#ends[motions.length];
    if (this.#effects.length) {
      this.#length += EFFECT_MS;
    } else if (this.last?.blocked) {
      this.#length += BUMP_MS;
    }
  }

  get #time() {
    return performance.now() - this.#began;
  }

  get isRunning() {
    return this.#time < this.#length;
  }

  /**
   * The time between two frames, which are most of what a move costs a phone. The eye follows a
   * walk, so that gets every frame. A single step, a bump or a sparkle needs only half of them.
   */
  get frameMs() {
    const travelMs = this.#ends[this.#motions.length];
    const isWalking = travelMs > STEP_MS && this.#time < travelMs;
    return isWalking ? FRAME_MS : 2 * FRAME_MS;
  }

  /** The motion under way and how far it has come, or else the last one and 1. */
  now() {
    const time = this.#time;
    const n = this.#ends.findIndex((moment) => moment > time) - 1;
    if (n < 0) return { n, motion: this.last, part: 1 };
    const part = (time - this.#ends[n]) / (this.#ends[n + 1] - this.#ends[n]);
    // A single step starts briskly and settles; those of a walk run into each other.
    const eased = this.#motions.length > 1 ? part : Math.sin((part * Math.PI) / 2);
    return { n, motion: this.#motions[n], part: eased };
  }

  /** Rises from 0 to 1 and falls again, as the player meets what will not move. */
  get bump() {
    const part = (this.#time - this.#ends[this.#motions.length]) / BUMP_MS;
    const bumping = this.#motions.at(-1)?.blocked && part > 0 && part < 1;
    return bumping ? Math.sin(Math.sqrt(part) * Math.PI) : 0;
  }

  /**
   * Where a thing is just now, in columns and rows.
   * @param {number | "player"} thing
   * @param {number} end
   * @returns {Pair}
   */
  where(thing, end) {
    const track = this.#tracks.get(thing);
    if (!track) return this.camera.place(end);
    const { n, part } = this.now();
    if (n < 0) return this.camera.place(end);
    const [x0, y0] = this.camera.place(track[n]);
    const [x1, y1] = this.camera.place(track[n + 1]);
    return [x0 + (x1 - x0) * part, y0 + (y1 - y0) * part];
  }

  /**
   * Food being taken or crushed, and boxes landing, each with how far that has come: 0 until it
   * starts.
   */
  effects() {
    return this.#effects
      .map((effect) => ({ ...effect, part: Math.max(0, (this.#time - effect.start) / EFFECT_MS) }))
      .filter(({ part }) => part < 1);
  }
}
