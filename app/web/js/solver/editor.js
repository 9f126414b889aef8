// Editing the board by hand: brushes, typing and its size.

import { byId, field } from "../ui/dom.js";
import { isForPage } from "../ui/events.js";
import { Segments } from "../ui/segments.js";
import { inspect } from "./cell-sheet.js";
import { put } from "./doubts.js";
import { edit, load, onEdit, position } from "./position.js";
import { grid } from "./view.js";

/** @type {Record<string, string>} */
const KEYS = { f: "F", h: "#", "#": "#", delete: "#", backspace: "#", "?": "?" };
/** The brush that paints nothing, and asks about a cell instead. */
const INSPECT = "?";
// The other brushes are the values that the cell sheet offers.
byId("brushes").append(...byId("corrections").cloneNode(true).childNodes);
const brush = new Segments("brushes", /** @type {string} */ (INSPECT));
const [width, height] = [field("width"), field("height")];

/** @param {Api.Cell | null} cell @param {string} value */
function apply(cell, value) {
  if (cell && value === INSPECT) inspect(cell);
  else if (cell) put(cell, value);
}

/**
 * A mouse paints as it drags. A finger must stay free to scroll.
 * @param {PointerEvent} event
 */
function drag({ pointerType, buttons, target }) {
  if (pointerType === "mouse" && buttons === 1 && brush.value !== INSPECT)
    apply(grid.cellOf(target), brush.value);
}

grid.root.addEventListener("click", ({ target }) => apply(grid.cellOf(target), brush.value));
grid.root.addEventListener("pointerdown", drag);
grid.root.addEventListener("pointerover", drag);
grid.root.addEventListener("keydown", (event) => {
  if (!isForPage(event, "solver-page") || grid.followArrow(event)) return;
  const key = event.key.toLowerCase();
  const typed = /^[0-8]$/.test(key) ? key : KEYS[key];
  const value = key === "enter" || key === " " ? brush.value : typed;
  if (!value) return;
  event.preventDefault();
  apply(grid.cursor, value);
});

/**
 * Fits `board` to the size in the fields, with covered cells where it falls short.
 * @param {string[]} board
 */
function resize(board) {
  if (!width.reportValidity() || !height.reportValidity()) return;
  const rows = Array.from({ length: height.valueAsNumber }, (_, y) => board[y] ?? "");
  edit({
    board: rows.map((row) => row.slice(0, width.valueAsNumber).padEnd(width.valueAsNumber, "#")),
  });
}

width.addEventListener("change", () => resize(position.board));
height.addEventListener("change", () => resize(position.board));
byId("clear-position").addEventListener("click", () => {
  resize([]);
  load({ board: position.board, mines: position.mines });
});
onEdit(() => {
  width.valueAsNumber = position.board[0].length;
  height.valueAsNumber = position.board.length;
});
