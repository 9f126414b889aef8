// The server keeps the time. This only counts on from the `elapsed_ms` of its answers.

import { isFinished } from "../api/games.js";
import { clock } from "../format.js";
import { byId } from "../ui/dom.js";
import { table } from "./table.js";

const TICK_MS = 200;
/** @type {Api.Game | null} */
let shown = null;
// By this device's clock, which need not agree with the server's `started_at`.
let start = Infinity;
let interval = 0;

/** @param {number} ms */
const show = (ms) => byId("timer").replaceChildren(clock(Math.max(0, ms)));

table.on("change", (game) => {
  if (game === shown) return;
  // Only an unranked game can have been paused, here or on another device, which moves its start.
  if (game.id !== shown?.id || game.unranked_reason) start = Infinity;
  shown = game;
  clearInterval(interval);
  if (game.elapsed_ms === null || game.paused || isFinished(game)) {
    show(game.elapsed_ms ?? 0);
    return;
  }
  // A late answer makes the start look later than it was, so the earliest estimate is the best.
  start = Math.min(start, Date.now() - game.elapsed_ms);
  interval = setInterval(() => show(Date.now() - start), TICK_MS);
  show(Date.now() - start);
});
