// Shows a finished game in two ways: played back move by move, or reviewed dig by dig.

import { reviewRecording } from "../api/analysis.js";
import { countCells } from "../board/cells.js";
import { Grid } from "../board/grid.js";
import { clock, words } from "../format.js";
import { practise } from "../learn/practice.js";
import { byId } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { notify } from "../ui/notices.js";
import { Segments } from "../ui/segments.js";
import { Stepper } from "../ui/stepper.js";
import { boardAfter } from "./rules.js";
import { firstToShow, judged, showSummary } from "./verdicts.js";

/** @typedef {import("./rules.js").Recording} Recording */
/**
 * @typedef {object} Frame
 * @property {() => string[]} board
 * @property {import("../board/grid.js").Marks} marks
 * @property {(Node | string)[]} text
 * @property {boolean} [risky]
 */

// Playback follows the player's own pace, within what can be followed and sat through.
const [SHORTEST_MS, USUAL_MS, LONGEST_MS] = [80, 400, 1500];

const grid = new Grid("replay-board", { turns: true });
const views = new Segments("replay-views", /** @type {"watch" | "review"} */ ("watch"), showView);
const stepper = new Stepper("review-steps", (/** @type {Frame} */ { board, marks, text }) => {
  byId("review-text").replaceChildren(...text);
  grid.draw(board(), { marks });
  grid.reveal(Object.values(marks).flat(), { moveWindow: !playing });
});

/** @type {{ recording: Recording, review?: Api.Review }} */
let shown;
let playing = 0;

/** @param {Recording} recording @returns {Frame[]} */
function playback(recording) {
  const start = { board: () => recording.opening, marks: {}, text: ["The start."] };
  const frames = recording.moves.map((move, index) => ({
    board: () => boardAfter(recording, index + 1),
    marks: { played: [move] },
    text: [
      move.at_ms === null
        ? `${words(move.action)}.`
        : `${words(move.action)} at ${clock(move.at_ms)}.`,
    ],
  }));
  return [start, ...frames];
}

function stop() {
  clearTimeout(playing);
  playing = 0;
  byId("playback").textContent = "Play";
  byId("review-text").ariaLive = "polite";
}

function play() {
  const [last, next] = [stepper.index - 1, stepper.index].map((at) => shown.recording.moves[at]);
  if (!next || byId("replay-page").hidden) return stop();
  const gap = next.at_ms === null ? USUAL_MS : next.at_ms - (last?.at_ms ?? -USUAL_MS);
  byId("playback").textContent = "Pause";
  byId("review-text").ariaLive = "off"; // A screen reader could not keep up.
  playing = setTimeout(
    () => {
      stepper.go(stepper.index + 1);
      play();
    },
    Math.min(Math.max(gap, SHORTEST_MS), LONGEST_MS),
  );
}

/** @param {"watch" | "review"} view */
async function showView(view) {
  stop();
  const current = shown;
  if (view === "review" && !current.review) {
    views.value = "watch"; // Until the review has come, which it may not.
    byId("replay-views").ariaBusy = "true";
    current.review = await reviewRecording(current.recording).finally(() => {
      byId("replay-views").ariaBusy = "false";
    });
    if (current !== shown) return;
  }
  const { recording } = current;
  const review = view === "review" && current.review?.moves.length ? current.review : null;
  views.value = review ? "review" : "watch";
  byId("playback").hidden = Boolean(review);
  byId("try-from-here").hidden = !review;
  byId("next-risk").hidden = !review?.moves.some((move) => move.mine_probability);
  showSummary(review);
  if (review)
    stepper.load(
      review.moves.map((move) => judged(recording, move)),
      firstToShow(review),
    );
  else stepper.load(playback(recording));
}

/**
 * With a `review` it opens on that; without, it plays.
 * @param {Recording} recording @param {Api.Review} [review]
 */
export async function showRecording(recording, review) {
  shown = { recording, review };
  await showView(review ? "review" : "watch");
  if (!review && !matchMedia("(prefers-reduced-motion)").matches) play();
}

byId("playback").addEventListener("click", () => {
  if (playing) return stop();
  if (stepper.index === stepper.items.length - 1) stepper.go(0);
  play();
});
byId("review-steps").addEventListener("input", stop);
byId("review-steps").addEventListener("click", stop);
byId("next-risk").addEventListener("click", () => {
  const { items, index } = stepper;
  const next = items.findIndex(({ risky }, at) => at > index && risky);
  stepper.go(next < 0 ? items.findIndex(({ risky }) => risky) : next);
});
onClick("try-from-here", async () => {
  const { recording, review } = shown;
  const move = review?.moves[stepper.index];
  if (!move) return;
  const [opening, { layout }] = [boardAfter(recording, move.index), recording];
  if (!move.verdict?.endsWith("guess")) return practise({ opening, layout });
  // The player has seen how the guess turned out, so on the same layout it would be none.
  await practise({ opening, mines: countCells(layout, "*") });
  notify("The covered mines were placed afresh, so a guess is a guess again.");
});
grid.root.addEventListener("keydown", (event) => grid.followArrow(event));
