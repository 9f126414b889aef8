// Editing the board by hand: brushes, typing, its size, and undoing.

import { byId, field } from "../ui/dom.js";
import { isForPage, keyOf } from "../ui/events.js";
import { Segments } from "../ui/segments.js";
import { inspect } from "./cell-sheet.js";
import {
  canRedo,
  canUndo,
  edit,
  endGesture,
  onEdit,
  onLoad,
  position,
  put,
  redo,
  sidesLeftOpen,
  undo,
} from "./position.js";
import { grid } from "./view.js";

/** @type {Record<string, string>} */
const KEYS = { f: "F", h: "#", "#": "#", delete: "#", backspace: "#", "?": "?" };
/** The brush that paints nothing, and asks about a cell instead. */
const INSPECT = "?";
// The other brushes are the values that the cell sheet offers.
byId("brushes").append(...byId("corrections").cloneNode(true).childNodes);
const brush = new Segments("brushes", /** @type {string} */ (INSPECT));
const [width, height] = [field("width"), field("height")];

/** @param {Api.Cell | null} cell @param {string} value @param {unknown} [gesture] */
function apply(cell, value, gesture) {
  if (cell && value === INSPECT) inspect(cell);
  else if (cell) put(cell, value, gesture);
}

/**
 * A mouse paints as it drags. A finger must stay free to scroll.
 * @param {PointerEvent} event
 */
function drag({ pointerType, buttons, target }) {
  if (pointerType === "mouse" && buttons === 1 && brush.value !== INSPECT)
    apply(grid.cellOf(target), brush.value, drag);
}

grid.root.addEventListener("click", ({ target }) => apply(grid.cellOf(target), brush.value));
grid.root.addEventListener("pointerdown", (event) => {
  endGesture();
  drag(event);
});
grid.root.addEventListener("pointerover", drag);
grid.root.addEventListener("keydown", (event) => {
  if (!isForPage(event, "solver-page") || grid.followArrow(event)) return;
  const key = keyOf(event);
  const typed = /^[0-8]$/.test(key) ? key : KEYS[key];
  const value = key === "enter" || key === " " ? brush.value : typed;
  if (!value) return;
  event.preventDefault();
  apply(grid.cursor, value);
});

/**
 * `board` at the size in the fields, with covered cells where it falls short. That is another
 * board, so the total goes, and so does the player's word that it is whole.
 * @param {string[]} board @param {Partial<import("./position.js").Position>} changes
 */
function resize(board, changes = {}) {
  if (!width.reportValidity() || !height.reportValidity()) return;
  const rows = Array.from({ length: height.valueAsNumber }, (_, y) =>
    (board[y] ?? "").slice(0, width.valueAsNumber).padEnd(width.valueAsNumber, "#"),
  );
  edit({ board: rows, mines: null, cropped: sidesLeftOpen(rows), ...changes });
}

width.addEventListener("change", () => resize(position.board));
height.addEventListener("change", () => resize(position.board));
byId("clear-position").addEventListener("click", () => {
  resize([], { trust_flags: false, uncertain: [], source: null });
});

byId("undo").addEventListener("click", undo);
byId("redo").addEventListener("click", redo);
// This holds in the page's fields too, where the browser's own undo would bring back an old total.
addEventListener("keydown", (event) => {
  const isShown = !byId("solver-page").hidden && !document.querySelector("dialog[open]");
  const key = keyOf(event);
  if (!isShown || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
});
// So would the Undo of a menu, or shaking a phone.
byId("solver-page").addEventListener("beforeinput", (event) => {
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  if (event.inputType === "historyRedo") redo();
  else undo();
});

onEdit(() => {
  width.valueAsNumber = position.board[0].length;
  height.valueAsNumber = position.board.length;
  byId("undo").ariaDisabled = String(!canUndo());
  byId("redo").ariaDisabled = String(!canRedo());
});
// On a phone the brushes are out of sight, and a forgotten one would paint on the new board.
onLoad(() => {
  brush.value = INSPECT;
});
