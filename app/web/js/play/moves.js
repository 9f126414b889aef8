// Which moves a gesture means, judged on the board as it will be when pending moves have landed.

import { isOpened, isSameCell, neighbours, withCell } from "../board/cells.js";

/** @typedef {ReturnType<typeof predict>} Predicted */

/** @param {string[]} board @param {Api.Cell} cell @param {string} value */
const around = (board, cell, value) =>
  neighbours(board, cell).filter(({ x, y }) => board[y][x] === value);

/**
 * The game as the player should see it now. Flags show at once. What a dig uncovers only the
 * server knows, so those cells are listed in `digging`. `pressed` adds the cells around a chord
 * that may open nothing.
 * @param {Api.Game} game @param {Api.Move[]} pending
 */
export function predict(game, pending) {
  let { board, mines_left: minesLeft } = game;
  /** @type {Api.Cell[]} */
  const digging = [];
  /** @type {Api.Cell[]} */
  const pressed = [];
  for (const move of pending) {
    const isDug = digging.some((cell) => isSameCell(cell, move));
    const value = isDug ? "opening" : board[move.y]?.[move.x];
    if (move.action === "dig" && value === "#") {
      digging.push(move);
    } else if (move.action === "chord" && (isDug || isOpened(value))) {
      const isSatisfied = around(board, move, "F").length === Number(value);
      (isSatisfied ? digging : pressed).push(...around(board, move, "#"));
    } else if (move.action === "flag" && value === "#") {
      board = withCell(board, move, "F");
      minesLeft--;
    } else if (move.action === "unflag" && value === "F") {
      board = withCell(board, move, "#");
      minesLeft++;
    }
  }
  return { board, minesLeft, digging, pressed: [...digging, ...pressed] };
}

/** @param {Predicted} predicted @param {Api.Cell} cell */
export const willBeOpened = ({ board, digging }, cell) =>
  isOpened(board[cell.y][cell.x]) || digging.some((dug) => isSameCell(dug, cell));

/**
 * The first of `actions` that the cell allows: the API has no move that toggles a flag. If it
 * allows none, the click is wasted. That is sent too, since it counts against efficiency.
 * @param {Predicted} predicted @param {Api.Cell} cell @param {Api.Action[]} actions
 */
export function chooseAction(predicted, cell, actions) {
  const value = predicted.board[cell.y][cell.x];
  const opened = willBeOpened(predicted, cell);
  const allowed = {
    dig: value === "#" && !opened,
    flag: value === "#" && !opened,
    unflag: value === "F",
    chord: opened,
  };
  return actions.find((action) => allowed[action]) ?? actions[0];
}

/**
 * A number's covered neighbours if they must all be mines, or else none.
 * @param {Predicted} predicted @param {Api.Cell} cell
 */
export function minesAround(predicted, cell) {
  const { board } = predicted;
  const covered = around(board, cell, "#").filter((each) => !willBeOpened(predicted, each));
  const mines = covered.length + around(board, cell, "F").length;
  return mines === Number(board[cell.y][cell.x]) ? covered : [];
}
