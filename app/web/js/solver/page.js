// The solver's page: asks the API about the position after every edit.

import { advise, analyze, explain } from "../api/analysis.js";
import { ApiError, orRefusal } from "../api/http.js";
import { pageOfAdvice } from "../board/lesson.js";
import { linkTo } from "../router.js";
import { byId } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { offerToShare } from "../ui/sharing.js";
import { suggestTotal } from "./assumptions.js";
import { showExplanation } from "./explanation.js";
import { showAdvice, showFindings, showRefusal } from "./findings.js";
import { hashOf, positionIn } from "./link.js";
import { DEMO, edit, load, onEdit, position } from "./position.js";
import { showHeatmap } from "./view.js";

// Each of these binds its own part of the page.
import "./current-game.js";
import "./editor.js";

const CANDIDATES = 5;
const page = byId("solver-page");

/** @param {string} link */
export function openSolver(link) {
  const linked = link && `#solver/${link}` !== hashOf(position) ? positionIn(link) : position;
  if (!linked) notify("This link holds no whole position. It may have been cut short.");
  if (linked && linked !== position) load(linked);
  else edit({});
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
  suggestTotal(analysis.mines);

  // These take longer, and may be refused on a position whose heatmap is not.
  const [advice, explanation] = await Promise.all([
    orRefusal(advise(asked, CANDIDATES)),
    orRefusal(explain(asked)),
  ]);
  if (asked !== position) return;
  const advised = advice instanceof ApiError ? {} : pageOfAdvice(advice).marks;
  showHeatmap({ probabilities, marks: { ...marks, ...advised } });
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
      if (!page.hidden) history.replaceState(null, "", hashOf(asked));
      await solve(asked);
    }
  } finally {
    page.ariaBusy = "false";
  }
});

byId("load-demo").addEventListener("click", () => load(DEMO));
byId("link-position").addEventListener("click", () => {
  const note = "The link holds the whole position. Nothing is stored.";
  offerToShare({ title: "Link to this position", note, text: linkTo(hashOf(position)) });
});
