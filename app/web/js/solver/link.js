// A position in the address, such as #solver/board=1HH2-1HHH&mines=3, so that a link holds it.

/** @typedef {import("./position.js").Position} Position */

const MAX_SIDE = 200;
/** @type {import("./position.js").Side[]} */
export const SIDES = ["top", "right", "bottom", "left"];

/** @param {Position} position */
export function hashOf({ board, mines, density, cropped, trust_flags: trust }) {
  // An address can hold only one #, so H stands for a covered cell.
  const fields = new URLSearchParams({ board: board.join("-").replaceAll("#", "H") });
  fields.set(mines === null ? "density" : "mines", String(mines ?? density));
  if (cropped.length) fields.set("cropped", cropped.join("-"));
  if (trust) fields.set("flags", "trusted");
  return `#solver/${fields}`;
}

/**
 * Null for a damaged link.
 * @param {string} text What follows `#solver/`. @returns {Position | null}
 */
export function positionIn(text) {
  const fields = new URLSearchParams(text);
  const board = (fields.get("board") ?? "").replaceAll("H", "#").split("-");
  const [mines, density] = ["mines", "density"].map((name) =>
    fields.get(name) ? Number(fields.get(name)) : null,
  );
  const isBoard = board.every((row) => /^[0-8#F]+$/.test(row) && row.length === board[0].length);
  // A link that was cut short has no total, and must not pass for a smaller board.
  const hasAmount =
    mines === null
      ? density !== null && density > 0 && density < 1
      : Number.isInteger(mines) && mines >= 0;
  if (!isBoard || !hasAmount || Math.max(board.length, board[0].length) > MAX_SIDE) return null;
  const cropped = SIDES.filter((side) => fields.get("cropped")?.includes(side));
  return { board, mines, density, cropped, trust_flags: fields.get("flags") === "trusted" };
}
