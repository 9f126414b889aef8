// The sheet that ends a game: how it went, and what to do next.

import { isFinished } from "../api/games.js";
import { cellsOf } from "../board/cells.js";
import { duration, ending } from "../format.js";
import { byId, showFigures } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { table } from "./table.js";

/** The id of the game whose result is on show. @type {string | null} */
let shown = null;

/** @param {Api.Game} game @returns {Record<string, string | number>} */
function figures({ elapsed_ms: ms, stats }) {
  if (!stats) return { Time: duration(ms) };
  return {
    Time: duration(ms),
    "3BV": `${stats.bbbv_cleared}/${stats.bbbv}`,
    "3BV/s": stats.bbbv_per_second?.toFixed(2) ?? "–",
    Clicks: stats.clicks,
    Efficiency: stats.efficiency === null ? "–" : `${Math.round(stats.efficiency * 100)}%`,
    Flags: stats.flagless ? "None" : "Used",
  };
}

/** @param {Api.Game} game */
function showResult(game) {
  const retry = game.date !== null && game.status !== "won";
  byId("result").dataset.status = game.status;
  byId("result-title").textContent = ending(game.status);
  showFigures("result-stats", figures(game));
  byId("result-note").textContent = retry ? "Clear it on another try to keep your streak." : "";
  byId("play-again").textContent = retry ? "Try again" : "Play again";
  // `stats` is null where there is nothing to review, or where a review would spoil a live board.
  byId("open-review").hidden = !game.stats?.clicks;
  byId("open-review").setAttribute("href", `#review/${game.id}`);
  announce(`${ending(game.status)} Time: ${duration(game.elapsed_ms)}.`);
}

table.on("change", (game) => {
  const finished = isFinished(game) ? game.id : null;
  if (finished === shown) return;
  shown = finished;
  byId("result").hidden = !finished;
  if (finished) showResult(game);
  table.grid.reveal(cellsOf(game.board).filter(({ x, y }) => game.board[y][x] === "X"));
  if (game.status === "won") dispatchEvent(new Event("won"));
});
