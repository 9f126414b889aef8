// Puts a Review on the page: each move's verdict and marks, and the figures of the whole game.

import { withCell } from "../board/cells.js";
import { pagesOf } from "../board/lesson.js";
import { percent, words } from "../format.js";
import { nameOfTechnique } from "../learn/techniques.js";
import { byId, element, showFigures } from "../ui/dom.js";
import { boardAfter } from "./rules.js";

/**
 * The board as it stood before a move, but with the mines that it hit and the flags that misled it.
 * @param {import("./rules.js").Recording} recording @param {Api.JudgedMove} move
 * @returns {import("./viewer.js").Frame}
 */
export function judged(recording, move) {
  function board() {
    let rows = boardAfter(recording, move.index);
    for (const cell of move.hit_cells) rows = withCell(rows, cell, "X");
    for (const cell of move.wrong_flags) rows = withCell(rows, cell, "W");
    return rows;
  }
  const verdict = move.verdict ?? "not_judged";
  const proof = pagesOf(move.lesson?.steps ?? []);
  const facts = [
    move.technique && nameOfTechnique(move.technique),
    move.think_ms ? `${(move.think_ms / 1000).toFixed(1)} s of thought` : null,
  ];
  return {
    board,
    marks: {
      clue: proof.at(-1)?.marks.clue ?? [],
      played: [move],
      culprit: [...move.hit_cells, ...move.wrong_flags],
      advised: [move.lesson?.cell ?? move.better ?? []].flat(),
    },
    text: [
      element("strong", { className: `verdict ${verdict}` }, words(verdict)),
      ` ${[move.text, ...proof.map((page) => page.text)].join(" ")} `,
      element("span", { className: "muted" }, facts.filter(Boolean).join(" · ")),
    ],
    risky: Boolean(move.mine_probability),
  };
}

/**
 * A lost game's review opens at the move that lost it.
 * @param {Api.Review} review
 */
export const firstToShow = ({ moves }) =>
  Math.max(
    0,
    moves.findIndex((move) => move.hit_cells.length),
  );

/**
 * Names the risks that lower the chance of survival without being guesses.
 * @param {Api.Review} review
 */
function otherRisks({ moves, survival_odds: odds }) {
  const notes = [];
  const opening = moves.find((move) => move.verdict === "opening")?.mine_probability;
  if (opening)
    notes.push(`The first dig is no guess, but this game let it hit a mine: ${percent(opening)}.`);
  if (moves.some((move) => move.verdict === "blunder"))
    notes.push("The last move was certain to hit a mine: that is a blunder, and no guess.");
  if (odds === null) notes.push("The game is too long for every move to be judged.");
  return notes.join(" ");
}

/** @param {Api.Review | null} review */
export function showSummary(review) {
  byId("review-summary").hidden = !review;
  if (!review) return;
  const { guesses, survival_odds: odds, layout } = review;
  showFigures("review-figures", {
    Guesses: guesses,
    Survival: odds === null ? "–" : percent(odds),
    ...(layout && {
      "3BV": layout.bbbv,
      ZiNi: layout.zini,
      Openings: layout.openings,
      Islands: layout.islands,
    }),
  });
  byId("other-risks").textContent = otherRisks(review);
}
