// Keeps this tab true to the device's player, whom another tab or device may rename, replace or
// erase at any time.

import { ApiError, orRefusal } from "../api/http.js";
import { knownPlayer } from "../api/players.js";
import { load, onSavedByAnotherTab } from "../storage.js";
import { byId } from "../ui/dom.js";
import { onReturn } from "../ui/events.js";
import { notify } from "../ui/notices.js";

/** The token of the player whose games and results this tab holds. */
let token = load("token");
let checks = 0;
const events = new EventTarget();
/** @type {Api.Player | null | undefined} */
let player;

/** @param {(player: Api.Player | null) => void} listener */
export function onPlayerChanged(listener) {
  events.addEventListener("change", () => listener(player ?? null));
}

/** Every page holds something of the last player, so the whole client starts again. */
function startAfresh() {
  // A game or its review is closed to any other player.
  if (/^#(game|review)\//.test(location.hash)) history.replaceState(null, "", "#play");
  location.reload();
}

async function check() {
  if (token !== null && token !== load("token")) return startAfresh();
  token = load("token");
  const thisCheck = ++checks;
  const answer = await orRefusal(knownPlayer());
  if (answer instanceof ApiError || thisCheck !== checks) return;
  const isSame = player !== undefined && answer?.id === player?.id && answer?.name === player?.name;
  player = answer;
  byId("player-name").textContent = player?.name ?? "";
  if (!isSame) events.dispatchEvent(new Event("change"));
}

addEventListener("signed-out", () => {
  token = null; // A reload would wipe out the notice.
  notify("This device was signed out. A recovery code brings your player back, unless erased.");
  check();
});
addEventListener("player", check);
onSavedByAnotherTab((key) => key === "token" && check());
// A tab that the browser had frozen has missed those events, and other devices send none.
onReturn(check);
check();
