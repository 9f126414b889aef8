// A position in the address, such as #solver/size=4x2&mines=3&board=1HH2-1HHH, so that a link
// holds it. The size comes first and the board last, so a link that was cut short never fits.

import { SIDES } from "./position.js";

const MAX_SIDE = 200;

/** @param {string[]} board */
const sizeOf = (board) => `${board[0].length}x${board.length}`;

/** @param {import("./position.js").Position} position */
export function hashOf({ board, mines, density, cropped, trust_flags: trust, uncertain }) {
  const fields = new URLSearchParams({ size: sizeOf(board) });
  if (mines === null) {
    fields.set("density", String(density));
    fields.set("cropped", cropped.join("-") || "none");
  } else {
    fields.set("mines", String(mines));
  }
  if (trust) fields.set("flags", "trusted");
  if (uncertain.length) fields.set("uncertain", uncertain.map(({ x, y }) => `${x}.${y}`).join("-"));
  // An address can hold only one #, so H stands for a covered cell.
  fields.set("board", board.join("-").replaceAll("#", "H"));
  return `#solver/${fields}`;
}

/**
 * Null for a damaged link.
 * @param {string} text What follows `#solver/`. @returns {import("./position.js").Given | null}
 */
export function positionIn(text) {
  const fields = new URLSearchParams(text);
  const board = (fields.get("board") ?? "").replaceAll("H", "#").split("-");
  const isBoard = board.every((row) => /^[0-8#F]+$/.test(row) && row.length === board[0].length);
  const isCut = fields.has("size") && fields.get("size") !== sizeOf(board);
  if (!isBoard || isCut || Math.max(board.length, board[0].length) > MAX_SIDE) return null;

  const mines = /^\d+$/.test(fields.get("mines") ?? "") ? Number(fields.get("mines")) : null;
  const density = Number(fields.get("density"));
  if (mines === null && !(density > 0 && density < 1)) return null;

  const sides = fields.get("cropped");
  const uncertain = (fields.get("uncertain") ?? "").matchAll(/(\d+)\.(\d+)/g);
  return {
    board,
    ...(mines === null ? { density } : { mines }),
    cropped: sides ? SIDES.filter((side) => sides.includes(side)) : undefined,
    trust_flags: fields.get("flags") === "trusted",
    uncertain: Array.from(uncertain, ([, x, y]) => ({ x: Number(x), y: Number(y) })),
  };
}
