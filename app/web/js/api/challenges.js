// Challenges: one secret board for all who have its link. With `starts_at`, it is a race.

import { change } from "./games.js";
import { request, urlOf } from "./http.js";
import { requestAsPlayer } from "./players.js";

const RECONNECT_MS = 3000;

/** @param {string} id */
const about = (id) => ({ path: { challenge_id: id } });

/** @param {Api.NewChallenge} json */
export const createChallenge = (json) => change("post", "/v1/challenges", { json });

/**
 * Those that the player made or joined.
 * @param {string | null} cursor
 */
export const listChallenges = (cursor) =>
  requestAsPlayer("get", "/v1/challenges", { query: { cursor } });

/** @param {string} id */
export const getChallenge = (id) => request("get", "/v1/challenges/{challenge_id}", about(id));

/** @param {string} id */
export const getStandings = (id) =>
  request("get", "/v1/challenges/{challenge_id}/standings", about(id));

/** @param {string} id */
export const joinChallenge = (id) =>
  requestAsPlayer("post", "/v1/challenges/{challenge_id}/players", about(id));

/**
 * Gives the player's unfinished attempt, or else a new one.
 * @param {string} id
 */
export const startChallenge = (id) =>
  change("post", "/v1/challenges/{challenge_id}/games", about(id));

/**
 * Calls `listener` with the standings now and at each change, until `stop` is aborted.
 * Each event is the whole state, so nothing is missed while the stream is closed.
 * @param {string} id @param {(standings: Api.Standings) => void} listener @param {AbortSignal} stop
 */
export function watchStandings(id, listener, stop) {
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;

  function connect() {
    stream?.close();
    clearTimeout(timer);
    // A browser has only a few connections to a server, so a hidden tab gives its one back.
    if (stop.aborted || document.hidden) return;
    stream = new EventSource(urlOf("/v1/challenges/{challenge_id}/events", about(id)));
    stream.addEventListener("standings", ({ data }) => listener(JSON.parse(data)));
    // EventSource reconnects after a broken link, but gives up for good after a refusal.
    stream.addEventListener("error", () => {
      clearTimeout(timer);
      timer = setTimeout(connect, RECONNECT_MS);
    });
  }

  document.addEventListener("visibilitychange", connect, { signal: stop });
  stop.addEventListener("abort", connect);
  connect();
}
