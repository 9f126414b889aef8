// The server keeps the time. This only counts on from the `elapsed_ms` of its answers.

import { isFinished } from "../api/games.js";
import { byId } from "../dom.js";
import { clock } from "../format.js";

const TICK_MS = 200;
// By this device's clock, which need not agree with the server's `started_at`.
const starts = new Map();
let interval;

export function showTime(game) {
  const show = (ms) => {
    byId("timer").textContent = clock(ms);
  };
  clearInterval(interval);
  if (game.elapsed_ms === null || isFinished(game)) {
    show(game.elapsed_ms ?? 0);
    return;
  }
  // A late answer makes the start look later than it was, so the earliest estimate is the best.
  const start = Math.min(Date.now() - game.elapsed_ms, starts.get(game.id) ?? Infinity);
  starts.set(game.id, start);
  const tick = () => show(Math.max(0, Date.now() - start));
  interval = setInterval(tick, TICK_MS);
  tick();
}
