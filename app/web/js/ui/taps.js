// Mends two things that browsers get wrong for quick fingers, on every page.
//
// - Two thumbs whose taps overlap in time get no click at all. Here each gets its own.
// - The first tap of a double tap may open or close something. The second would then land on a
//   control or a cell that the player never aimed at, so it is ignored.

export const DRIFT_PX = 16;
const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;

/** @typedef {{ clientX: number, clientY: number }} Point */

/**
 * The fingers on the screen, by pointer id.
 * @type {Map<number, { down: PointerEvent, overlaps: boolean }>}
 */
const fingers = new Map();
/**
 * The last tap: its release, and the control or cell that it was on.
 * @type {{ up: PointerEvent, target: Element } | null}
 */
let last = null;
let ignoreClick = false;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {Point} point */
export const elementAt = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);

/** @param {PointerEvent} down */
function isStray(down) {
  if (!last || down.timeStamp - last.up.timeStamp > DOUBLE_TAP_MS) return false;
  if (distance(down, last.up) > SAME_SPOT_PX) return false;
  const hasMoved = !last.target.contains(elementAt(last.up));
  return hasMoved && !last.target.contains(/** @type {Node} */ (down.target));
}

/** @param {PointerEvent} down */
function onDown(down) {
  ignoreClick = isStray(down);
  if (ignoreClick) return down.stopPropagation();
  if (down.pointerType !== "touch") return;
  if (down.isPrimary) fingers.clear();
  for (const finger of fingers.values()) finger.overlaps = true;
  fingers.set(down.pointerId, { down, overlaps: !down.isPrimary });
}

/** @param {PointerEvent} up */
function onUp(up) {
  const under = elementAt(up);
  if (under && !ignoreClick) last = { up, target: under.closest("button, a, label") ?? under };
  const finger = fingers.get(up.pointerId);
  fingers.delete(up.pointerId);
  if (!finger?.overlaps || distance(finger.down, up) > DRIFT_PX) return;
  ignoreClick = true; // In case this browser does send one.
  if (up.target instanceof HTMLElement) up.target.click();
}

/** @param {MouseEvent} click */
function onClick(click) {
  // A click by the keyboard or a script has a `detail` of 0.
  if (!ignoreClick || !click.detail) return;
  click.stopPropagation();
  click.preventDefault();
}

addEventListener("pointerdown", onDown, { capture: true });
addEventListener("pointerup", onUp);
addEventListener("click", onClick, { capture: true });
