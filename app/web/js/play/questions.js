// Question marks. They are the player's own notes, so they stay on the device.

import { isSameCell } from "../board/cells.js";
import { load, save } from "../storage.js";

/** @param {Api.Game} game @returns {Api.Cell[]} */
export const questionsOf = (game) => load(`questions:${game.id}`) ?? [];

/** @param {Api.Game} game @param {Api.Cell[]} cells */
export const setQuestions = (game, cells) =>
  save(`questions:${game.id}`, cells.length ? cells : null);

/**
 * Removes a cell's question mark, and says whether it had one.
 * @param {Api.Game} game @param {Api.Cell} cell
 */
export function removeQuestion(game, cell) {
  const all = questionsOf(game);
  const others = all.filter((each) => !isSameCell(each, cell));
  setQuestions(game, others);
  return others.length < all.length;
}
