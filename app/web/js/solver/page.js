// The solver's page: holds the position, and asks the API about it after every edit.

import { advise, analyze, explain } from "../api/analysis.js";
import { ApiError } from "../api/http.js";
import { countCells } from "../board/cells.js";
import { Grid } from "../board/grid.js";
import { byId } from "../dom.js";
import { listenForEdits, showSettings } from "./editor.js";
import { showExplanation } from "./explanation.js";
import { showAdvice, showFindings, showRefusal } from "./findings.js";
import { DEMO, listenForSources } from "./sources.js";

const grid = new Grid(byId("solver-board"));
let position = null;
let heatmap = {};
let solving = false;

export function openSolver() {
  if (!position) edit(DEMO);
}

function edit(changes) {
  position = { trust_flags: false, ...position, ...changes };
  // The old heatmap stays while the slider moves, but would mislead on another board.
  if (changes.board) heatmap = {};
  showSettings(position, countCells(position.board, "#F"));
  draw();
  solveLatest();
}

function draw(marks = {}) {
  grid.draw(position.board, { ...heatmap, marks: { ...heatmap.marks, ...marks } });
}

/** Asks about one position at a time, so a dragged slider skips totals instead of queueing them. */
async function solveLatest() {
  if (solving) return;
  solving = true;
  byId("solver-page").ariaBusy = true;
  try {
    for (let asked; asked !== position; ) {
      asked = position;
      await solve(asked);
    }
  } finally {
    solving = false;
    byId("solver-page").ariaBusy = false;
  }
}

async function solve(asked) {
  const analysis = await orRefusal(analyze(asked));
  if (asked !== position) return;
  if (analysis instanceof ApiError) {
    showExplanation(null);
    heatmap = { marks: { conflict: analysis.problem.cells ?? [] } };
    showRefusal(analysis, asked, edit);
    draw();
    return;
  }
  const { probabilities, safe_cells: safe, mine_cells: mine, safest } = analysis;
  heatmap = { probabilities, marks: { safe, mine } };
  // Proven safe cells tie for safest, and are marked already.
  if (safest && !safe.length) heatmap.marks.safest = safest.cells;
  showFindings(asked.board, analysis);
  draw();

  // These take longer, and may be refused on a position whose heatmap is not.
  const [advice, explanation] = await Promise.all([advise(asked), explain(asked)].map(orRefusal));
  if (asked !== position) return;
  if (advice.cell) heatmap.marks.advised = [advice.cell];
  showAdvice(advice);
  showExplanation(explanation, { highlight: draw, scrollTo: (cell) => grid.scrollTo(cell) });
  draw();
}

function orRefusal(answer) {
  return answer.catch((error) => {
    if (error instanceof ApiError) return error;
    throw error;
  });
}

listenForEdits(grid, () => position.board, edit);
listenForSources(edit);
