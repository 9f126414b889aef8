// Puts an Analysis, its Advice, or the reason that there is none, into words.

import { ApiError } from "../api/http.js";
import { cellsOf, isOpened, neighbours } from "../board/cells.js";
import { pageOfAdvice } from "../board/lesson.js";
import { count, percent, placeOf, words } from "../format.js";
import { inPlayersWords } from "../problems.js";
import { byId, element, showFigures } from "../ui/dom.js";
import { pointer } from "./explanation.js";
import { edit, position } from "./position.js";
import { grid } from "./view.js";

/**
 * The lowest chance of a mine among covered cells that touch a number.
 * @param {Api.Analysis} analysis
 */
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
function adviceText(advice) {
  const { text } = pageOfAdvice(advice);
  return advice.cell ? `Dig ${placeOf(advice.cell)}. ${text}` : text;
}

/** @param {Api.Candidate} candidate @param {number} index */
function candidateItem(
  { cell, mine_probability: risk, progress_probability: progress, ...win },
  index,
) {
  const figures = [`${percent(risk)} risk`];
  if (progress !== null) figures.push(`${percent(progress)} progress`);
  if (win.win_probability !== null) figures.push(`wins ${percent(win.win_probability)}`);
  else if (win.win_estimate !== null) figures.push(`wins about ${percent(win.win_estimate)}`);
  const text = element("span", {}, words(placeOf(cell)), element("small", {}, figures.join(" · ")));
  return pointer({ subject: [cell] }, element("b", {}, `${index + 1}`), text);
}

/** @param {Api.Advice | ApiError} advice */
export function showAdvice(advice) {
  const refused = advice instanceof ApiError;
  // While a cell is proven safe, there is no guess to choose.
  const candidates = refused || advice.safe_cells.length ? [] : advice.candidates;
  byId("advice").textContent = refused ? inPlayersWords(advice) : adviceText(advice);
  byId("candidates").replaceChildren(...candidates.map(candidateItem));
  byId("guesses").hidden = candidates.length === 0;
}

/**
 * An impossible position names its cause: `cells`, or the totals that would fit.
 * @param {ApiError} error
 */
export function showRefusal(error) {
  const { min_mines: least, max_mines: most, reason, cells } = error.problem;
  const { mines } = position;
  const nearest = mines === null ? null : Math.min(Math.max(mines, least ?? 0), most ?? Infinity);
  const impossible = error.code === "impossible_position";
  byId("refusal").dataset.reason = reason ?? "";
  byId("refusal-title").textContent = impossible ? "This position is impossible" : "No answer";
  byId("refusal-text").textContent = inPlayersWords(error);
  // The server says so when numbers on the rim would fit a larger board.
  byId("maybe-cropped").hidden = !error.message.includes("`cropped`");
  // If the refusal was not about the total, the button only asks again.
  byId("mend").textContent = impossible ? `Use ${count(nearest ?? 0, "mine")}` : "Try again";
  byId("mend").onclick = () => edit({ mines: nearest });
  byId("mend").hidden = impossible && nearest === mines;
  byId("show-conflict").hidden = !cells?.length;
  byId("show-conflict").onclick = () => grid.reveal(cells ?? []);
  byId("refusal").hidden = false;
  byId("findings").hidden = byId("guesses").hidden = byId("explanation").hidden = true;
}
