// Steps through a finished game: each dig and chord, on the board as it stood, with its verdict.

import { getReplay, getReview } from "../api/games.js";
import { Grid } from "../board/grid.js";
import { gameTitle, percent, words } from "../format.js";
import { byId, element } from "../ui/dom.js";
import { Stepper } from "../ui/stepper.js";
import { boardAfter } from "./rules.js";

/** `verdict` is an open set: one that is missing here is shown by its name alone. @type {Record<string, string>} */
const VERDICTS = {
  opening: "The first dig carries no risk.",
  safe: "The numbers proved it.",
  best_guess: "Nothing was proven safe, and no guess was better.",
  weaker_guess: "A guess was needed, but the starred cell was a better one.",
  needless_guess: "The starred cell was proven safe.",
  blunder: "The numbers proved a mine there. The starred cell was the one to dig.",
};

const grid = new Grid("replay-board", { turns: true });
/** @type {import("./rules.js").Recording} */
let recording;

/** @param {Api.JudgedMove} move */
const isRisky = (move) => Boolean(move.mine_probability);

const stepper = new Stepper("review-steps", (/** @type {Api.JudgedMove} */ move) => {
  const verdict = move.verdict ?? "not_judged";
  const risk = move.mine_probability ? ` Risk: ${percent(move.mine_probability)}.` : "";
  byId("review-text").replaceChildren(
    element("strong", { className: `verdict ${verdict}` }, words(verdict)),
    ` ${VERDICTS[verdict] ?? ""}${risk}`,
  );
  const marks = { played: [move], advised: move.better ? [move.better] : [] };
  grid.draw(boardAfter(recording, move.index), { marks });
  grid.reveal(Object.values(marks).flat());
});

/** @param {Api.Review} review */
function summary({ guesses, survival_odds: odds }) {
  const made = guesses === 1 ? "1 guess" : `${guesses || "No"} guesses`;
  return odds === null ? `${made}.` : `${made}. Chance of surviving every risk: ${percent(odds)}.`;
}

/** @param {string} id @param {AbortSignal} left */
export async function openReview(id, left) {
  const [review, { game, layout, opening, moves }] = await Promise.all([
    getReview(id),
    getReplay(id),
  ]);
  if (left.aborted || !layout || !review.moves.length) return;
  recording = { layout, opening, moves };
  byId("replay-title").textContent = gameTitle(game);
  byId("leave-replay").setAttribute("href", `#game/${id}`);
  byId("review-summary").textContent = summary(review);
  byId("next-risk").hidden = !review.moves.some(isRisky);
  stepper.load(review.moves, game.status === "lost" ? review.moves.length - 1 : 0);
}

byId("next-risk").addEventListener("click", () => {
  const { items, index } = stepper;
  const next = items.findIndex((move, at) => at > index && isRisky(move));
  stepper.go(next < 0 ? items.findIndex(isRisky) : next);
});
grid.root.addEventListener("keydown", (event) => grid.followArrow(event));
