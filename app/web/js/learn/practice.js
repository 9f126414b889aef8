// Practice games, which start from a position and count for nothing.

import { createGame } from "../api/games.js";
import { takeBackLastMove } from "../api/learning.js";
import { makingRoom } from "../play/room.js";
import { table } from "../play/table.js";
import { go, whenLeft } from "../router.js";
import { onClick } from "../ui/events.js";

/** @param {() => Promise<Api.Game>} start */
async function play(start) {
  const left = whenLeft();
  const game = await makingRoom(start);
  if (!left.aborted) await go(`#game/${game.id}`);
}

/**
 * Plays on from `opening`: on `layout`, or on any layout of `mines` that fits.
 * @param {{ opening: string[] } & ({ layout: string[] } | { mines: number })} from
 */
export const practise = (from) => play(() => createGame({ mode: "practice", ...from }));

onClick("take-back", async () => {
  const { game } = table;
  if (game) await play(() => takeBackLastMove(game.id));
});
