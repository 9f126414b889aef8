// Rebuilds a past board from a replay. The server records only moves that did something, so
// none needs checking here.

import { neighbours } from "../board/cells.js";

/** The board as it stood before `moves[index]`. */
export function boardBefore({ layout, opening, moves }, index) {
  const board = opening.map((row) => [...row]);

  function dig(cells) {
    while (cells.length) {
      const cell = cells.pop();
      if (board[cell.y][cell.x] !== "#") continue;
      const around = neighbours(board, cell);
      const mines = around.filter(({ x, y }) => layout[y][x] === "*").length;
      board[cell.y][cell.x] = String(mines);
      if (mines === 0) cells.push(...around);
    }
  }

  for (const move of moves.slice(0, index)) {
    if (move.action === "dig") dig([move]);
    else if (move.action === "chord") dig(neighbours(board, move));
    else board[move.y][move.x] = move.action === "flag" ? "F" : "#";
  }
  return board.map((row) => row.join(""));
}
