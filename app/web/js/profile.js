// The player's name and record.

import { ApiError, orRefusal } from "./api/http.js";
import { getMe, getMyStats, hasPlayer, rename } from "./api/players.js";
import { duration, words } from "./format.js";
import { byId, field, tableRow } from "./ui/dom.js";
import { onSubmit } from "./ui/events.js";
import { notify } from "./ui/notices.js";

async function showName() {
  const player = await orRefusal(getMe());
  if (!(player instanceof ApiError)) byId("player-name").textContent = player.name;
}

export async function openProfile() {
  const [player, { modes }] = await Promise.all([getMe(), getMyStats()]);
  field("name").value = player.name;
  byId("record").replaceChildren(
    ...modes.map(({ mode, played, won, best_ms: best }) =>
      tableRow(words(mode), String(played), String(won), duration(best)),
    ),
  );
}

onSubmit("rename", async () => {
  await rename(field("name").value);
  notify("Your name is saved.");
});

addEventListener("player", showName);
// Someone who only looks at a link or uses the solver is never signed up.
if (hasPlayer()) showName();
