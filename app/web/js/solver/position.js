// The position on the solver's page, and its history. Each edit makes a new object, so undoing one
// is going back to the object before.

import { isSameCell, withCell } from "../board/cells.js";

/** @typedef {NonNullable<Api.Position["cropped"]>[number]} Side */
/**
 * @typedef {object} Position
 * @property {string[]} board
 * @property {number | null} mines Null unless the player, their file or their game gave a total.
 * @property {number} density Stands in for the total while there is none.
 * @property {Side[]} cropped The sides past which the board may go on.
 * @property {boolean} trust_flags
 * @property {Api.Cell[]} uncertain Cells that may be misread, until the player has checked them.
 * @property {Source | null} source
 */
/** @typedef {{ reading: Api.Imported & { board: string[] }, file: File | null }} Source */
/** @typedef {Partial<Position> & { board: string[] }} Given */

/** @type {Side[]} */
export const SIDES = ["top", "right", "bottom", "left"];
export const DEMO = { board: ["1######2", "1#######"], mines: 3 };
/** About that of an expert board. */
const USUAL_DENSITY = 0.2;
/** The classic levels, the older beginner's and Google's, as short side × long side. */
const USUAL_SIZES = ["9×9", "16×16", "16×30", "8×8", "8×10", "14×18", "20×24"];
const UNDO_STEPS = 200;

/** @type {Position} */
export let position = complete(DEMO);
/** @type {Position[]} */
const past = [];
/** @type {Position[]} */
const future = [];
/** @type {unknown} */
let lastGesture;
const events = new EventTarget();

/**
 * The same for a board and for that board turned on its side.
 * @param {string[]} board
 */
export function shapeOf(board) {
  return [board.length, board[0].length].sort((a, b) => a - b).join("×");
}

/**
 * Taking a part of a board for the whole would prove mines safe, so a board counts as whole only
 * if it has a total or a usual size.
 * @param {string[]} board @param {number | null} mines
 */
export function sidesLeftOpen(board, mines = null) {
  return mines !== null || USUAL_SIZES.includes(shapeOf(board)) ? [] : SIDES;
}

/** @param {Given} given @returns {Position} */
function complete({
  board,
  mines = null,
  density = USUAL_DENSITY,
  cropped = sidesLeftOpen(board, mines),
  trust_flags = false,
  uncertain = [],
  source = null,
}) {
  return {
    board,
    mines: cropped.length ? null : mines, // A total says nothing about a part of a board.
    density,
    cropped,
    trust_flags,
    uncertain: uncertain.filter(({ x, y }) => board[y]?.[x]),
    source,
  };
}

/** @param {Api.Cell} cell */
export const isUncertain = (cell) => position.uncertain.some((other) => isSameCell(other, cell));

/**
 * The position as the API takes it. Uncertain cells are covered, so that no proof rests on them.
 * @returns {Api.Position}
 */
export function question() {
  const { mines, density, cropped, trust_flags, uncertain } = position;
  const board = uncertain.reduce((rows, cell) => withCell(rows, cell, "#"), position.board);
  return { board, trust_flags, ...(mines === null ? { density, cropped } : { mines }) };
}

/** Shows the position on every part of the page. */
export const refresh = () => events.dispatchEvent(new Event("edit"));

/**
 * Edits in a row that share a `gesture`, such as one drag of a slider, are undone together.
 * @param {Partial<Position>} changes @param {unknown} [gesture]
 */
export function edit(changes, gesture) {
  if (gesture === undefined || gesture !== lastGesture) past.push(position);
  if (past.length > UNDO_STEPS) past.shift();
  future.length = 0;
  lastGesture = gesture;
  position = complete({ ...position, ...changes });
  refresh();
}

export function endGesture() {
  lastGesture = undefined;
}

/**
 * Takes another position. Nothing of the last one stays: its total would prove wrong things.
 * @param {Given} given
 */
export function load(given) {
  edit(complete(given));
  events.dispatchEvent(new Event("load"));
}

/**
 * Sets a cell, which is then no longer uncertain.
 * @param {Api.Cell} cell @param {string} value @param {unknown} [gesture]
 */
export function put(cell, value, gesture) {
  const uncertain = position.uncertain.filter((other) => !isSameCell(other, cell));
  if (position.board[cell.y][cell.x] === value) {
    if (uncertain.length < position.uncertain.length) edit({ uncertain }, gesture);
    return;
  }
  const board = withCell(position.board, cell, value);
  // Painting over the demo makes the player's own board, whose total they have not given.
  const isDemo =
    position.board.join() === DEMO.board.join() && (position.mines ?? DEMO.mines) === DEMO.mines;
  edit({ board, uncertain, ...(isDemo && { mines: null, cropped: SIDES }) }, gesture);
}

/** @param {Position[]} from @param {Position[]} to */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(position);
  position = { ...next }; // A new object, so that no answer on its way is taken for its own.
  endGesture();
  refresh();
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** @param {() => void} listener */
export const onEdit = (listener) => events.addEventListener("edit", listener);

/** @param {() => void} listener */
export const onLoad = (listener) => events.addEventListener("load", listener);
