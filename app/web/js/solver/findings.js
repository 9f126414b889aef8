// Puts an Analysis, its Advice, or the reason that there is none, into words.

import { ApiError } from "../api/http.js";
import { cellsOf, isOpened, neighbours } from "../board/cells.js";
import { count, percent, placeOf } from "../format.js";
import { inPlayersWords } from "../problems.js";
import { byId, showFigures } from "../ui/dom.js";
import { edit, position } from "./position.js";
import { grid } from "./view.js";

/** `reason` is an open set: one that is missing here is left unsaid. @type {Record<string, string>} */
const REASONS = {
  opening: "It is a good place to start.",
  safe: "It is proven safe.",
  endgame: "It wins most often when every ending is played out.",
  unavoidable: "This guess cannot be avoided, so it is best taken now.",
  lookahead: "It best balances its own risk with what it would reveal.",
};

/** The lowest chance of a mine among covered cells that touch a number. @param {Api.Analysis} analysis */
function bestOnFrontier({ probabilities }) {
  const { board } = position;
  const chances = cellsOf(board)
    .filter((cell) => neighbours(board, cell).some(({ x, y }) => isOpened(board[y][x])))
    .flatMap(({ x, y }) => probabilities[y][x] ?? []);
  return chances.length ? chances.reduce((a, b) => Math.min(a, b)) : null;
}

/** @param {number | null} frontier @param {number | null} interior */
function compare(frontier, interior) {
  if (frontier === null) return "No covered cell touches a number.";
  if (interior === null) return "Every covered cell touches a number.";
  // Probabilities are exact to 1e-12.
  if (Math.abs(frontier - interior) < 2e-12) {
    return "The best cell beside a number is exactly as safe as the interior.";
  }
  return frontier < interior
    ? "The best cell beside a number is safer than the interior, which touches none."
    : "The interior, which touches no number, is safer than any cell beside one.";
}

/** @param {number | null} probability */
const odds = (probability) => (probability === null ? "–" : percent(probability));

/** @param {Api.Analysis} analysis */
export function showFindings(analysis) {
  const { interior } = analysis;
  const frontier = bestOnFrontier(analysis);
  showFigures("odds", {
    "Best frontier cell": odds(frontier),
    [`Interior, ${count(interior.size, "cell")}`]: odds(interior.probability),
    "Proven safe": analysis.safe_cells.length,
    "Proven mines": analysis.mine_cells.length,
  });
  byId("comparison").textContent = compare(frontier, interior.probability);
  byId("findings").hidden = false;
  byId("refusal").hidden = true;
}

/** @param {Api.Advice} advice */
function adviceText({ cell, reason, win_probability: win }) {
  if (!cell) return "Nothing is left to dig.";
  const sentences = [`Dig the starred cell: ${placeOf(cell)}.`];
  if (reason in REASONS) sentences.push(REASONS[reason]);
  if (win !== null) sentences.push(`Chance of winning: ${percent(win)}.`);
  return sentences.join(" ");
}

/** @param {Api.Advice | ApiError} advice */
export function showAdvice(advice) {
  byId("advice").textContent =
    advice instanceof ApiError ? inPlayersWords(advice) : adviceText(advice);
}

/** An impossible position names its cause: `cells`, or the totals that would fit. @param {ApiError} error */
export function showRefusal(error) {
  const { min_mines: least, max_mines: most, reason, cells } = error.problem;
  const { mines } = position;
  const nearest = Math.min(Math.max(mines, least ?? mines), most ?? Infinity);
  const impossible = error.code === "impossible_position";
  byId("refusal").dataset.reason = reason ?? "";
  byId("refusal-title").textContent = impossible ? "This position is impossible" : "No answer";
  byId("refusal-text").textContent = inPlayersWords(error);
  // With a total that stays as it is, the button only asks again.
  byId("mend").textContent = impossible ? `Use ${count(nearest, "mine")}` : "Try again";
  byId("mend").onclick = () => edit({ mines: nearest });
  byId("mend").hidden = impossible && nearest === mines;
  byId("show-conflict").hidden = !cells?.length;
  byId("show-conflict").onclick = () => grid.reveal(cells ?? []);
  byId("refusal").hidden = false;
  byId("findings").hidden = byId("explanation").hidden = true;
}
