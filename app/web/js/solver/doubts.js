// The cells of a picture that the reader was unsure of, until the player has checked them.

import { isSameCell, withCell } from "../board/cells.js";
import { count } from "../format.js";
import { byId } from "../ui/dom.js";
import { edit, onEdit, onLoad, position } from "./position.js";
import { mark } from "./view.js";

/** @type {Api.Cell[]} */
export let doubts = [];

/** @param {Api.Cell[]} cells */
export function setDoubts(cells) {
  doubts = cells;
  mark("doubts", { uncertain: cells });
  byId("doubts").hidden = cells.length === 0;
  byId("doubts-text").textContent =
    `${count(cells.length, "cell")} marked “?” may be misread, and every proof rests on the reading.`;
}

/**
 * Sets a cell, which is then no longer in doubt.
 * @param {Api.Cell} cell @param {string} value
 */
export function put(cell, value) {
  const { board } = position;
  const others = doubts.filter((doubt) => !isSameCell(doubt, cell));
  if (others.length < doubts.length) setDoubts(others);
  if (board[cell.y][cell.x] !== value) edit({ board: withCell(board, cell, value) });
}

onLoad(() => setDoubts([]));
onEdit(() => {
  const remaining = doubts.filter(({ x, y }) => position.board[y]?.[x]);
  if (remaining.length < doubts.length) setDoubts(remaining);
});
