// While a challenge is on the table, shows how the others are doing.

import { watchStandings } from "../api/challenges.js";
import { ApiError, orRefusal } from "../api/http.js";
import { knownPlayer } from "../api/players.js";
import { followingRematch } from "../challenges/inviting.js";
import { showStandings, stateOf } from "../challenges/standings.js";
import { ordinal } from "../format.js";
import { whenLeft } from "../router.js";
import { byId, nameOf } from "../ui/dom.js";
import { table } from "./table.js";

let watching = new AbortController();

/**
 * One line under the board, for a screen that has no room beside it.
 * @param {Api.Standing[]} standings @param {string} [ownId]
 */
function showSummary(standings, ownId) {
  const place = standings.findIndex(({ player }) => player.id === ownId) + 1;
  const rival = standings.find(({ player, status }) => status && player.id !== ownId);
  byId("rivals-line").replaceChildren(
    ...(rival
      ? [
          `You are ${ordinal(place)} of ${standings.length} · `,
          nameOf(rival.player),
          `: ${stateOf(rival)}`,
        ]
      : ["Nobody else has started yet."]),
  );
}

table.on("game", async ({ challenge_id: id }) => {
  watching.abort();
  watching = new AbortController();
  const stop = AbortSignal.any([watching.signal, whenLeft()]);
  byId("rivals").hidden = byId("rivals-line").hidden = !id;
  if (!id) return;
  byId("rivals-list").replaceChildren();
  byId("rivals-line").textContent = "Looking for the others…";
  byId("to-challenge").setAttribute("href", `#challenge/${id}`);

  const me = await orRefusal(knownPlayer());
  const ownId = me instanceof ApiError ? undefined : me?.id;
  const followRematch = followingRematch(id, () => ownId);
  let closesAt = "";
  const show = (/** @type {Api.Standings} */ standings) => {
    showStandings("rivals-list", standings.items, ownId);
    showSummary(standings.items, ownId);
    followRematch(standings);
    // Closing early gives a finished game its statistics and its review.
    if (closesAt && closesAt !== standings.closes_at) table.queue?.catchUp();
    closesAt = standings.closes_at;
  };
  watchStandings(id, show, stop);
});
