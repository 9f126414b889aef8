// Keeping a player: the recovery code, moving to another device, export and erasing.

import { ApiError, orRefusal } from "../api/http.js";
import {
  eraseMe,
  exportMyData,
  getMyStats,
  hasPlayer,
  newRecoveryCode,
  recover,
} from "../api/players.js";
import { onSavedByAnotherTab } from "../storage.js";
import { confirmed } from "../ui/dialogs.js";
import { byId, element, field } from "../ui/dom.js";
import { onClick, onSubmit } from "../ui/events.js";
import { notify } from "../ui/notices.js";

onClick("new-code", async () => {
  byId("code").textContent = (await newRecoveryCode()).code;
  byId("recovery-code").hidden = false;
});

async function mayReplacePlayer() {
  if (!hasPlayer() || (await getMyStats()).modes.length === 0) return true;
  return confirmed({
    title: "Leave this player?",
    text: "This device has games of its own. You can get back to them only with their own recovery code.",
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

onClick("export", async () => {
  const href = URL.createObjectURL(await exportMyData());
  element("a", { href, download: "minesweeper.jsonl" }).click();
  URL.revokeObjectURL(href);
});

onClick("erase", async () => {
  const text = "Your name, games, times and streak are deleted for good, on every device.";
  if (!(await confirmed({ title: "Erase your player?", text, yes: "Erase everything" }))) return;
  await eraseMe();
  location.reload();
});

onSavedByAnotherTab((key, { oldValue }) => key === "token" && oldValue && location.reload());
addEventListener("signed-out", () => {
  notify(
    "This device was signed out, so you are a new player. A recovery code brings the old one back.",
  );
});
