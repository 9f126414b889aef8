// Turns mouse, touch and pen into two gestures: a press (click, tap) and a flag (right click, hold).

const HOLD_MS = 350;
const DRIFT_PX = 10;

export function listenForGestures(grid, { onPress, onFlag }) {
  let down = null;
  let timer;
  const stopHolding = () => clearTimeout(timer);

  grid.root.addEventListener("pointerdown", (event) => {
    stopHolding();
    const cell = grid.cellOf(event.target);
    const touched = event.pointerType !== "mouse" && event.button === 0;
    down = { x: event.clientX, y: event.clientY, touched, held: false };
    if (!touched || !cell || !event.isPrimary) return;
    timer = setTimeout(() => {
      down.held = true;
      navigator.vibrate?.(15);
      onFlag(cell);
    }, HOLD_MS);
  });
  grid.root.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (down && Math.hypot(clientX - down.x, clientY - down.y) > DRIFT_PX) stopHolding();
  });
  grid.root.addEventListener("pointerup", stopHolding);
  grid.root.addEventListener("pointercancel", stopHolding);

  grid.root.addEventListener("click", (event) => {
    const held = down?.held;
    down = null;
    // A quick mouse may be released a cell further on, and the click then names their parent.
    const cell =
      grid.cellOf(event.target) ??
      grid.cellOf(document.elementFromPoint(event.clientX, event.clientY));
    if (cell && !held) onPress(cell);
  });

  grid.root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const cell = grid.cellOf(event.target);
    // Android also asks for a menu on a hold, which the timer answers.
    if (cell && !down?.touched) onFlag(cell);
  });
}
