// The second tap of a double tap never lands on a control that the first one brought.

const DOUBLE_TAP_MS = 450;
const SAME_PLACE = 24; // CSS pixels
const CONTROLS = "a, button, canvas[tabindex], dialog, input, label, select, summary";

export function guardAgainstDoubleTaps() {
  /** The last tap that counted. */
  let first = { x: 0, y: 0, control: /** @type {Element | null | undefined} */ (undefined) };
  let liftedAt = -Infinity;
  let isStray = false;

  /**
   * @param {number} x
   * @param {number} y
   */
  const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROLS);

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    const isFromKeyboard = event.type === "click" && event.detail === 0;
    if (!isStray || isFromKeyboard) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const { clientX: x, clientY: y, timeStamp } = event;
    const isSecond =
      timeStamp - liftedAt < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < SAME_PLACE;
    isStray = isSecond && controlAt(first.x, first.y) !== first.control;
    if (!isStray) first = { x, y, control: controlAt(x, y) };
    dropIfStray(event);
  }

  /** @param {PointerEvent} event */
  function lift({ timeStamp }) {
    liftedAt = timeStamp;
  }

  addEventListener("pointerdown", press, { capture: true });
  addEventListener("pointerup", lift, { capture: true });
  addEventListener("click", dropIfStray, { capture: true });
}
