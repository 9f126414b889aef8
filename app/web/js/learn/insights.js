// The insights page: how the player's games are lost, and which techniques they miss or are slow at.

import { getInsights } from "../api/learning.js";
import { hasPlayer } from "../api/players.js";
import { count, duration, words } from "../format.js";
import { go } from "../router.js";
import { byId, element, showFigures } from "../ui/dom.js";
import { Segments } from "../ui/segments.js";
import { hasPuzzles, nameOfTechnique } from "./techniques.js";

/** @typedef {NonNullable<Api.Query<"/v1/players/me/insights">["mode"]> | ""} Mode */
/** @typedef {{ label: string, value: number, text: string }} Bar */

const POLL_MS = 500;
const modes = new Segments("insight-modes", /** @type {Mode} */ (""), () => go("#insights"));

/**
 * Fills a chart, whose longest bar is its largest value. With no bars, it is hidden.
 * @param {string} id @param {Bar[]} bars
 */
function drawBars(id, bars) {
  const max = Math.max(...bars.map(({ value }) => value)) || 1;
  const rows = bars.map(({ label, value, text }) =>
    element(
      "li",
      {},
      element("span", {}, label),
      element("span", { className: "muted" }, text),
      element("progress", { max, value, ariaHidden: "true" }),
    ),
  );
  byId(id).replaceChildren(...rows);
  byId(id)
    .closest("section")
    ?.toggleAttribute("hidden", bars.length === 0);
}

/** @param {Api.TechniqueUse[]} techniques */
function showTechniques(techniques) {
  const met = techniques.filter(({ used, missed }) => used + missed > 0);
  drawBars(
    "missed-chart",
    met.map(({ technique, used, missed }) => ({
      label: nameOfTechnique(technique),
      value: missed / (used + missed),
      text: `${missed} of ${used + missed}`,
    })),
  );
  drawBars(
    "thinking-chart",
    met.flatMap(({ technique, median_think_ms: ms }) =>
      ms === null ? [] : { label: nameOfTechnique(technique), value: ms, text: duration(ms) },
    ),
  );
}

/** @param {string | null} weakest */
function showWeakest(weakest) {
  byId("weakest").textContent = weakest
    ? `Most worth practising: ${nameOfTechnique(weakest)}`
    : "No technique stands out as weak.";
  const isDrilled = weakest !== null && hasPuzzles(weakest);
  byId("practise-weakest").textContent = isDrilled ? "Solve its puzzles" : "Solve puzzles";
  byId("practise-weakest").setAttribute("href", isDrilled ? `#puzzles/${weakest}` : "#puzzles");
}

/** @param {Api.Insights | null} insights */
function show(insights) {
  const pending = insights?.pending ?? 0;
  const empty = insights?.games ? "" : "Finish a few games, or import replays, to see insights.";
  byId("insights-state").textContent = pending
    ? `Reviewing ${count(pending, "more game")}…`
    : empty;
  byId("insights").hidden = !insights?.games;
  if (!insights?.games) return;

  const { games, won, expected_wins: expected } = insights;
  showFigures("insight-totals", { Games: games, Won: won, "Without luck": expected.toFixed(1) });
  showWeakest(insights.weakest);
  const losses = Object.entries(insights.losses).map(([verdict, lost]) => ({
    label: words(verdict),
    value: lost,
    text: count(lost, "game"),
  }));
  drawBars("losses-chart", losses.some(({ value }) => value) ? losses : []);
  showTechniques(insights.techniques);
}

/** @param {string} _ @param {AbortSignal} left */
export async function openInsights(_, left) {
  const insights = hasPlayer() ? await getInsights({ mode: modes.value || null }) : null;
  if (left.aborted) return;
  show(insights);
  // Each request reviews some more games.
  if (insights?.pending) setTimeout(() => left.aborted || openInsights(_, left), POLL_MS);
}
