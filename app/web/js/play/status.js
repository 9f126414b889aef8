// Says what the game is and whether it is ranked, and lets the player pause it or give it up.

import { pauseGame, resignGame } from "../api/games.js";
import { gameTitle, sizeOf } from "../format.js";
import { confirmed } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { notify } from "../ui/notices.js";
import { mayUnrank, ranking } from "./ranking.js";
import { table } from "./table.js";

/** @param {Api.Game} game */
const canPause = (game) => game.status === "playing" && !game.paused;

table.on("change", (game) => {
  const attempt = game.attempt && game.attempt > 1 ? ` · Attempt ${game.attempt}` : "";
  byId("game-title").textContent = gameTitle(game);
  byId("game-facts").textContent = `${sizeOf(game)}${attempt}\n${ranking(game)}`;
  byId("resign").hidden = game.status !== "playing";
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

onClick("resign", async () => {
  const queue = await table.settled();
  if (!queue) return;
  const text = "This is your only ranked attempt at this board.";
  const isOnlyChance = queue.game.ranked && queue.game.attempt;
  if (isOnlyChance && !(await confirmed({ title: "Give up?", text, yes: "Give up" }))) return;
  queue.accept(await resignGame(queue.game.id));
});
