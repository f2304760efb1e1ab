// Tiles drawn once and then copied, which is several times quicker than drawing them afresh.

import { palette } from "./colours.js";
import { Tiles } from "./tiles.js";

const MOST_PIXELS = 16_000_000;

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #drawn = new Map();
  #size = 0;
  #colours = palette();

  /** @param {CanvasRenderingContext2D} context @param {import("./camera.js").Camera} camera */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
  }

  /**
   * @param {string} look the same for all tiles that look the same
   * @param {(tiles: Tiles) => void} draw at the origin @param {Pair} corner
   */
  stamp(look, draw, [x, y]) {
    const { size, ratio } = this.camera;
    const full = this.#drawn.size * size ** 2 > MOST_PIXELS || this.#drawn.size > 4000;
    if (full || size !== this.#size || palette() !== this.#colours) {
      this.#drawn.clear();
      this.#size = size;
      this.#colours = palette();
    }
    let sprite = this.#drawn.get(look);
    if (!sprite) {
      sprite = Object.assign(document.createElement("canvas"), { width: size, height: size });
      draw(
        new Tiles(/** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d")), size, ratio),
      );
      this.#drawn.set(look, sprite);
    }
    this.context.drawImage(sprite, Math.round(x), Math.round(y));
  }
}
