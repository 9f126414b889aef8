// The player's name and record.

import { getMyStats, knownPlayer, rename } from "../api/players.js";
import { count, duration, words } from "../format.js";
import { byId, field, showFigures, tableRow } from "../ui/dom.js";
import { onSubmit } from "../ui/events.js";
import { notify } from "../ui/notices.js";
import { showGames } from "./games.js";
import { onPlayerChanged } from "./identity.js";
import { showName } from "./naming.js";
import { showRecords } from "./records.js";

import "./account.js";

/**
 * These counts take in seeded and retried games, so the win rate is left to the records.
 * @param {Api.ModeStats} stats
 */
function recordRow({ mode, started, won, best_ms: best, mean_ms: mean }) {
  return tableRow(words(mode), String(started), String(won), duration(best), duration(mean));
}

/** @param {Api.PlayerStats} stats */
function showRecord({ games_won: counted, streak, modes }) {
  const wins = modes.reduce((sum, { won }) => sum + won, 0);
  showFigures("totals", {
    Wins: wins.toLocaleString(),
    "Daily streak": count(streak.current, "day"),
    "Best streak": count(streak.best, "day"),
  });
  byId("counted-wins").hidden = counted === wins;
  byId("counted-wins").textContent =
    `The “Most wins” leaderboard counts ${counted.toLocaleString()} of them. It takes wins at the three sizes and one for each day’s board, but no challenge, custom or seeded game.`;
  byId("record").replaceChildren(...modes.map(recordRow));
  byId("record-table").hidden = modes.length === 0;
  byId("no-record").hidden = modes.length > 0;
}

/** @param {Api.Player | null} player */
async function showProfile(player) {
  for (const card of ["record", "bests", "games", "code", "data"])
    byId(`${card}-card`).hidden = !player;
  if (!player) return;
  showName(field("name"), player);
  await Promise.all([getMyStats().then(showRecord), showRecords(), showGames()]);
}

export async function openProfile() {
  byId("recovery-code").hidden = true;
  await showProfile(await knownPlayer());
}

onSubmit("rename", async () => {
  await rename(field("name").value);
  notify("Your name is saved.");
});

onPlayerChanged((player) => byId("profile-page").hidden || showProfile(player));
