// Says what the game is and whether it is ranked, and lets the player pause it or give it up.

import { isFinished, pauseGame, resignGame, resumeGame } from "../api/games.js";
import { ApiError, orRefusal } from "../api/http.js";
import { gameTitle, sizeOf } from "../format.js";
import { confirmed } from "../ui/dialogs.js";
import { byId, showText } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { announce } from "../ui/notices.js";
import { mayUnrank, ranking } from "./ranking.js";
import { table } from "./table.js";

table.on("change", (game) => {
  const attempt = game.attempt && game.attempt > 1 ? ` · Attempt ${game.attempt}` : "";
  showText("game-title", gameTitle(game));
  showText("game-facts", `${sizeOf(game)}${attempt}\n${ranking(game)}`);
  byId("resign").hidden = game.status !== "playing";
  byId("show-result").hidden = !isFinished(game);
  byId("clock").className = game.paused ? "gauge icon-pause" : "gauge icon-clock";
  showText("pause", game.paused ? "Resume" : "Pause");
  byId("pause").className = game.paused ? "icon-resume primary" : "icon-pause";
  // Not `disabled`, which would drop the keyboard's focus.
  byId("pause").ariaDisabled = String(game.status !== "playing" && !game.paused);
});

onClick("pause", async () => {
  const wantsResume = table.game?.paused;
  const queue = await table.settled();
  if (!queue) return;
  const { game } = queue;
  if (wantsResume) {
    queue.accept(await resumeGame(game.id));
  } else if (game.status === "playing" && (await mayUnrank(game, "Pausing", "Pause"))) {
    queue.accept(await pauseGame(game.id));
    announce("Paused.");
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
