// Mouse, pen and touch on a board. Two fingers, the wheel and a spare drag move the camera.

const TAP_SLOP = 10; // CSS pixels

/**
 * @typedef {object} Gestures
 * @property {(spot: number) => void} [tap]
 * @property {(way: Pair) => void} [swipe] with one finger
 * @property {(spot: number) => boolean} [grab] whether a drag from there takes a box along
 * @property {(spot: number) => void} [release] of that box
 * @property {(spot: number | undefined) => void} [hover]
 * @property {(spots: number[], isNew: boolean) => void} [stroke] replaces taps and swipes
 */

/** @param {import("./board.js").Board} board @param {Gestures} gestures */
export function watchPointer(board, { tap, swipe, grab, release, hover, stroke } = {}) {
  const { canvas, camera } = board;
  /** @type {Map<number, Pair>} */
  const pointers = new Map();
  /** @type {Pair} */
  let start = [0, 0];
  /** @type {"undecided" | "stroke" | "drag" | "camera" | "spent"} */
  let mode = "spent";

  /** @param {MouseEvent} event @returns {Pair} */
  const pointOf = (event) => [event.offsetX * camera.ratio, event.offsetY * camera.ratio];

  /** The squares along a line, so that a fast drag leaves no gaps. @param {Pair} from @param {Pair} to */
  function spotsBetween([x0, y0], [x1, y1]) {
    const samples = Math.ceil((3 * Math.hypot(x1 - x0, y1 - y0)) / camera.size) || 1;
    const spots = Array.from({ length: samples + 1 }, (_, n) =>
      camera.spotAt([x0 + ((x1 - x0) * n) / samples, y0 + ((y1 - y0) * n) / samples]),
    );
    return [...new Set(spots)].filter((spot) => spot !== undefined);
  }

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    start = pointOf(event);
    pointers.set(event.pointerId, start);
    mode = pointers.size > 1 || event.button !== 0 ? "camera" : "undecided";
  };

  canvas.onpointermove = (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) return hover?.(camera.spotAt(to));
    pointers.set(event.pointerId, to);
    const origin = camera.spotAt(start);
    if (mode === "camera") {
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      board.look(() => {
        camera.pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
        if (other) camera.zoom(distance(to, other) / distance(from, other), other);
      });
    } else if (mode === "drag") {
      hover?.(camera.spotAt(to));
    } else if (mode === "stroke") {
      stroke?.(spotsBetween(from, to), false);
    } else if (mode === "undecided" && distance(start, to) > TAP_SLOP * camera.ratio) {
      if (stroke) {
        mode = "stroke";
        stroke(spotsBetween(start, to), true);
      } else if (origin !== undefined && grab?.(origin)) {
        mode = "drag";
      } else if (!swipe || event.pointerType === "mouse") {
        mode = "camera";
      } else {
        mode = "spent";
        swipe(wayBetween(start, to));
      }
    }
  };

  canvas.onpointerup = (event) => {
    const [origin, end] = [start, pointOf(event)].map((point) => camera.spotAt(point));
    if (!pointers.delete(event.pointerId) || origin === undefined) return;
    if (mode === "drag" && end !== undefined && end !== origin) release?.(end);
    // On a crowded board many a swipe starts on a box.
    if (mode === "drag" && end === origin && event.pointerType !== "mouse") {
      const to = pointOf(event);
      if (distance(start, to) > TAP_SLOP * camera.ratio) swipe?.(wayBetween(start, to));
    }
    if (mode !== "undecided") return;
    tap?.(origin);
    stroke?.([origin], true);
  };
  canvas.onpointerleave = () => hover?.(undefined);
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);

  // Without this, Chromium takes a swipe for a fling, and swallows the next tap to stop it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (camera.showsAll && !event.ctrlKey) return; // let the page scroll
      event.preventDefault();
      board.look(() => {
        if (event.ctrlKey) camera.zoom(Math.exp(-event.deltaY / 300), pointOf(event));
        else camera.pan(-event.deltaX * camera.ratio, -event.deltaY * camera.ratio);
      });
    },
    { passive: false },
  );
}

/** @param {Pair} a @param {Pair} b */
function distance([x0, y0], [x1, y1]) {
  return Math.max(1, Math.hypot(x1 - x0, y1 - y0));
}

/** @param {Pair} from @param {Pair} to @returns {Pair} */
function wayBetween([x0, y0], [x1, y1]) {
  const [dx, dy] = [x1 - x0, y1 - y0];
  return Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
}
