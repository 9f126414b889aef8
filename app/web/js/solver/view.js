// Draws the position, with its rows and columns numbered and layers of marks over it.

import { Grid } from "../board/grid.js";
import { byId, element } from "../ui/dom.js";
import { onEdit, onLoad, position } from "./position.js";

/** @typedef {import("../board/grid.js").Marks} Marks */

export const grid = new Grid("solver-board");
/** @type {import("../board/grid.js").Overlay} */
let heatmap = {};
/**
 * The cell sheet's subject, and what is pointed at in a list.
 * @type {Record<"sheet" | "pointed", Marks>}
 */
const layers = { sheet: {}, pointed: {} };
let drawn = position.board;

/** @param {string} id @param {number} length @param {number} [current] Counts from 0. */
function drawRuler(id, length, current) {
  const numbers = Array.from({ length }, (_, index) =>
    element("span", { className: index === current ? "current" : "" }, String(index + 1)),
  );
  byId(id).replaceChildren(...numbers);
}

function draw() {
  const { board, uncertain } = position;
  /** @type {Marks} */
  const marks = { ...heatmap.marks, uncertain, ...layers.sheet, ...layers.pointed };
  grid.draw(board, { ...heatmap, marks });
  const cell = marks.selected?.[0] ?? marks.advised?.[0];
  drawRuler("column-numbers", board[0].length, cell?.x);
  drawRuler("row-numbers", board.length, cell?.y);
}

/** @param {keyof layers} layer @param {Marks} marks */
export function mark(layer, marks) {
  layers[layer] = marks;
  draw();
}

/** @param {import("../board/grid.js").Overlay} overlay */
export function showHeatmap(overlay) {
  heatmap = overlay;
  draw();
  revealAnswer();
}

/**
 * Scrolls the board's frame to `cells`. While the player works on the board it has the focus, and
 * must stay still under their finger.
 * @param {Api.Cell[]} cells
 */
export function reveal(cells) {
  if (!grid.root.contains(document.activeElement)) grid.reveal(cells, { moveWindow: false });
}

/**
 * Like `reveal`, for a button that may be far from the board: the page scrolls too.
 * @param {Api.Cell[]} cells
 */
export function showCells(cells) {
  grid.reveal(cells, { moveWindow: false });
  byId("solver-stage").scrollIntoView({ block: "nearest" });
}

function revealAnswer() {
  if (!layers.sheet.selected) reveal(heatmap.marks?.advised ?? heatmap.marks?.conflict ?? []);
}

/** Turns the player's attention from the board to the advice, and to its cell. */
export function focusAnswer() {
  byId("answer").focus({ preventScroll: true });
  revealAnswer();
}

/**
 * The chance of a mine that a cell shows, if it shows one.
 * @param {Api.Cell} cell
 */
export const shownOdds = ({ x, y }) => heatmap.probabilities?.[y][x] ?? null;

onEdit(() => {
  layers.pointed = {};
  // The old heatmap stays while a slider moves, but would mislead on another board.
  if (drawn !== position.board) heatmap = {};
  drawn = position.board;
  draw();
});

onLoad(() => {
  scrollTo(0, 0);
  focusAnswer();
});
