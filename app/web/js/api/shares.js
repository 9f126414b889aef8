// A share is a finished game's lasting public link.

import { request } from "./http.js";
import { requestAsPlayer } from "./players.js";

/**
 * Gives the same share each time.
 * @param {string} gameId
 */
export const shareGame = (gameId) =>
  requestAsPlayer("post", "/v1/games/{game_id}/share", { path: { game_id: gameId } });

/** @param {string} gameId */
export const withdrawShare = (gameId) =>
  requestAsPlayer("delete", "/v1/games/{game_id}/share", { path: { game_id: gameId } });

/**
 * Needs no token.
 * @param {string} id
 */
export const getShare = (id) => request("get", "/v1/shares/{share_id}", { path: { share_id: id } });
