// Puts an Analysis, its Advice, or the reason that there is none, into words.

import { ApiError } from "../api/http.js";
import { cellsOf, countCells, isOpened, neighbours } from "../board/cells.js";
import { pageOfAdvice } from "../board/lesson.js";
import { count, percent, placeOf, words } from "../format.js";
import { inPlayersWords } from "../problems.js";
import { byId, element, showFigures } from "../ui/dom.js";
import { rememberTotal } from "./assumptions.js";
import { pointer } from "./explanation.js";
import { edit, position, refresh, sidesLeftOpen } from "./position.js";
import { showCells } from "./view.js";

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
  byId("advising").hidden = byId("findings").hidden = false;
  byId("refusal").hidden = true;
}

export function showWaiting() {
  byId("advice").textContent = "Working it out…";
  byId("advising").hidden = false;
  byId("refusal").hidden = true;
}

/** @param {Api.Advice} advice */
function adviceText(advice) {
  const { text } = pageOfAdvice(advice);
  return advice.cell ? [element("strong", {}, `Dig ${placeOf(advice.cell)}.`), ` ${text}`] : [text];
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
  byId("advice").replaceChildren(...(refused ? [inPlayersWords(advice)] : adviceText(advice)));
  byId("candidates").replaceChildren(...candidates.map(candidateItem));
  byId("guesses").hidden = candidates.length === 0;
}

/**
 * Why the total does not fit, with the flags trusted or not.
 * @param {number} mines @param {number} least @param {number} most
 */
function wrongTotal(mines, least, most) {
  const flags = position.trust_flags ? countCells(position.board, "F") : 0;
  if (flags > mines)
    return `There are more trusted flags (${flags}) than the total (${mines}). A flag is wrong, or the total is.`;
  const range = least === most ? "exactly" : `from ${least} to`;
  const gaps = least < mines && mines < most ? ", but not every total between" : "";
  const board = flags ? "If every flag is a mine, this board" : "This board";
  return `That total does not fit. ${board} can hold ${range} ${count(most, "mine")}${gaps}.`;
}

/**
 * An impossible position names its cause: `cells`, or the totals that would fit. None of those is
 * offered, because the page would then prove cells from a total that is only a guess.
 * @param {ApiError} error
 */
export function showRefusal(error) {
  const { min_mines: least, max_mines: most, reason, cells } = error.problem;
  const { mines } = position;
  const impossible = error.code === "impossible_position";
  const aboutTotal = mines !== null && typeof least === "number" && typeof most === "number";
  byId("refusal").dataset.reason = aboutTotal ? "total" : "";
  byId("refusal-title").textContent = impossible ? "This position is impossible" : "No answer";
  byId("refusal-text").textContent = aboutTotal
    ? wrongTotal(mines, least, most)
    : inPlayersWords(error);
  // The server says so when numbers on the rim would fit a larger board.
  byId("maybe-cropped").hidden = !error.message.includes("`cropped`");
  byId("ask-again").hidden = impossible;
  byId("drop-total").hidden = !aboutTotal;
  byId("distrust-flags").hidden = reason !== "flags";
  byId("show-conflict").hidden = !cells?.length;
  byId("show-conflict").onclick = () => showCells(cells ?? []);
  byId("refusal").hidden = false;
  for (const id of ["advising", "findings", "guesses", "explanation"]) byId(id).hidden = true;
}

byId("ask-again").addEventListener("click", refresh);
byId("distrust-flags").addEventListener("click", () => edit({ trust_flags: false }));
byId("drop-total").addEventListener("click", () => {
  // The total may have been the only sign that the board is whole.
  edit({ mines: null, cropped: sidesLeftOpen(position.board) });
  rememberTotal();
});
