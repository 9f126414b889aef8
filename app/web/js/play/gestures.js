// Turns mouse, touch and pen into a press (click, tap) or a flag (right click, hold).

const HOLD_MS = 350;
const DRIFT_PX = 16;

/**
 * @param {import("../board/grid.js").Grid} grid
 * @param {(cell: Api.Cell) => void} onPress @param {(cell: Api.Cell) => void} onFlag
 */
export function listenForGestures(grid, onPress, onFlag) {
  /**
   * Where and when the finger or pen came down. Null for a mouse.
   * @type {PointerEvent | null}
   */
  let touch = null;
  let held = false;
  let timer = 0;
  const forgetFlag = () => clearTimeout(timer);

  grid.root.addEventListener("pointerdown", (event) => {
    forgetFlag();
    if (!event.isPrimary) return;
    const cell = grid.cellOf(event.target);
    touch = event.pointerType !== "mouse" && event.button === 0 ? event : null;
    held = false;
    if (!touch || !cell) return;
    timer = setTimeout(() => {
      held = true;
      navigator.vibrate?.(15);
      onFlag(cell);
    }, HOLD_MS);
  });
  grid.root.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    if (touch && Math.hypot(x - touch.clientX, y - touch.clientY) > DRIFT_PX) forgetFlag();
  });
  grid.root.addEventListener("pointercancel", forgetFlag);
  grid.root.addEventListener("pointerup", ({ timeStamp }) => {
    forgetFlag();
    // A hold that set no flag, because it drifted or the page was busy, must still never dig.
    if (touch && timeStamp - touch.timeStamp >= HOLD_MS) held = true;
  });

  grid.root.addEventListener("click", (event) => {
    // A quick mouse may be released a cell further on, and the click then names their parent.
    const cell =
      grid.cellOf(event.target) ??
      grid.cellOf(document.elementFromPoint(event.clientX, event.clientY));
    if (cell && !held) onPress(cell);
    [touch, held] = [null, false];
  });

  grid.root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const cell = grid.cellOf(event.target);
    // Android also asks for a menu on a hold, which the timer answers.
    if (cell && !touch) onFlag(cell);
  });
}
