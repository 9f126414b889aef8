// A hint: the shortest story from the numbers on the board to a safe dig, or else the best guess.

import { isFinished, takeHint } from "../api/games.js";
import { byId, onClickAlone } from "../dom.js";
import { percent } from "../format.js";
import { Stepper } from "./stepper.js";
import { table } from "./table.js";

const stepper = new Stepper(byId("hint-steps"), ({ text, marks }) => {
  byId("hint-text").textContent = text;
  table.overlay({ marks });
});

const touches = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

/** The first step that frees a cell, after those earlier steps that it rests on. */
function stepsToSafety(steps) {
  const goal = steps.findIndex((step) => step.safe_cells.length > 0);
  if (goal < 0) return [];
  const needed = [steps[goal]];
  for (const step of steps.slice(0, goal).reverse()) {
    const usesIt = ({ technique, clues }) =>
      technique === "mine_count" ||
      clues.some((clue) => step.mine_cells.some((mine) => touches(clue, mine)));
    if (needed.some(usesIt)) needed.unshift(step);
  }
  return needed;
}

function tell({ game, advice, steps, analysis }) {
  const pages = [];
  if (analysis.wrong_flags.length) {
    const text = "The crossed flags are wrong: the numbers prove that those cells are safe.";
    pages.push({ text, marks: { safe: analysis.wrong_flags } });
  }
  const known = [];
  const story = stepsToSafety(steps);
  for (const { text, clues, safe_cells: safe, mine_cells: mines } of story) {
    const mine = [...mines, ...known.filter((cell) => clues.some((clue) => touches(clue, cell)))];
    known.push(...mines);
    // Mines that the player has already flagged need no telling.
    if (safe.length || mines.some(({ x, y }) => game.board[y][x] !== "F")) {
      pages.push({ text, marks: { clue: clues, safe, mine } });
    }
  }
  if (!story.length) {
    const text =
      advice.reason === "opening"
        ? "The first dig is always safe. The starred cell is a good place to start."
        : `No cell is proven safe. The starred cell is the best guess, with a ${percent(advice.mine_probability)} chance of a mine.`;
    pages.push({ text, marks: { advised: [advice.cell] } });
  }
  return pages;
}

function close() {
  if (byId("hint").hidden) return;
  byId("hint").hidden = true;
  table.overlay();
}

onClickAlone(byId("ask-hint"), async () => {
  const { queue } = table;
  // The hint must be about the board that the player's last move leaves.
  await queue?.flush();
  if (!queue || isFinished(queue.game)) return;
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
table.addEventListener("game", close);
table.addEventListener("dig", close);
table.addEventListener("change", () => {
  byId("ask-hint").disabled = isFinished(table.game);
  if (isFinished(table.game)) close();
});
