// Says what the game is and whether it is ranked, and lets the player pause it or give it up.

import { isFinished, pauseGame, resignGame } from "../api/games.js";
import { ApiError, orRefusal } from "../api/http.js";
import { gameTitle, sizeOf } from "../format.js";
import { confirmed } from "../ui/dialogs.js";
import { byId, showText } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { notify } from "../ui/notices.js";
import { mayUnrank, ranking } from "./ranking.js";
import { table } from "./table.js";

/** @param {Api.Game} game */
const canPause = (game) => game.status === "playing" && !game.paused;

table.on("change", (game) => {
  const attempt = game.attempt && game.attempt > 1 ? ` · Attempt ${game.attempt}` : "";
  showText("game-title", gameTitle(game));
  showText("game-facts", `${sizeOf(game)}${attempt}\n${ranking(game)}`);
  byId("resign").hidden = game.status !== "playing";
  byId("show-result").hidden = !isFinished(game);
  byId("clock").className = game.paused ? "gauge icon-pause" : "gauge icon-clock";
  // Not `disabled`, which would drop the keyboard's focus.
  byId("pause").ariaDisabled = String(!canPause(game));
});

onClick("pause", async () => {
  const queue = await table.settled();
  if (queue && canPause(queue.game) && (await mayUnrank(queue.game, "Pausing", "Pause"))) {
    queue.accept(await pauseGame(queue.game.id));
    notify("Paused. Your next move restarts the clock.");
  }
});

/**
 * Asks, and then resigns. Resolves to whether the game is over.
 * @param {Api.Game} game
 */
export async function giveUp(game) {
  const only = game.ranked && game.attempt ? " It is your only ranked attempt at this board." : "";
  const text = `${gameTitle(game)}, ${sizeOf(game)}: this ends the game for good.${only}`;
  if (!(await confirmed({ title: "Give up?", text, yes: "Give up" }))) return false;
  const queue = table.queueOf(game);
  // A move that is still on its way may win the game.
  await queue.flush();
  const answer = await orRefusal(resignGame(game.id), "game_over");
  queue.accept(answer instanceof ApiError ? (answer.problem.game ?? game) : answer);
  return true;
}

onClick("resign", async () => table.game && giveUp(table.game));
