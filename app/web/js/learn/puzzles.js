// The puzzle page: the player taps a cell that is proven safe, and then steps through the proof.

import { ApiError, orRefusal } from "../api/http.js";
import { answerPuzzle, getPuzzle, nextPuzzle } from "../api/learning.js";
import { countCells } from "../board/cells.js";
import { Grid } from "../board/grid.js";
import { pagesOf } from "../board/lesson.js";
import { count, percent } from "../format.js";
import { go } from "../router.js";
import { byId, choice, element } from "../ui/dom.js";
import { isForPage, onClick } from "../ui/events.js";
import { Stepper } from "../ui/stepper.js";
import { hasPuzzles, nameOfTechnique, WITH_PUZZLES } from "./techniques.js";

/** @typedef {import("../board/lesson.js").Page} Page */

const MISTAKES = "mistakes";
const page = byId("puzzle-page");
const grid = new Grid("puzzle-board", { turns: true });
const kind = choice("puzzle-kind");
kind.append(
  ...Object.entries(WITH_PUZZLES).map(([value, name]) => element("option", { value }, name)),
  element("option", { value: MISTAKES }, "My own mistakes"),
);
/** @type {Api.Puzzle} */
let puzzle;

const stepper = new Stepper("puzzle-steps", (/** @type {Page} */ { text, marks }) => {
  byId("puzzle-text").textContent = text;
  grid.draw(puzzle.board, { marks });
  grid.reveal(Object.values(marks).flat(), { moveWindow: false });
});

/**
 * `state` picks the parts of the page that show: see learn.css.
 * @param {"none" | "asking" | "waiting" | "right" | "wrong"} state @param {string} title
 */
function enter(state, title) {
  page.dataset.state = state;
  byId("puzzle-title").textContent = title;
  byId("next-puzzle").textContent = state === "asking" ? "Skip" : "Next puzzle";
  byId("next-puzzle").classList.toggle("primary", state === "right" || state === "wrong");
}

/** @param {Api.Puzzle} next */
function ask(next) {
  puzzle = next;
  const unflagged = puzzle.mines - countCells(puzzle.board, "F");
  byId("puzzle-facts").textContent = `Rated ${puzzle.rating}`;
  enter("asking", "Tap a cell that must be safe");
  const text = `The flags are right. Besides them, the board holds ${count(unflagged, "mine")}.`;
  stepper.load([{ text, marks: {} }]);
}

/** @param {string} id @param {AbortSignal} left */
export async function openPuzzle(id, left) {
  const linked = await getPuzzle(id);
  if (!left.aborted) ask(linked);
}

/** @param {string} wanted A technique, `mistakes` or nothing. @param {AbortSignal} left */
export async function openNextPuzzle(wanted, left) {
  const technique = hasPuzzles(wanted) ? wanted : null;
  const source = wanted === MISTAKES ? MISTAKES : null;
  kind.value = technique ?? source ?? "";
  page.dataset.state = "waiting"; // The last puzzle is still drawn, and must take no answer.
  const next = await orRefusal(nextPuzzle({ technique, source }), "no_puzzles");
  if (left.aborted) return;
  if (next instanceof ApiError) {
    enter("none", "No puzzle of this kind is left");
    byId("puzzle-facts").textContent = "";
    byId("puzzle-text").textContent = source
      ? "One comes from each game in which you miss a safe cell that takes a pattern to see."
      : "Choose another kind, or come back later.";
    return;
  }
  // A reload, or a friend who is sent the address, gets this same puzzle.
  history.replaceState(null, "", `#puzzle/${next.id}`);
  ask(next);
}

/** @param {Api.Cell} cell @param {Api.PuzzleVerdict} verdict */
function showVerdict(cell, verdict) {
  const { correct, mine_probability: risk, rating_before: before, rating_after: after } = verdict;
  const wrong = risk === 1 ? "That cell is a mine" : `Not safe: ${percent(risk)} chance of a mine`;
  enter(correct ? "right" : "wrong", correct ? "Right!" : wrong);
  const change =
    after === before ? "" : ` (${after > before ? "+" : "−"}${Math.abs(after - before)})`;
  byId("puzzle-facts").textContent =
    `${nameOfTechnique(verdict.technique)} · Your rating: ${after}${change}`;
  const pages = pagesOf(verdict.lesson.steps);
  stepper.load(pages.map(({ text, marks }) => ({ text, marks: { ...marks, selected: [cell] } })));
}

/** @param {Api.Cell | null} cell */
async function answer(cell) {
  const asked = puzzle;
  if (!cell || page.dataset.state !== "asking" || asked.board[cell.y][cell.x] !== "#") return;
  page.dataset.state = "waiting";
  grid.draw(asked.board, { marks: { pending: [cell] } });
  try {
    const verdict = await answerPuzzle(asked.id, cell);
    if (asked === puzzle) showVerdict(cell, verdict);
  } catch (error) {
    if (asked === puzzle) ask(asked);
    throw error;
  }
}

grid.root.addEventListener("click", ({ target }) => answer(grid.cellOf(target)));
grid.root.addEventListener("keydown", (event) => {
  if (!isForPage(event, "puzzle-page") || grid.followArrow(event)) return;
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  answer(grid.cursor);
});

const openNext = () => go(`#puzzles/${kind.value}`);
onClick("next-puzzle", openNext);
kind.addEventListener("change", openNext);
