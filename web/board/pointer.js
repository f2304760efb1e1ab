// Mouse, pen and touch on a board. Two fingers, the wheel and a spare drag move the camera.

const TAP_SLOP = 10; // CSS pixels
const SWIPE_MS = 350; // a finger that is lifted sooner than this has swiped, even from a box

/**
 * @typedef {object} Gestures
 * @property {(spot: number) => void} [tap]
 * @property {(way: Pair) => void} [swipe] with one finger
 * @property {(spot: number | undefined) => void} [hover]
 * @property {Drag} [drag]
 * @property {(spots: number[], isNew: boolean) => void} [stroke] replaces taps and swipes
 * @typedef {object} Drag taking a thing from one spot to another, with `hover` on the way
 * @property {(spot: number) => boolean} canStart
 * @property {(spot: number) => void} start
 * @property {(spot: number, isFinger: boolean) => void} end
 * @property {() => void} cancel
 */

/**
 * @param {import("./board.js").Board} board
 * @param {Gestures} gestures
 */
export function watchPointer(board, { tap, swipe, hover, drag, stroke } = {}) {
  const { canvas, camera } = board;
  /**
   * Where each pointer that is down was last seen.
   * @type {Map<number, Pair>}
   */
  const pointers = new Map();
  /** @type {Pair} */
  let start = [0, 0];
  let startTime = 0;
  let dragTimer = 0;
  /** @type {"undecided" | "swipe or drag" | "drag" | "stroke" | "camera" | "spent"} */
  let mode = "spent";

  /**
   * @param {MouseEvent} event
   * @returns {Pair}
   */
  const pointOf = (event) => [event.offsetX * camera.ratio, event.offsetY * camera.ratio];

  /**
   * The squares along a line, so that a fast drag leaves no gaps.
   * @param {Pair} from
   * @param {Pair} to
   */
  function spotsBetween([x0, y0], [x1, y1]) {
    const samples = Math.ceil((3 * Math.hypot(x1 - x0, y1 - y0)) / camera.size) || 1;
    const spots = Array.from({ length: samples + 1 }, (_, n) =>
      camera.spotAt([x0 + ((x1 - x0) * n) / samples, y0 + ((y1 - y0) * n) / samples]),
    );
    return [...new Set(spots)].filter((spot) => spot !== undefined);
  }

  /**
   * Chooses the gesture, once the pointer has gone too far for a tap.
   * @param {PointerEvent} event
   */
  function decide(event) {
    const startSpot = camera.spotAt(start);
    const isMouse = event.pointerType === "mouse";
    if (stroke) {
      mode = "stroke";
      stroke(spotsBetween(start, pointOf(event)), true);
    } else if (startSpot !== undefined && drag?.canStart(startSpot)) {
      mode = "swipe or drag";
      if (isMouse) {
        startDrag(startSpot);
      } else {
        dragTimer = setTimeout(startDrag, startTime + SWIPE_MS - event.timeStamp, startSpot);
      }
    } else if (swipe && !isMouse) {
      mode = "spent";
      swipe(wayBetween(start, pointOf(event)));
    } else {
      mode = "camera";
    }
  }

  /** @param {number} startSpot */
  function startDrag(startSpot) {
    const [point] = pointers.values();
    mode = "drag";
    drag?.start(startSpot);
    hover?.(camera.spotAt(point));
  }

  /** Ends the gesture with no effect. */
  function abandon() {
    clearTimeout(dragTimer);
    if (mode === "drag") drag?.cancel();
    mode = "spent";
  }

  canvas.onpointerdown = (event) => {
    abandon();
    canvas.setPointerCapture(event.pointerId);
    start = pointOf(event);
    startTime = event.timeStamp;
    pointers.set(event.pointerId, start);
    mode = pointers.size > 1 || event.button !== 0 ? "camera" : "undecided";
  };

  canvas.onpointermove = (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) return hover?.(camera.spotAt(to));
    pointers.set(event.pointerId, to);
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
      decide(event);
    }
  };

  canvas.onpointerup = (event) => {
    if (!pointers.delete(event.pointerId) || mode === "camera") return;
    const end = pointOf(event);
    const startSpot = camera.spotAt(start);
    const spot = camera.spotAt(end);
    const isFinger = event.pointerType !== "mouse";
    // The events' own times count, since a busy page may start a drag that the finger never made.
    const isQuick = isFinger && event.timeStamp - startTime < SWIPE_MS;
    if (mode === "swipe or drag" || (mode === "drag" && isQuick)) {
      abandon();
      swipe?.(wayBetween(start, end));
    } else if (mode === "drag" && spot !== undefined) {
      mode = "spent";
      drag?.end(spot, isFinger);
    } else if (mode === "undecided" && startSpot !== undefined) {
      tap?.(startSpot);
      stroke?.([startSpot], true);
    }
    abandon();
  };
  canvas.onpointerleave = () => hover?.(undefined);
  canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    abandon();
  };

  // Without this, Chromium takes a swipe for a fling, and swallows the next tap to stop it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (camera.showsAll && !event.ctrlKey) return; // let the page scroll
      event.preventDefault();
      board.look(() => {
        if (event.ctrlKey) {
          camera.zoom(Math.exp(-event.deltaY / 300), pointOf(event));
        } else {
          camera.pan(-event.deltaX * camera.ratio, -event.deltaY * camera.ratio);
        }
      });
    },
    { passive: false },
  );
}

/**
 * @param {Pair} a
 * @param {Pair} b
 */
function distance([x0, y0], [x1, y1]) {
  return Math.max(1, Math.hypot(x1 - x0, y1 - y0));
}

/**
 * @param {Pair} from
 * @param {Pair} to
 * @returns {Pair}
 */
function wayBetween([x0, y0], [x1, y1]) {
  const dx = x1 - x0;
  const dy = y1 - y0;
  return Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
}
