// Games. Moves have a file of their own: move-queue.js.

import { newIdempotencyKey } from "./http.js";
import { requestAsPlayer } from "./players.js";

/**
 * A call that creates or changes a game. Its retries share one key, so it happens once.
 * @type {Api.Call}
 */
export const change = (method, route, options) =>
  requestAsPlayer(method, route, { ...options, idempotencyKey: newIdempotencyKey() });

/** @param {string} id */
const about = (id) => ({ path: { game_id: id } });

/** @param {Api.Game} game */
export const isFinished = (game) => game.status !== "ready" && game.status !== "playing";

/** @param {Api.NewGame} settings */
export const createGame = (settings) => change("post", "/v1/games", { json: settings });

/** @param {Api.Query<"/v1/games">} query */
export const listGames = (query) => requestAsPlayer("get", "/v1/games", { query });

/** @param {string} id */
export const getGame = (id) => requestAsPlayer("get", "/v1/games/{game_id}", about(id));

/** @param {string} id */
export const resignGame = (id) => change("post", "/v1/games/{game_id}/resign", about(id));

/**
 * Stops the clock until `resumeGame` or the next move, and makes the game unranked.
 * @param {string} id
 */
export const pauseGame = (id) => change("post", "/v1/games/{game_id}/pause", about(id));

/** @param {string} id */
export const resumeGame = (id) => change("post", "/v1/games/{game_id}/resume", about(id));

/**
 * A POST, because it makes the game unranked.
 * @param {string} id
 */
export const takeHint = (id) => change("post", "/v1/games/{game_id}/hint", about(id));

/** @param {string} id */
export const getReplay = (id) => requestAsPlayer("get", "/v1/games/{game_id}/replay", about(id));

/**
 * The replay as a file that other programs play.
 * @param {string} id
 */
export async function getRawVideo(id) {
  const options = { ...about(id), query: { format: /** @type {const} */ ("rawvf") }, asFile: true };
  const file = await requestAsPlayer("get", "/v1/games/{game_id}/replay", options);
  return /** @type {Blob} */ (/** @type {unknown} */ (file));
}

/** @param {string} id */
export const getReview = (id) => requestAsPlayer("get", "/v1/games/{game_id}/review", about(id));
