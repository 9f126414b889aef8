// The position on the solver's page. Each edit makes a new object, so that an answer about an
// earlier one is easy to recognise.

/** @typedef {NonNullable<Api.Position["cropped"]>[number]} Side */
/**
 * @typedef {object} Position
 * @property {string[]} board
 * @property {number | null} mines Null where `density` is given.
 * @property {number | null} density
 * @property {Side[]} cropped
 * @property {boolean} trust_flags
 */

/** About that of an expert board. */
const USUAL_DENSITY = 0.2;
export const DEMO = { board: ["1######2", "1#######"], mines: 3 };

/** @type {Position} */
export let position = complete(DEMO);
const events = new EventTarget();

/** @param {Partial<Position> & { board: string[] }} given @returns {Position} */
function complete({ board, mines = null, density, cropped = [], trust_flags = false }) {
  // A total says nothing about a part of a board.
  const total = cropped.length ? null : mines;
  return {
    board,
    mines: total,
    density: total === null ? (density ?? USUAL_DENSITY) : null,
    cropped,
    trust_flags,
  };
}

/** @param {Partial<Position>} changes */
export function edit(changes) {
  position = complete({ ...position, ...changes });
  events.dispatchEvent(new Event("edit"));
}

/**
 * Takes another position. Nothing of the last one stays: its total would prove wrong things.
 * @param {Parameters<typeof complete>[0]} given
 */
export function load(given) {
  events.dispatchEvent(new Event("load"));
  edit(complete(given));
}

/** @param {() => void} listener */
export const onEdit = (listener) => events.addEventListener("edit", listener);

/** @param {() => void} listener */
export const onLoad = (listener) => events.addEventListener("load", listener);
