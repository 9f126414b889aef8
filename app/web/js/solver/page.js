// The solver's page: asks the API about the position after every edit.

import { advise, analyze, explain } from "../api/analysis.js";
import { ApiError, orRefusal } from "../api/http.js";
import { pageOfAdvice } from "../board/lesson.js";
import { linkTo } from "../router.js";
import { byId } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { offerToShare } from "../ui/sharing.js";
import { showExplanation } from "./explanation.js";
import { showAdvice, showFindings, showRefusal, showWaiting } from "./findings.js";
import { hashOf, positionIn } from "./link.js";
import { DEMO, isUncertain, load, onEdit, position, question, refresh } from "./position.js";
import { showHeatmap } from "./view.js";

// Each of these binds its own part of the page.
import "./assumptions.js";
import "./current-game.js";
import "./editor.js";

const CANDIDATES = 5;
const page = byId("solver-page");
/** The board that the page's words are about. */
let described = position.board;

/** @param {string} link */
export function openSolver(link) {
  if (!link || `#solver/${link}` === hashOf(position)) return refresh();
  const linked = positionIn(link);
  if (linked) return load(linked);
  notify("This link holds no whole position. It may have been cut short.");
  refresh();
}

/**
 * The solver takes uncertain cells for covered ones, so what it says of them is left out.
 * @param {Api.Analysis} analysis @returns {Api.Analysis}
 */
function ofCertainCells(analysis) {
  const certain = (/** @type {Api.Cell[]} */ cells) => cells.filter((cell) => !isUncertain(cell));
  const probabilities = analysis.probabilities.map((row, y) =>
    row.map((chance, x) => (isUncertain({ x, y }) ? null : chance)),
  );
  return {
    ...analysis,
    probabilities,
    safe_cells: certain(analysis.safe_cells),
    mine_cells: certain(analysis.mine_cells),
    safest: analysis.safest && { ...analysis.safest, cells: certain(analysis.safest.cells) },
  };
}

/**
 * While cells are uncertain, only a proof is advice: checking them may make a guess needless.
 * @param {Api.Advice} advice @returns {Api.Advice}
 */
function despiteDoubts(advice) {
  if (!position.uncertain.length) return advice;
  const cell = advice.safe_cells.find((safe) => !isUncertain(safe)) ?? null;
  const text = cell
    ? "The starred cell is proven safe, whatever the cells marked “?” are."
    : "No cell is proven safe yet. Check the cells marked “?” before you guess.";
  return { ...advice, cell, text, candidates: [] };
}

/** @param {import("./position.js").Position} asked The position, until the next edit. */
async function solve(asked) {
  const analysis = await orRefusal(analyze(question()).then(ofCertainCells));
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
  const advising = orRefusal(advise(question(), CANDIDATES).then(despiteDoubts));
  const explaining = orRefusal(explain(question()));
  const advice = await advising;
  if (asked === position) {
    const advised = advice instanceof ApiError ? {} : pageOfAdvice(advice).marks;
    showHeatmap({ probabilities, marks: { ...marks, ...advised } });
    showAdvice(advice);
  }
  const explanation = await explaining;
  if (asked === position) showExplanation(explanation);
}

// It asks about one position at a time, so a dragged slider skips totals instead of queueing them.
onEdit(async () => {
  // On a slow link, advice about the last screenshot could be taken for advice about this one.
  if (described !== position.board) showWaiting();
  described = position.board;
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
