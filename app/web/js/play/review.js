// Steps through a finished game: each dig and chord, on the board as it stood, with its verdict.

import { getReplay, getReview } from "../api/games.js";
import { byId, element, onClickAlone } from "../dom.js";
import { percent, words } from "../format.js";
import { boardBefore } from "./replay.js";
import { Stepper } from "./stepper.js";
import { table } from "./table.js";

// `verdict` is an open set: one that is missing here is shown by its name alone.
const VERDICTS = {
  opening: "The first dig carries no risk.",
  safe: "The numbers proved it.",
  best_guess: "Nothing was proven safe, and no guess was better.",
  weaker_guess: "A guess was needed, but the starred cell was a better one.",
  needless_guess: "The starred cell was proven safe.",
  blunder: "The numbers proved a mine there. The starred cell was the one to dig.",
};

let replay;
let moves = [];

const isRisky = (move) => move.mine_probability > 0;

const stepper = new Stepper(byId("review-steps"), (move) => {
  const verdict = move.verdict ?? "not_judged";
  const risk = isRisky(move) ? ` Risk: ${percent(move.mine_probability)}.` : "";
  byId("review-text").replaceChildren(
    element("strong", { className: `verdict ${verdict}` }, words(verdict)),
    ` ${VERDICTS[verdict] ?? ""}${risk}`,
  );
  table.overlay({
    board: boardBefore(replay, move.index),
    marks: { played: [move], advised: move.better ? [move.better] : [] },
  });
});

function summary({ guesses, survival_odds: odds }) {
  const made = guesses === 1 ? "1 guess" : `${guesses || "No"} guesses`;
  return odds === null ? `${made}.` : `${made}. Chance of surviving every risk: ${percent(odds)}.`;
}

function close() {
  if (byId("review").hidden) return;
  byId("review").hidden = true;
  table.overlay();
}

onClickAlone(byId("open-review"), async () => {
  const { id } = table.game;
  const [review, itsReplay] = await Promise.all([getReview(id), getReplay(id)]);
  if (table.game.id !== id) return;
  [replay, moves] = [itsReplay, review.moves];
  byId("review-summary").textContent = summary(review);
  byId("next-risk").hidden = !moves.some(isRisky);
  byId("review").hidden = false;
  byId("close-review").focus();
  if (moves.length) stepper.load(moves);
});

byId("next-risk").addEventListener("click", () => {
  const next = moves.findIndex((move, index) => index > stepper.index && isRisky(move));
  stepper.go(next < 0 ? moves.findIndex(isRisky) : next);
});

byId("close-review").addEventListener("click", () => {
  close();
  byId("open-review").focus();
});
table.addEventListener("game", close);
