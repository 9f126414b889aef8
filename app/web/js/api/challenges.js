// Challenges: one secret board for all who have its link. With `starts_at`, it is a race.

import { change } from "./games.js";
import { request, urlOf } from "./http.js";
import { requestAsPlayer } from "./players.js";

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 15_000];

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

/** @param {string} id */
export const closeChallenge = (id) =>
  change("post", "/v1/challenges/{challenge_id}/close", about(id));

/**
 * Joins the one next challenge, and makes it if nobody has. Only then does `starts_at` count.
 * @param {string} id @param {string | null} starts_at
 */
export const joinRematch = (id, starts_at) =>
  change("post", "/v1/challenges/{challenge_id}/rematch", { ...about(id), json: { starts_at } });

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
  let pauseMs = FIRST_PAUSE_MS;

  // EventSource reconnects after a broken link, but gives up for good after a 429 or a 503.
  function connectLater() {
    stream?.close();
    // The jitter keeps a whole lobby from coming back at the same moment.
    timer = setTimeout(connect, pauseMs * (1 - Math.random() / 2));
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
  }

  function connect() {
    stream?.close();
    clearTimeout(timer);
    // A browser has only a few connections to a server, so a hidden tab gives its one back.
    if (stop.aborted || document.hidden) return;
    stream = new EventSource(urlOf("/v1/challenges/{challenge_id}/events", about(id)));
    stream.addEventListener("standings", ({ data }) => {
      pauseMs = FIRST_PAUSE_MS;
      listener(JSON.parse(data));
    });
    stream.addEventListener("error", connectLater);
  }

  document.addEventListener("visibilitychange", connect, { signal: stop });
  // A stream that was opened on another network may never report that it is dead.
  addEventListener("online", connect, { signal: stop });
  stop.addEventListener("abort", connect);
  connect();
}
