// The solver's page: asks the API about the position after every edit.

import { advise, analyze, explain } from "../api/analysis.js";
import { ApiError, orRefusal } from "../api/http.js";
import { byId } from "../ui/dom.js";
import { showExplanation } from "./explanation.js";
import { showAdvice, showFindings, showRefusal } from "./findings.js";
import { edit, onEdit, position } from "./position.js";
import { showHeatmap } from "./view.js";

// Each of these binds its own part of the page.
import "./assumptions.js";
import "./editor.js";
import "./sources.js";

const page = byId("solver-page");

export function openSolver() {
  edit({});
}

/** @param {import("./position.js").Position} asked */
async function solve(asked) {
  const analysis = await orRefusal(analyze(asked));
  if (asked !== position) return;
  if (analysis instanceof ApiError) {
    showHeatmap({ marks: { conflict: analysis.problem.cells ?? [] } });
    showRefusal(analysis);
    return;
  }
  const { probabilities, safe_cells: safe, mine_cells: mine } = analysis;
  // Proven safe cells tie for safest, and are marked already.
  const marks = { safe, mine, safest: (!safe.length && analysis.safest?.cells) || [] };
  showHeatmap({ probabilities, marks });
  showFindings(analysis);

  // These take longer, and may be refused on a position whose heatmap is not.
  const [advice, explanation] = await Promise.all([
    orRefusal(advise(asked)),
    orRefusal(explain(asked)),
  ]);
  if (asked !== position) return;
  const advised = advice instanceof ApiError || !advice.cell ? [] : [advice.cell];
  showHeatmap({ probabilities, marks: { ...marks, advised } });
  showAdvice(advice);
  showExplanation(explanation);
}

// It asks about one position at a time, so a dragged slider skips totals instead of queueing them.
onEdit(async () => {
  if (page.ariaBusy === "true") return;
  page.ariaBusy = "true";
  try {
    for (let asked; asked !== position; ) {
      asked = position;
      await solve(asked);
    }
  } finally {
    page.ariaBusy = "false";
  }
});
