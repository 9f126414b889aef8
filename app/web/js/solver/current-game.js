// Brings the game in play to the solver.

import { isFinished, takeHint } from "../api/games.js";
import { findLastGame } from "../play/lobby.js";
import { mayUnrank } from "../play/ranking.js";
import { table } from "../play/table.js";
import { onClick } from "../ui/events.js";
import { notify } from "../ui/notices.js";
import { load } from "./position.js";

onClick("load-game", async () => {
  await table.queue?.flush();
  const game = table.game ?? (await findLastGame());
  if (!game) return notify("There is no game yet. Start one under Play.");
  if (game.ranked && !isFinished(game)) {
    if (!(await mayUnrank(game, "Looking at the solver", "Use the solver"))) return;
    // No server can tell that a solver was consulted, so an honest client owns up.
    const hint = await takeHint(game.id);
    table.queue?.accept(hint.game);
  }
  // An unfinished game is a position as it stands. A lost one must have its mines covered again.
  const board = game.board.map((row) => row.replace(/[X*]/g, "#").replaceAll("W", "F"));
  load({ board, mines: game.mines });
});
