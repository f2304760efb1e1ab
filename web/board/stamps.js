// Turns what stands on the ground at one moment into stamps: pictures, each with its rectangle.

import { palette } from "./colours.js";
import { boxLook, foodLook, isHome, playerLook } from "./looks.js";
import { spriteOf } from "./sprites.js";

/**
 * @typedef {object} Marks what is drawn over the scene; numbers are spots but `lost` and `chosen`
 * @property {number} [chosen] a box
 * @property {string} [reach] a 1 for each spot to which the chosen box can go
 * @property {number[]} [dead] from where the chosen box could never reach a target
 * @property {Paths} [route] by which the chosen box would go to the spot that is pointed at
 * @property {number[]} [lost] boxes
 * @property {number[]} [blocked]
 * @property {number[]} [trail] a hint: the walk, the box, and where the box goes
 * @property {number[]} [ringed] the things that a hint's idea speaks of
 * @property {number[][]} [goals] a hint: each a box, and the spot on which it ends
 * @property {number} [cursor]
 * @property {number} [pointed] where a name or the chosen box's ghost shows
 * @property {boolean} [rulers] shown unless this is false
 */
/**
 * The fill is a sprite or, on a board too small for pictures, a colour.
 * @typedef {import("./camera.js").Area & {fill: HTMLCanvasElement | string, opacity: number}} Stamp
 */
/** @typedef {import("./animation.js").Animation} Animation */
/** @typedef {import("./sprites.js").Look} Look */

const RIDERS = 3; // the most snacks that show on a box
const GHOST_OPACITY = 0.6;
const DOT_MARGIN = 0.36; // of a tile
const SMALLEST_PLAYER = 10; // pixels, however small the tiles are

/**
 * The stamps in sight, from the lowest up.
 * @param {import("./camera.js").Camera} camera
 * @param {Scene} scene
 * @param {Animation} animation
 * @param {Marks} marks
 * @param {Pair} facing
 */
export function stampsOf(camera, scene, animation, marks, facing) {
  const stamper = new Stamper(camera, scene, animation);
  const { reach } = marks;
  const reached = reach ? camera.spotsInSight().filter((at) => reach[at] === "1") : [];
  stamper.addFloorMarks(marks, reached);
  stamper.addFood();
  stamper.addBoxes();
  stamper.addPlayer(facing);
  if (camera.showsPictures) {
    stamper.addEffects();
    stamper.addCoveredMarks(reached);
  }
  stamper.addGhost(marks);
  stamper.addRings(marks);
  return stamper.stamps;
}

class Stamper {
  /** @type {Stamp[]} */
  stamps = [];

  /**
   * @param {import("./camera.js").Camera} camera
   * @param {Scene} scene
   * @param {Animation} animation
   */
  constructor(camera, scene, animation) {
    this.camera = camera;
    this.scene = scene;
    this.animation = animation;
    this.effects = animation.effects();
    /** The effects that have not begun, whose food still lies whole. */
    this.awaited = this.effects.filter(({ part }) => part === 0);
    this.playerPlace = animation.where("player", scene.player);
  }

  /**
   * @param {Marks} marks
   * @param {number[]} reached
   */
  addFloorMarks({ trail = [], dead = [] }, reached) {
    for (const at of this.scene.crumbs) {
      const isCrushed = !this.awaited.some((effect) => effect.at === at);
      if (isCrushed) this.#thing(at, () => ({ layers: ["crumbs"] }), "dot");
    }
    for (let n = 1; n < trail.length - 2; n++) {
      const angle = this.#heading(trail[n], trail[n + 1]);
      this.#thing(trail[n], () => ({ layers: ["pawprint"], angle }), "player");
    }
    for (const at of reached) {
      this.#thing(at, () => ({ layers: ["reach"] }), "player");
    }
    for (const at of dead) {
      this.#thing(at, () => ({ layers: ["dead"] }), "danger");
    }
  }

  addFood() {
    for (const food of [...this.scene.food, ...this.awaited.flatMap((it) => it.food ?? [])]) {
      this.#thing(food.at, () => foodLook(food, this.camera.showsSmallPrint), "accent");
    }
  }

  addBoxes() {
    /**
     * Snacks stick out above their box, so they go on after all the boxes.
     * @type {[string[], Pair][]}
     */
    const loads = [];
    this.scene.boxes.forEach((box, index) => {
      const place = this.animation.where(index, box.at);
      if (!this.camera.sees(place)) return;
      if (this.camera.showsPictures) {
        this.#box(box, place);
        loads.push([box.snacks, place]);
      } else if (isHome(box.symbol)) {
        this.#square("target", place, 0.04);
        this.#square("crate", place, 0.25);
      } else {
        this.#square("crate", place, 0.1);
      }
    });
    for (const [snacks, place] of loads) {
      for (const [n, snack] of snacks.slice(0, RIDERS).entries()) {
        this.#picture({ layers: [`rider${n}`], variables: { snack } }, place);
      }
    }
  }

  /**
   * A box that lands on a target gets its star as it arrives, with a pop.
   * @param {SceneBox} box
   * @param {Pair} place
   */
  #box(box, place) {
    const landing = this.effects.findLast(({ at, kind }) => kind === "landed" && at === box.at);
    const awaySymbol = box.snacks.length ? "$" : "@";
    const shown = landing?.part === 0 ? { ...box, symbol: awaySymbol } : box;
    const pop = 1 + 0.14 * arch(Math.min(1, 1.6 * (landing?.part ?? 0)));
    this.#picture(boxLook(shown, this.camera.showsSmallPrint), place, [pop, pop]);
  }

  /** @param {Pair} facing */
  addPlayer(facing) {
    if (!this.camera.showsPictures) {
      const overhang = Math.max(0, (SMALLEST_PLAYER / this.camera.size - 1) / 2);
      this.#square("player", this.playerPlace, -overhang);
      return;
    }
    const { motion, part } = this.animation.now();
    const { bump } = this.animation;
    const [dx, dy] = motion?.facing ?? facing;
    const mood = this.#mood(motion, part);
    const isPushing = Boolean(motion?.boxes.length);
    const stride = arch(part);
    const lean = 0.12 * bump + (isPushing && mood !== "glad" ? 0.04 + 0.05 * stride : 0);
    const squash = 0.12 * (bump + (isPushing ? stride : 0)) * (dx ? -1 : 1);
    const landing = this.effects.findLast(({ kind }) => kind === "landed");
    const cheer = motion?.wins && landing ? arch(landing.part) : 0;
    const hop = (isPushing ? 0 : 0.12 * stride) + 0.4 * cheer;
    const [col, row] = this.playerPlace;
    this.#picture(
      playerLook(this.scene.playerSymbol, [dx, dy], mood),
      [col + dx * lean, row + dy * lean - hop],
      [1 + squash, 1 - squash],
    );
  }

  /**
   * @param {Motion | undefined} motion
   * @param {number} part
   * @returns {import("./looks.js").Mood}
   */
  #mood(motion, part) {
    if (motion?.wins && part === 1) return "glad";
    if (motion?.boxes.length) return motion.strains ? "straining" : "pushing";
    const isEating = this.effects.some((effect) => effect.kind === "picked" && effect.part > 0);
    return isEating ? "glad" : "calm";
  }

  addEffects() {
    for (const { kind, at, food, part } of this.effects) {
      if (part === 0) continue;
      const [col, row] = this.camera.place(at);
      if (kind === "picked" && food) {
        // Tossed up, and caught in the mouth.
        const mouthCol = this.playerPlace[0];
        const mouthRow = this.playerPlace[1] + 0.2;
        const x = col + (mouthCol - col) * part;
        const y = row + (mouthRow - row) * part - 0.8 * arch(part);
        const scale = 1 - 0.8 * part ** 2;
        this.#picture({ layers: [food.snack] }, [x, y], [scale, scale]);
      } else {
        const layers = [kind === "landed" ? "sparkles" : "burst"];
        const scale = 0.9 + 0.7 * part;
        this.#picture({ layers }, [col, row], [scale, scale], 1 - part ** 3);
      }
    }
  }

  /**
   * Marks the reachable spots on which something stands. A row's push ends where other boxes now
   * stand, and they hide the mark on the floor.
   * @param {number[]} reached
   */
  addCoveredMarks(reached) {
    if (!reached.length) return;
    const { player, boxes, food } = this.scene;
    const covered = new Set([player, ...[...boxes, ...food].map(({ at }) => at)]);
    for (const at of reached) {
      if (covered.has(at)) this.#picture({ layers: ["reach-over"] }, this.camera.place(at));
    }
  }

  /**
   * The chosen box, where it would go.
   * @param {Marks} marks
   */
  addGhost({ chosen, reach, pointed }) {
    if (chosen === undefined || pointed === undefined || reach?.[pointed] !== "1") return;
    const look = () => boxLook(this.scene.boxes[chosen], this.camera.showsSmallPrint);
    this.#thing(pointed, look, "crate", GHOST_OPACITY);
  }

  /** @param {Marks} marks */
  addRings({ chosen, lost = [], blocked = [], ringed = [], trail, cursor }) {
    const { camera } = this;
    /** @param {number} box */
    const placeOf = (box) => this.animation.where(box, this.scene.boxes[box].at);
    /**
     * @param {Pair} place
     * @param {string} colour
     * @param {string[]} more layers
     */
    const ring = (place, colour, ...more) =>
      this.#picture({ layers: ["ring", ...more], variables: { paint: palette(colour) } }, place);
    for (const spot of blocked) {
      ring(camera.place(spot), "danger");
    }
    for (const spot of ringed) {
      ring(camera.place(spot), "player");
    }
    for (const box of lost) {
      ring(placeOf(box), "danger", "lost");
    }
    if (chosen !== undefined) ring(placeOf(chosen), "player");
    if (trail) {
      const [from, to] = trail.slice(-2);
      ring(camera.place(from), "player");
      // No arrow if the hint is to take food from the box.
      const arrow = { layers: ["arrow"], angle: this.#heading(from, to) };
      if (from !== to) this.#picture(arrow, camera.place(to));
    }
    if (cursor !== undefined) ring(camera.place(cursor), "accent");
  }

  /**
   * A picture, or a dot where tiles are too small for one.
   * @param {number} spot
   * @param {() => Look} look
   * @param {string} colour of the dot
   */
  #thing(spot, look, colour, opacity = 1) {
    const place = this.camera.place(spot);
    if (!this.camera.sees(place)) return;
    if (this.camera.showsPictures) {
      this.#picture(look(), place, [1, 1], opacity);
    } else {
      this.#square(colour, place, DOT_MARGIN);
    }
  }

  /**
   * @param {Look} look
   * @param {Pair} place column and row
   * @param {Pair} [stretch] about its middle
   */
  #picture(look, place, [wide, tall] = [1, 1], opacity = 1) {
    if (!this.camera.sees(place)) return;
    const { size } = this.camera;
    const fill = spriteOf(look, size);
    const [left, top] = this.camera.corner(place);
    // Whole pixels are sharper, and quicker.
    const width = Math.round(fill.width * wide);
    const height = Math.round(fill.height * tall);
    const x = Math.round(left + (size - width) / 2);
    const y = Math.round(top + (size - height) / 2);
    this.stamps.push({ fill, x, y, width, height, opacity });
  }

  /**
   * @param {string} colour of the theme
   * @param {Pair} place
   * @param {number} margin of a tile
   */
  #square(colour, place, margin) {
    if (!this.camera.sees(place)) return;
    const { size } = this.camera;
    const inset = Math.floor(size * margin);
    const [left, top] = this.camera.corner(place);
    const x = Math.round(left) + inset;
    const y = Math.round(top) + inset;
    const side = size - 2 * inset;
    this.stamps.push({ fill: palette(colour), x, y, width: side, height: side, opacity: 1 });
  }

  /**
   * The angle from one spot to another.
   * @param {number} from
   * @param {number} to
   */
  #heading(from, to) {
    const [x0, y0] = this.camera.place(from);
    const [x1, y1] = this.camera.place(to);
    return Math.atan2(y1 - y0, x1 - x0);
  }
}

/**
 * Rises from 0 to 1 and falls again, as `part` goes from 0 to 1.
 * @param {number} part
 */
function arch(part) {
  return Math.sin(part * Math.PI);
}
