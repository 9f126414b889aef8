// Editing the board by hand: brushes, typing and its size.

import { withCell } from "../board/cells.js";
import { byId, field } from "../ui/dom.js";
import { isForPage } from "../ui/events.js";
import { Segments } from "../ui/segments.js";
import { edit, onEdit, position } from "./position.js";
import { grid } from "./view.js";

/** @type {Record<string, string>} */
const KEYS = { f: "F", h: "#", "#": "#", delete: "#", backspace: "#" };
const brush = new Segments("brushes", /** @type {string} */ ("1"));
const [width, height] = [field("width"), field("height")];

/** @param {Api.Cell | null} cell @param {string} value */
function put(cell, value) {
  const { board } = position;
  if (cell && board[cell.y][cell.x] !== value) edit({ board: withCell(board, cell, value) });
}

/** A mouse paints as it drags. A finger must stay free to scroll. @param {PointerEvent} event */
function drag({ pointerType, buttons, target }) {
  if (pointerType === "mouse" && buttons === 1) put(grid.cellOf(target), brush.value);
}

grid.root.addEventListener("click", ({ target }) => put(grid.cellOf(target), brush.value));
grid.root.addEventListener("pointerdown", drag);
grid.root.addEventListener("pointerover", drag);
grid.root.addEventListener("keydown", (event) => {
  if (!isForPage(event, "solver-page") || grid.followArrow(event)) return;
  const key = event.key.toLowerCase();
  const typed = /^[0-8]$/.test(key) ? key : KEYS[key];
  const value = key === "enter" || key === " " ? brush.value : typed;
  if (!value) return;
  event.preventDefault();
  put(grid.cursor, value);
});

/** Fits `board` to the size in the fields, with covered cells where it falls short. @param {string[]} board */
function resize(board) {
  if (!width.reportValidity() || !height.reportValidity()) return;
  const rows = Array.from({ length: height.valueAsNumber }, (_, y) => board[y] ?? "");
  edit({
    board: rows.map((row) => row.slice(0, width.valueAsNumber).padEnd(width.valueAsNumber, "#")),
  });
}

width.addEventListener("change", () => resize(position.board));
height.addEventListener("change", () => resize(position.board));
byId("clear-position").addEventListener("click", () => resize([]));
onEdit(() => {
  width.valueAsNumber = position.board[0].length;
  height.valueAsNumber = position.board.length;
});
