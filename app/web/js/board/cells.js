// A board is a list of row strings, and a cell is `{ x, y }` from the top left: `board[y][x]`.

/** @param {string} value */
export const isOpened = (value) => value >= "0" && value <= "8";

/** @param {Api.Cell} a @param {Api.Cell} b */
export const isSameCell = (a, b) => a.x === b.x && a.y === b.y;

/** @param {string[]} board */
export function cellsOf(board) {
  return board.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
}

/** @param {ArrayLike<string>[]} board @param {Api.Cell} cell */
export function neighbours(board, { x, y }) {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => ({ x: x + right, y: y + down })))
    .filter((cell) => board[cell.y]?.[cell.x] !== undefined && (cell.x !== x || cell.y !== y));
}

/** @param {string[]} board @param {Api.Cell} cell @param {string} value */
export function withCell(board, { x, y }, value) {
  return board.map((row, index) =>
    index === y ? row.slice(0, x) + value + row.slice(x + 1) : row,
  );
}

/** @param {string[]} board @param {Api.Change[]} changes */
export function withChanges(board, changes) {
  /** @type {string[][]} */
  const changedRows = [];
  for (const { x, y, value } of changes) {
    changedRows[y] ??= Array.from(board[y]);
    changedRows[y][x] = value;
  }
  return board.map((row, y) => changedRows[y]?.join("") ?? row);
}

/**
 * How many cells show one of `values`.
 * @param {string[]} board @param {string} values
 */
export function countCells(board, values) {
  return Array.from(board.join("")).filter((value) => values.includes(value)).length;
}
