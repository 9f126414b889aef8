// Turns mouse, touch and pen into a press (click, tap), a flag (right click, hold) or a chord
// (middle button, left with right).

import { DRIFT_PX, distance, elementAt } from "../ui/taps.js";
import { preferences } from "./preferences.js";

// The values of `button`, and the bits of `buttons`, which numbers them differently.
const [MIDDLE, RIGHT] = [1, 2];
const [RIGHT_BIT, LEFT_AND_RIGHT_BITS] = [2, 3];

/**
 * @typedef {object} Player
 * @property {(cell: Api.Cell) => void} press
 * @property {(cell: Api.Cell) => void} flag
 * @property {(cell: Api.Cell) => void} chord
 * @property {(cell: Api.Cell) => boolean} isOpened
 */

/** @param {import("../board/grid.js").Grid} grid @param {Player} player */
export function listenForGestures(grid, player) {
  const { root } = grid;
  /** Whether the gesture has already been acted on, so that the click which ends it must not be. */
  let spent = false;

  /**
   * Each finger or pen that is on a cell, by pointer id.
   * @type {Map<number, { down: PointerEvent, timer: number, held: boolean }>}
   */
  const fingers = new Map();

  /** @param {PointerEvent} down */
  function onFingerDown(down) {
    const cell = grid.cellOf(down.target);
    if (!cell) return;
    const hold = () => {
      finger.held = true;
      navigator.vibrate?.(15);
      // A thumb that lingers on a number means a chord, since a number takes no flag.
      if (player.isOpened(cell)) player.chord(cell);
      else player.flag(cell);
    };
    const finger = { down, timer: setTimeout(hold, preferences().holdMs), held: false };
    fingers.set(down.pointerId, finger);
  }

  /** @param {PointerEvent} event */
  function onFinger(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const isLifted = event.type !== "pointermove";
    if (isLifted || distance(event, finger.down) > DRIFT_PX) clearTimeout(finger.timer);
    if (!isLifted) return;
    fingers.delete(event.pointerId);
    // A hold that set no flag, because it drifted or the page was busy, must still never dig.
    spent = finger.held || event.timeStamp - finger.down.timeStamp >= preferences().holdMs;
  }

  /**
   * What the mouse will do when a button is released.
   * @type {"flag" | "chord" | null}
   */
  let onRelease = null;

  /**
   * While one button is held, the press or release of another comes as a `pointermove`.
   * @param {PointerEvent} event
   */
  function onButton(event) {
    const cell = grid.cellOf(elementAt(event));
    const isPress = event.type === "pointerdown";
    // Ctrl with a click is the right click of a Mac.
    const isRight = event.buttons === RIGHT_BIT || event.ctrlKey;
    if (event.buttons === LEFT_AND_RIGHT_BITS || (isPress && event.button === MIDDLE)) {
      spent = true;
      onRelease = "chord";
    } else if (isPress && isRight && cell) {
      spent = true;
      // On a number this may be the start of a chord, and then it is no wasted click.
      onRelease = player.isOpened(cell) ? "flag" : null;
      if (!onRelease) player.flag(cell);
    } else {
      if (onRelease && cell && !isPress) player[onRelease](cell);
      onRelease = null;
    }
  }

  root.addEventListener("pointerdown", (event) => {
    spent = false;
    if (event.pointerType === "mouse" || event.button === RIGHT) onButton(event);
    else onFingerDown(event);
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    root.addEventListener(type, (event) => {
      if (fingers.has(event.pointerId)) onFinger(event);
      else if (event.button >= 0 && type !== "pointercancel") onButton(event);
    });
  }

  root.addEventListener("click", (event) => {
    // A quick mouse may be released a cell further on, and the click then names their parent.
    const cell = grid.cellOf(event.target) ?? grid.cellOf(elementAt(event));
    if (cell && !spent) player.press(cell);
    spent = false;
  });
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start to scroll.
  root.addEventListener("mousedown", (event) => event.button === MIDDLE && event.preventDefault());
}
