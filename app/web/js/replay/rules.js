// The rules, as far as a replay needs them: it rebuilds a past board from the layout and the moves.

import { isOpened, neighbours } from "../board/cells.js";

/**
 * @typedef {object} Recording
 * @property {string[]} layout
 * @property {string[]} opening The board before any move.
 * @property {Api.ReplayMove[]} moves
 * @property {Api.Replay["wasted"]} wasted The clicks that changed nothing.
 * @property {string | null} first_dig
 */

/**
 * The board after the first `played` moves.
 * @param {Recording} recording @param {number} played
 */
export function boardAfter({ layout, opening, moves }, played) {
  const board = opening.map((row) => [...row]);
  const shown = (/** @type {Api.Cell} */ { x, y }) => board[y][x];
  const isMine = (/** @type {Api.Cell} */ { x, y }) => layout[y][x] === "*";

  /** @param {Api.Cell[]} cells */
  function dig(cells) {
    for (let cell = cells.pop(); cell; cell = cells.pop()) {
      if (shown(cell) !== "#") continue;
      const around = neighbours(board, cell);
      board[cell.y][cell.x] = isMine(cell) ? "X" : String(around.filter(isMine).length);
      if (shown(cell) === "0") cells.push(...around);
    }
  }

  for (const move of moves.slice(0, played)) {
    const [value, around] = [shown(move), neighbours(board, move)];
    const flags = around.filter((cell) => shown(cell) === "F").length;
    if (move.action === "dig") dig([move]);
    if (move.action === "chord" && isOpened(value) && flags === Number(value)) dig(around);
    if (move.action === "flag" && value === "#") board[move.y][move.x] = "F";
    if (move.action === "unflag" && value === "F") board[move.y][move.x] = "#";
  }
  return board.map((row) => row.join(""));
}
