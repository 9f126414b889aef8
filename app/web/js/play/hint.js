// A hint: the shortest story from the numbers on the board to a safe dig, or else the best guess.

import { isFinished, takeHint } from "../api/games.js";
import { pagesOf } from "../board/lesson.js";
import { percent } from "../format.js";
import { byId } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { Stepper } from "../ui/stepper.js";
import { mayUnrank } from "./ranking.js";
import { table } from "./table.js";

/** @typedef {import("../board/lesson.js").Page} Page */

const stepper = new Stepper("hint-steps", (/** @type {Page} */ { text, marks }) => {
  byId("hint-text").textContent = text;
  table.mark(marks);
});

/** @param {Api.Cell} a @param {Api.Cell} b */
const touches = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

/** The first step that frees a cell, after those that it rests on. @param {Api.Step[]} steps */
function stepsToSafety(steps) {
  const goal = steps.findIndex((step) => step.safe_cells.length > 0);
  if (goal < 0) return [];
  const needed = [steps[goal]];
  for (const step of steps.slice(0, goal).reverse()) {
    const usesIt = (/** @type {Api.Step} */ { technique, clues }) =>
      technique === "mine_count" ||
      clues.some((clue) => step.mine_cells.some((mine) => touches(clue, mine)));
    if (needed.some(usesIt)) needed.unshift(step);
  }
  return needed;
}

/** @param {Api.Advice} advice @returns {Page} */
function guess({ cell, reason, mine_probability: risk }) {
  const text =
    reason === "opening"
      ? "The first dig is always safe. The starred cell is a good place to start."
      : `No cell is proven safe. The starred cell is the best guess, with a ${percent(risk ?? 0)} chance of a mine.`;
  return { text, marks: { advised: cell ? [cell] : [] } };
}

/** @param {Api.Hint} hint */
function tell({ game, advice, steps, analysis }) {
  const story = stepsToSafety(steps);
  // A step that finds only mines which the player has flagged needs no telling.
  const isNews = (/** @type {Page} */ { marks }) =>
    marks.safe.length || marks.mine.some(({ x, y }) => game.board[y][x] !== "F");
  const pages = story.length ? pagesOf(story).filter(isNews) : [guess(advice)];
  if (analysis.wrong_flags.length) {
    const text = "The crossed flags are wrong: the numbers prove that those cells are safe.";
    pages.unshift({ text, marks: { safe: analysis.wrong_flags } });
  }
  return pages;
}

function close() {
  if (byId("hint").hidden) return;
  byId("hint").hidden = true;
  table.mark({});
}

onClick("ask-hint", async () => {
  // The hint must be about the board that the player's last move leaves.
  const queue = await table.settled();
  if (!queue || !(await mayUnrank(queue.game, "A hint", "Take the hint"))) return;
  const hint = await takeHint(queue.game.id);
  queue.accept(hint.game);
  if (queue !== table.queue || isFinished(queue.game)) return;
  byId("hint").hidden = false;
  stepper.load(tell(hint));
});

byId("close-hint").addEventListener("click", () => {
  close();
  byId("ask-hint").focus();
});
table.on("game", close);
table.on("dig", close);
table.on("change", (game) => {
  byId("ask-hint").toggleAttribute("disabled", isFinished(game));
  if (isFinished(game)) close();
});
