// The player's name and record.

import { ApiError, orRefusal } from "../api/http.js";
import { getMyStats, knownPlayer, rename } from "../api/players.js";
import { count, duration, words } from "../format.js";
import { byId, field, showFigures, tableRow } from "../ui/dom.js";
import { onSubmit } from "../ui/events.js";
import { notify } from "../ui/notices.js";

import "./account.js";

async function showName() {
  const player = await orRefusal(knownPlayer());
  if (!(player instanceof ApiError)) byId("player-name").textContent = player?.name ?? "";
}

/**
 * The win rate counts every game begun, so that leaving a bad one does not raise it.
 * @param {Api.ModeStats} stats
 */
function recordRow({ mode, started, won, best_ms: best, mean_ms: mean }) {
  const rate = started ? ` (${Math.round((100 * won) / started)}%)` : "";
  return tableRow(words(mode), String(started), `${won}${rate}`, duration(best), duration(mean));
}

export async function openProfile() {
  const player = await knownPlayer();
  byId("recovery-code").hidden = true;
  for (const id of ["record-card", "code-card", "data-card"]) byId(id).hidden = !player;
  if (!player) return;

  const { games_won: wins, streak, modes } = await getMyStats();
  field("name").value = player.name;
  showFigures("totals", {
    Wins: wins.toLocaleString(),
    "Daily streak": count(streak.current, "day"),
    "Best streak": count(streak.best, "day"),
  });
  byId("record").replaceChildren(...modes.map(recordRow));
  byId("record-table").hidden = modes.length === 0;
  byId("no-record").hidden = modes.length > 0;
}

onSubmit("rename", async () => {
  await rename(field("name").value);
  notify("Your name is saved.");
});

addEventListener("player", showName);
showName();
