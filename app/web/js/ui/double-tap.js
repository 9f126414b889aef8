// The first tap of a double tap may open or close something. The second would then land on a
// control or a cell that the player never aimed at, so it is ignored, on every page.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;

/**
 * The last tap: what it was on, where, and when it was released.
 * @type {{ target: Element, x: number, y: number, at: number } | null}
 */
let last = null;
let ignoring = false;

/** @param {PointerEvent} event */
function isStray({ target, clientX, clientY, timeStamp }) {
  if (!last || timeStamp - last.at > DOUBLE_TAP_MS) return false;
  if (Math.hypot(clientX - last.x, clientY - last.y) > SAME_SPOT_PX) return false;
  const hasMoved = !last.target.contains(document.elementFromPoint(last.x, last.y));
  return hasMoved && !last.target.contains(/** @type {Node} */ (target));
}

/** @param {PointerEvent} event */
function onDown(event) {
  ignoring = isStray(event);
  if (ignoring) event.stopPropagation();
}

/** @param {PointerEvent} event */
function onUp({ clientX: x, clientY: y, timeStamp: at }) {
  if (ignoring) return;
  const under = document.elementFromPoint(x, y);
  last = under && { target: under.closest("button, a, label") ?? under, x, y, at };
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click by the keyboard or a script has a `detail` of 0.
  if (!ignoring || !event.detail) return;
  event.stopPropagation();
  event.preventDefault();
}

addEventListener("pointerdown", onDown, { capture: true });
addEventListener("pointerup", onUp, { capture: true });
addEventListener("click", onClick, { capture: true });
