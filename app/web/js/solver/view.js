// Draws the position, with the solver's answer over it and any highlight over that.

import { Grid } from "../board/grid.js";
import { onEdit, position } from "./position.js";

export const grid = new Grid("solver-board");
/** @type {import("../board/grid.js").Overlay} */
let heatmap = {};
let drawn = position.board;

/** @param {import("../board/grid.js").Marks} marks */
export function highlight(marks) {
  grid.draw(position.board, { ...heatmap, marks: { ...heatmap.marks, ...marks } });
}

/** @param {import("../board/grid.js").Overlay} overlay */
export function showHeatmap(overlay) {
  heatmap = overlay;
  highlight({});
}

onEdit(() => {
  // The old heatmap stays while the slider moves, but would mislead on another board.
  showHeatmap(drawn === position.board ? heatmap : {});
  drawn = position.board;
});
