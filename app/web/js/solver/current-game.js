// Brings the game in play to the solver, and makes a game of the solver's position.

import { isFinished, takeHint } from "../api/games.js";
import { practise } from "../learn/practice.js";
import { findLastGame } from "../play/lobby.js";
import { mayUnrank } from "../play/ranking.js";
import { table } from "../play/table.js";
import { onClick } from "../ui/events.js";
import { notify } from "../ui/notices.js";
import { load, position } from "./position.js";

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

onClick("play-position", async () => {
  const { board, mines, uncertain } = position;
  if (uncertain.length) return notify("Check the cells marked “?” first.");
  if (mines === null) return notify("To play a board, it must be whole and have a total of mines.");
  await practise({ opening: board, mines });
});
