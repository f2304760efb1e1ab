// Mouse, pen and touch on a board. Two fingers, the wheel and a spare drag move the camera.

const TAP_SLOP = 10; // CSS pixels, as is the next
const SWIPE_LENGTH = 24;

/**
 * @typedef {object} Gestures
 * @property {(spot: number) => void} [tap]
 * @property {(way: Pair) => void} [swipe] with one finger
 * @property {(spots: number[], isNew: boolean) => void} [stroke] replaces taps and swipes
 */

/** @param {import("./board.js").Board} board @param {Gestures} gestures */
export function watchPointer(board, { tap, swipe, stroke } = {}) {
  const { canvas, camera } = board;
  /** @type {Map<number, Pair>} */
  const pointers = new Map();
  /** @type {Pair} */
  let start = [0, 0];
  /** @type {"undecided" | "stroke" | "camera" | "spent"} */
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
    if (!from) return;
    const to = pointOf(event);
    pointers.set(event.pointerId, to);
    const [dx, dy] = [to[0] - start[0], to[1] - start[1]];
    const length = Math.hypot(dx, dy) / camera.ratio;
    if (mode === "camera") {
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      board.look(() => {
        camera.pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
        if (other) camera.zoom(distance(to, other) / distance(from, other), other);
      });
    } else if (mode === "stroke") {
      stroke?.(spotsBetween(from, to), false);
    } else if (mode === "undecided" && length > TAP_SLOP) {
      if (stroke) {
        mode = "stroke";
        stroke(spotsBetween(start, to), true);
      } else if (!swipe || event.pointerType === "mouse") {
        mode = "camera";
      } else if (length > SWIPE_LENGTH) {
        mode = "spent";
        swipe(Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)]);
      }
    }
  };

  canvas.onpointerup = (event) => {
    const spot = camera.spotAt(start);
    if (pointers.delete(event.pointerId) && mode === "undecided" && spot !== undefined) {
      tap?.(spot);
      stroke?.([spot], true);
    }
  };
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

  for (const zoom of canvas.parentElement?.querySelectorAll("button[data-zoom]") ?? []) {
    zoom.addEventListener("click", () => board.zoom(Number(zoom.getAttribute("data-zoom"))));
  }
}

/** @param {Pair} a @param {Pair} b */
function distance([x0, y0], [x1, y1]) {
  return Math.max(1, Math.hypot(x1 - x0, y1 - y0));
}
