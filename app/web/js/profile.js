// The player's name and record.

import { getMe, getMyStats, rename } from "./api/players.js";
import { byId, onClickAlone, tableRow } from "./dom.js";
import { duration, words } from "./format.js";

export async function showPlayer() {
  byId("player-name").textContent = (await getMe()).name;
}

onClickAlone(byId("open-profile"), async () => {
  const [player, { modes }] = await Promise.all([getMe(), getMyStats()]);
  byId("name").value = player.name;
  byId("rename-error").textContent = "";
  byId("record").replaceChildren(
    ...modes.map(({ mode, played, won, best_ms: best }) =>
      tableRow(words(mode), played, won, duration(best)),
    ),
  );
  byId("profile").showModal();
});

byId("rename").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    byId("player-name").textContent = (await rename(byId("name").value)).name;
    byId("profile").close();
    dispatchEvent(new Event("renamed"));
  } catch (error) {
    // A field error lists, in `errors`, what is wrong with each field.
    byId("rename-error").textContent = error.problem?.errors?.[0]?.message ?? error.message;
  }
});
