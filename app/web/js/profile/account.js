// Keeping a player: the recovery code, moving to another device, export and erasing.

import { listGames } from "../api/games.js";
import { ApiError, orRefusal } from "../api/http.js";
import { eraseMe, exportMyData, knownPlayer, newRecoveryCode, recover } from "../api/players.js";
import { count } from "../format.js";
import { confirmed } from "../ui/dialogs.js";
import { byId, download, field } from "../ui/dom.js";
import { onClick, onSubmit } from "../ui/events.js";

onClick("new-code", async () => {
  // Only a code's hash is stored, and it may have been made on any device, so this always asks.
  const text = "If you already have a code, it will stop working. Only the new one will count.";
  if (!(await confirmed({ title: "Make a new code?", text, yes: "Make it" }))) return;
  byId("code").textContent = (await newRecoveryCode()).code;
  byId("recovery-code").hidden = false;
});

async function mayReplacePlayer() {
  const player = await knownPlayer();
  if (!player) return true;
  const { items, next_cursor: more } = await listGames({ status: ["playing"], limit: 100 });
  const unfinished = `${more ? "over " : ""}${count(items.length, "unfinished game")}`;
  // These marks keep a right-to-left name from reordering the sentence.
  const who = `\u2068${player.name}\u2069${items.length ? `, who has ${unfinished}` : ""}`;
  return confirmed({
    title: "Leave this player?",
    text: `This device now plays as ${who}. Without that player’s own recovery code, you cannot get back to their games, times and streak.`,
    yes: "Switch player",
  });
}

onSubmit("recover", async () => {
  if (!(await mayReplacePlayer())) return;
  const answer = await orRefusal(recover(field("recover-code").value), "unauthorized");
  if (answer instanceof ApiError)
    return "No player has that code. Check it, and use the newest one.";
  // Every page holds something of the old player, so all start afresh.
  location.reload();
});

onClick("export", async () => download(await exportMyData(), "minesweeper.jsonl"));

onClick("erase", async () => {
  const text = "Your name, games, times and streak are deleted for good, on every device.";
  if (!(await confirmed({ title: "Erase your player?", text, yes: "Erase everything" }))) return;
  await eraseMe();
  location.reload();
});
