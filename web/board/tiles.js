// How each thing looks. A tile is `size` pixels square, with its corner at (x, y).

import { boxPaint, DARK_INK, LIGHT_INK, palette } from "./colours.js";

export const FONT = 'ui-rounded, "SF Pro Rounded", system-ui, sans-serif';
/** Below this size a symbol cannot be read, so tiles are plain squares. */
export const LEGIBLE = 14;

const SHADE = "rgb(0 0 0 / 0.25)";

export class Tiles {
  #font = 0;

  /** @param {CanvasRenderingContext2D} context @param {number} size @param {number} [ratio] pixels to a CSS pixel */
  constructor(context, size, ratio = 1) {
    this.apparentSize = size / ratio;
    this.context = context;
    this.size = size;
    this.colours = palette();
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** @param {string} symbol @param {number} x @param {number} y @param {boolean} [odd] */
  terrain(symbol, x, y, odd = false) {
    const { colours, context, size } = this;
    if (symbol !== "-") {
      const floor = odd ? colours.floorAlt : colours.floor;
      context.fillStyle = symbol === "#" ? colours.wall : floor;
      context.fillRect(x, y, size, size);
    }
    if (symbol === "#") {
      this.#slab(x, y, 0.04, 0.03, 0.92, 0.86, 0.1, colours.wallTop);
      this.text("#", x, y, 0.5, 0.48, 0.42, colours.wallInk);
    } else if (symbol === "+") {
      this.ring(x, y, 0.1, colours.target, [0.13, 0.1]);
      this.text("+", x, y, 0.5, 0.5, 0.62, colours.target);
    } else {
      this.disc(x, y, 0.5, 0.5, 0.04, colours.dot);
    }
  }

  /** @param {Pick<SceneBox, "at" | "symbol" | "colour" | "weight" | "food">} box @param {number} x @param {number} y */
  box({ symbol, colour, weight, food }, x, y) {
    const { fill, ink } = boxPaint(colour);
    const home = symbol === "*" || symbol === "!";
    if (home) this.#slab(x, y, 0.01, 0.01, 0.98, 0.98, 0.2, this.colours.target);
    this.#slab(x, y, 0.08, 0.08, 0.84, 0.85, 0.14, fill);
    this.context.fillStyle = SHADE;
    this.context.fill();
    this.#slab(x, y, 0.1, 0.095, 0.8, 0.74, 0.125, fill);
    if (!weight || this.apparentSize < 22) {
      this.text(symbol, x, y, 0.5, home && symbol === "*" ? 0.56 : 0.47, 0.56, ink);
    } else {
      const named = this.apparentSize >= 46;
      this.text(
        symbol,
        x,
        y,
        0.5,
        (named ? 0.27 : 0.3) + (symbol === "*" ? 0.06 : 0),
        symbol === "*" ? 0.4 : 0.3,
        ink,
      );
      this.text(weight, x, y, 0.5, named ? 0.54 : 0.64, named ? 0.27 : 0.32, ink, 0.72);
      if (named) this.text(colour, x, y, 0.5, 0.735, 0.135, ink, 0.72);
    }
    if (food.length) {
      this.disc(x, y, 0.84, 0.16, 0.17, DARK_INK);
      this.disc(x, y, 0.84, 0.16, 0.145, this.colours.food);
      this.text(String(food.length), x, y, 0.84, 0.17, 0.2, DARK_INK, 0.24);
    }
  }

  /** A square to which the chosen box can go. @param {number} x @param {number} y */
  destination(x, y) {
    this.context.globalAlpha = 0.25;
    this.disc(x, y, 0.5, 0.5, 0.42, this.colours.player);
    this.context.globalAlpha = 1;
    this.disc(x, y, 0.5, 0.5, 0.11, this.colours.player);
  }

  /** A biscuit with a bite out of it. @param {string} letter @param {number} x @param {number} y */
  food(letter, x, y) {
    const { context, size } = this;
    context.beginPath();
    context.arc(x + size / 2, y + size / 2, size * 0.28, -0.3, -1.27);
    context.arc(x + size * 0.73, y + size * 0.27, size * 0.15, 3.4, 1.3, true);
    context.closePath();
    context.fillStyle = this.colours.food;
    context.strokeStyle = "#9a5b12";
    context.lineWidth = size * 0.035;
    context.fill();
    context.stroke();
    this.text(letter, x, y, 0.48, 0.52, 0.33, DARK_INK);
  }

  /** The symbol is the face's mouth. @param {string} symbol @param {number} x @param {number} y @param {Pair} facing */
  player(symbol, x, y, [dx, dy] = [0, 0]) {
    this.disc(x, y, 0.5, 0.55, 0.39, SHADE);
    this.disc(x, y, 0.5, 0.49, 0.4, this.colours.player);
    for (const eye of [0.36, 0.64]) {
      this.disc(x, y, eye + dx * 0.04, 0.36 + dy * 0.03, 0.095, LIGHT_INK);
      this.disc(x, y, eye + dx * 0.08, 0.36 + dy * 0.07, 0.048, DARK_INK);
    }
    this.text(symbol, x, y, 0.5 + dx * 0.03, 0.66, symbol === "=" ? 0.46 : 0.36, LIGHT_INK);
  }

  /** @param {number} x @param {number} y @param {number} inset @param {string} colour @param {number[]} [dashes] */
  ring(x, y, inset, colour, dashes = []) {
    const { context, size } = this;
    const side = size * (1 - 2 * inset);
    context.beginPath();
    context.roundRect(x + size * inset, y + size * inset, side, side, size * 0.17);
    context.strokeStyle = colour;
    context.lineWidth = Math.max(1.5, size * (dashes.length ? 0.04 : 0.07));
    context.setLineDash(dashes.map((dash) => dash * size));
    context.stroke();
    context.setLineDash([]);
  }

  /**
   * Here and below, the numbers after (x, y) are fractions of a tile.
   * @param {number} x @param {number} y @param {number} left @param {number} top
   * @param {number} radius @param {string} colour
   */
  disc(x, y, left, top, radius, colour) {
    const { context, size } = this;
    context.beginPath();
    context.arc(x + size * left, y + size * top, size * radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }

  /**
   * @param {string} text @param {number} x @param {number} y @param {number} left
   * @param {number} top @param {number} height @param {string} colour @param {number} [width]
   */
  text(text, x, y, left, top, height, colour, width = 1) {
    const { context, size } = this;
    const font = Math.round(size * height);
    if (font !== this.#font) context.font = `700 ${font}px ${FONT}`;
    this.#font = font;
    context.fillStyle = colour;
    context.fillText(text, x + size * left, y + size * top, size * width);
  }

  /**
   * @param {number} x @param {number} y @param {number} left @param {number} top
   * @param {number} width @param {number} height @param {number} radius @param {string} colour
   */
  #slab(x, y, left, top, width, height, radius, colour) {
    const { context, size } = this;
    context.beginPath();
    context.roundRect(x + size * left, y + size * top, size * width, size * height, size * radius);
    context.fillStyle = colour;
    context.fill();
  }
}
