// Puts an Analysis, its Advice, or the reason that there is none, into words.

import { ApiError } from "../api/http.js";
import { cellsOf, isOpened, neighbours } from "../board/cells.js";
import { byId, showFigures } from "../dom.js";
import { count, percent } from "../format.js";

// `reason` is an open set: one that is missing here is left unsaid.
const REASONS = {
  opening: "It is a good place to start.",
  safe: "It is proven safe.",
  endgame: "It wins most often when every ending is played out.",
  unavoidable: "This guess cannot be avoided, so it is best taken now.",
  lookahead: "It best balances its own risk with what it would reveal.",
};

/** The lowest chance of a mine among covered cells that touch a number, or null. */
function bestOnFrontier(board, probabilities) {
  const chances = cellsOf(board)
    .filter(({ x, y }) => probabilities[y][x] !== null)
    .filter((cell) => neighbours(board, cell).some(({ x, y }) => isOpened(board[y][x])))
    .map(({ x, y }) => probabilities[y][x]);
  return chances.length ? chances.reduce((a, b) => Math.min(a, b)) : null;
}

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

function showCard(id) {
  byId("findings").hidden = id !== "findings";
  byId("refusal").hidden = id !== "refusal";
}

export function showFindings(board, { probabilities, interior, safe_cells, mine_cells }) {
  const frontier = bestOnFrontier(board, probabilities);
  const odds = (probability) => (probability === null ? "–" : percent(probability));
  showFigures(byId("odds"), {
    "Best frontier cell": odds(frontier),
    [`Interior, ${count(interior.size, "cell")}`]: odds(interior.probability),
    "Proven safe": safe_cells.length,
    "Proven mines": mine_cells.length,
  });
  byId("comparison").textContent = compare(frontier, interior.probability);
  showCard("findings");
}

function adviceText({ cell, reason, win_probability: win }) {
  if (!cell) return "Nothing is left to dig.";
  const sentences = [`Dig the starred cell: row ${cell.y + 1}, column ${cell.x + 1}.`];
  if (reason in REASONS) sentences.push(REASONS[reason]);
  if (win !== null) sentences.push(`Chance of winning: ${percent(win)}.`);
  return sentences.join(" ");
}

export function showAdvice(advice) {
  byId("advice").textContent = advice instanceof ApiError ? advice.message : adviceText(advice);
}

/** An impossible position names its cause: `cells`, or the range of totals that would fit. */
export function showRefusal(error, { mines }, edit) {
  const { min_mines: least, max_mines: most } = error.problem;
  const nearest = Math.min(Math.max(mines, least ?? mines), most ?? mines);
  byId("refusal").dataset.reason = error.problem.reason ?? "";
  byId("refusal-title").textContent =
    error.code === "impossible_position" ? "This position is impossible" : "No answer";
  byId("refusal-text").textContent = error.message;
  byId("fix-total").hidden = nearest === mines;
  byId("fix-total").textContent = `Use ${count(nearest, "mine")}`;
  byId("fix-total").onclick = () => edit({ mines: nearest });
  showCard("refusal");
}
