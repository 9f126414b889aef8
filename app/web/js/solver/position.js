// The position on the solver's page. Every edit makes a new value, so an old answer is easy to spot.

/** @typedef {{ board: string[], mines: number, trust_flags: boolean }} Position */

/** @type {Position} */
export const DEMO = { board: ["1######2", "1#######"], mines: 3, trust_flags: false };

export let position = DEMO;
const edits = new EventTarget();

/** @param {Partial<Position>} changes */
export function edit(changes) {
  position = { ...position, ...changes };
  edits.dispatchEvent(new Event("edit"));
}

/** @param {() => void} listener */
export const onEdit = (listener) => edits.addEventListener("edit", listener);
