// A hint: the server's lesson, from the numbers to one safe dig, or else the best guess.

import { isFinished, takeHint } from "../api/games.js";
import { isSameCell } from "../board/cells.js";
import { pageOfAdvice, pagesOf } from "../board/lesson.js";
import { byId } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { Stepper } from "../ui/stepper.js";
import { mayUnrank } from "./ranking.js";
import { float } from "./sheets.js";
import { table } from "./table.js";

/** @typedef {import("../board/lesson.js").Page} Page */

/** Whether the player has gone on clicking while the hint was on its way. */
let isPlaying = false;

const stepper = new Stepper("hint-steps", (/** @type {Page} */ { text, marks }) => {
  byId("hint-text").textContent = text;
  table.mark(marks);
  // Scrolling to the marks would move the board under their finger.
  if (!isPlaying) table.grid.reveal(Object.values(marks).flat());
});

/** @param {Api.Hint} hint */
function tell({ game, advice, lesson, analysis }) {
  // A step that finds only mines which the player has flagged needs no telling.
  const isNews = (/** @type {Page} */ { marks }) =>
    marks.safe.length || marks.mine.some(({ x, y }) => game.board[y][x] !== "F");
  const pages = lesson?.steps.length
    ? pagesOf(lesson.steps).filter(isNews)
    : [pageOfAdvice(advice)];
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
  isPlaying = false;
  // The hint must be about the board that the player's last move leaves.
  const queue = await table.settled();
  if (!queue || !(await mayUnrank(queue.game, "A hint", "Take the hint"))) return;
  const hint = await takeHint(queue.game.id);
  queue.accept(hint.game);
  if (queue !== table.queue || isFinished(queue.game)) return;
  float(byId("hint"), byId("tools"));
  stepper.load(tell(hint));
  isPlaying = false;
});

byId("close-hint").addEventListener("click", () => {
  close();
  byId("ask-hint").focus({ preventScroll: true });
});
table.on("game", close);
table.on("click", () => {
  isPlaying = byId("ask-hint").ariaBusy === "true";
});
table.on("dig", (game, { pending }) => {
  // The hint stays while the player digs its safe cells.
  const safe = stepper.items[stepper.index]?.marks.safe ?? [];
  const isDug = (/** @type {Api.Cell} */ cell) =>
    game.board[cell.y]?.[cell.x] !== "#" || pending.some((move) => isSameCell(move, cell));
  const followsHint = safe.some((cell) => isSameCell(cell, pending[pending.length - 1]));
  if (!followsHint || safe.every(isDug)) close();
});
table.on("change", (game) => {
  byId("ask-hint").toggleAttribute("disabled", isFinished(game));
  if (isFinished(game)) close();
});
