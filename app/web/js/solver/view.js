// Draws the position, with layers of marks over it.

import { Grid } from "../board/grid.js";
import { onEdit, position } from "./position.js";

/** @typedef {import("../board/grid.js").Marks} Marks */

export const grid = new Grid("solver-board");
/** @type {import("../board/grid.js").Overlay} */
let heatmap = {};
/**
 * The uncertain cells of a picture, the cell sheet's subject, and what is pointed at in a list.
 * @type {Record<"doubts" | "sheet" | "pointed", Marks>}
 */
const layers = { doubts: {}, sheet: {}, pointed: {} };
let drawn = position.board;

function draw() {
  const marks = { ...heatmap.marks, ...layers.doubts, ...layers.sheet, ...layers.pointed };
  grid.draw(position.board, { ...heatmap, marks });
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
}

/**
 * The chance of a mine that a cell shows, if it shows one.
 * @param {Api.Cell} cell
 */
export const shownOdds = ({ x, y }) => heatmap.probabilities?.[y][x] ?? null;

onEdit(() => {
  layers.pointed = {};
  // The old heatmap stays while a slider moves, but would mislead on another board.
  showHeatmap(drawn === position.board ? heatmap : {});
  drawn = position.board;
});
