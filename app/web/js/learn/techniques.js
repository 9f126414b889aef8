// The coach's techniques, as players call them.

import { words } from "../format.js";

/** @typedef {NonNullable<Api.WantedPuzzle["technique"]>} PuzzleTechnique */

/** @type {Record<PuzzleTechnique, string>} */
export const WITH_PUZZLES = {
  one_two_one: "1-2-1",
  one_two_two_one: "1-2-2-1",
  subset: "Subsets",
  overlap: "Overlaps",
  enumeration: "Trying each case",
  mine_count: "Counting mines",
};
/** @type {Record<string, string>} */
const NAMES = { satisfied: "A satisfied number", ...WITH_PUZZLES };

/** @param {string} technique */
export const nameOfTechnique = (technique) => NAMES[technique] ?? words(technique);

/** @param {string} technique @returns {technique is PuzzleTechnique} */
export const hasPuzzles = (technique) => Object.hasOwn(WITH_PUZZLES, technique);
