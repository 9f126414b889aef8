// Turns proofs and advice into pages: a sentence, and the marks that it speaks of.

import { capitalised } from "../format.js";
import { isSameCell } from "./cells.js";

/** @typedef {{ text: string, marks: import("./grid.js").Marks }} Page */

/** @param {Api.Cell} a @param {Api.Cell} b */
const touches = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

/** @param {Api.Step[]} steps @returns {Page[]} */
export function pagesOf(steps) {
  return steps.map(({ text, clues, chain, safe_cells: safe, mine_cells: mines }, index) => {
    // A step takes as known the mines that earlier ones found beside its numbers.
    const known = steps
      .slice(0, index)
      .flatMap((step) => step.mine_cells)
      .filter((mine) => clues.some((clue) => touches(clue, mine)));
    return { text, marks: { safe, mine: [...mines, ...known], clue: clues, chain } };
  });
}

/**
 * Advice names cells as "(x, y)", which a player cannot see, so this marks them.
 * @param {Api.Advice} advice @returns {Page}
 */
export function pageOfAdvice({ cell, text }) {
  /** @type {Api.Cell[]} */
  const rival = [];
  const marked = text.replace(/\((\d+), (\d+)\)/g, (_, x, y) => {
    const named = { x: Number(x), y: Number(y) };
    if (cell && isSameCell(named, cell)) return "the starred cell";
    rival.push(named);
    return "the ringed cell";
  });
  return { text: capitalised(marked), marks: { advised: cell ? [cell] : [], rival } };
}
