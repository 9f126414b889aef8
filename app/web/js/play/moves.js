// Which move a gesture means, judged on the board as it will be when pending moves have landed.

import { isOpened, isSameCell, withCell } from "../board/cells.js";

/**
 * The game as the player should see it now. Flags show at once; what a dig uncovers only the
 * server knows, so those cells are listed in `digging`.
 * @param {Api.Game} game @param {Api.Move[]} pending
 */
export function predict(game, pending) {
  let { board, mines_left: minesLeft } = game;
  const digging = [];
  for (const move of pending) {
    const value = board[move.y][move.x];
    if (move.action === "dig" && value === "#") {
      digging.push(move);
    } else if (move.action === "flag" && value === "#") {
      board = withCell(board, move, "F");
      minesLeft--;
    } else if (move.action === "unflag" && value === "F") {
      board = withCell(board, move, "#");
      minesLeft++;
    }
  }
  return { board, minesLeft, digging };
}

/**
 * The first of `actions` that the cell allows, or null. The API has no move that toggles a flag.
 * @param {ReturnType<typeof predict>} predicted
 * @param {Api.Cell} cell @param {Api.Action[]} actions
 */
export function chooseMove({ board, digging }, { x, y }, actions) {
  if (digging.some((cell) => isSameCell(cell, { x, y }))) return null;
  const value = board[y][x];
  const allowed = {
    dig: value === "#",
    flag: value === "#",
    unflag: value === "F",
    chord: isOpened(value),
  };
  const action = actions.find((name) => allowed[name]);
  return action ? { action, x, y } : null;
}
