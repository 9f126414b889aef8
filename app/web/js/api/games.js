// Games. Moves have a file of their own: move-queue.js.

import { newIdempotencyKey } from "./http.js";
import { requestAsPlayer } from "./players.js";

const path = (id) => `games/${encodeURIComponent(id)}`;

/** A POST that creates or changes a game. Its retries share one key, so it happens once. */
export function change(route, json) {
  return requestAsPlayer("POST", route, { json, idempotencyKey: newIdempotencyKey() });
}

export const isFinished = (game) => game.status !== "ready" && game.status !== "playing";

/** `settings` is, for example, `{ mode: "expert", no_guess: true }`. */
export const createGame = (settings) => change("games", settings);

/** `query` takes `status`, `mode`, `limit` and the `cursor` that the previous page gave. */
export const listGames = (query) => requestAsPlayer("GET", "games", { query });

export const getGame = (id) => requestAsPlayer("GET", path(id));

export const resignGame = (id) => change(`${path(id)}/resign`);

/** A POST, because it makes the game unranked. */
export const takeHint = (id) => change(`${path(id)}/hint`);

export const getReplay = (id) => requestAsPlayer("GET", `${path(id)}/replay`);

export const getReview = (id) => requestAsPlayer("GET", `${path(id)}/review`);
