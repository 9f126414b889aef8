// Turns the steps of a proof into pages: a sentence, and the marks that it speaks of.

/** @typedef {{ text: string, marks: import("./grid.js").Marks }} Page */

/** @param {Api.Cell} a @param {Api.Cell} b */
const touches = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

/** @param {Api.Step[]} steps @returns {Page[]} */
export function pagesOf(steps) {
  return steps.map(({ text, clues, safe_cells: safe, mine_cells: mines }, index) => {
    // A step takes as known the mines that earlier ones found beside its numbers.
    const known = steps
      .slice(0, index)
      .flatMap((step) => step.mine_cells)
      .filter((mine) => clues.some((clue) => touches(clue, mine)));
    return { text, marks: { safe, mine: [...mines, ...known], clue: clues } };
  });
}
