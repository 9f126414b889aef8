// Puzzles, practice, games played elsewhere, and insights.

import { playedGame } from "./analysis.js";
import { change } from "./games.js";
import { request } from "./http.js";
import { hasPlayer, requestAsPlayer } from "./players.js";

/** @param {Api.WantedPuzzle} json */
export const nextPuzzle = (json) => change("post", "/v1/puzzles/next", { json });

/**
 * Only one from the player's own mistakes needs their token.
 * @param {string} id
 */
export const getPuzzle = (id) =>
  (hasPlayer() ? requestAsPlayer : request)("get", "/v1/puzzles/{puzzle_id}", {
    path: { puzzle_id: id },
  });

/** @param {string} id @param {Api.Cell} cell */
export const answerPuzzle = (id, cell) =>
  change("post", "/v1/puzzles/{puzzle_id}/answers", { path: { puzzle_id: id }, json: { cell } });

/**
 * A practice game from the board as it stood before a game's last move.
 * @param {string} id
 */
export const takeBackLastMove = (id) =>
  change("post", "/v1/games/{game_id}/practice", { path: { game_id: id }, json: {} });

/**
 * Keeps a game that was played elsewhere. The same game sent again is kept once.
 * @param {Parameters<typeof playedGame>[0]} recording
 */
export const importGame = (recording) =>
  change("post", "/v1/games/import", { json: playedGame(recording) });

/** @param {Api.Query<"/v1/players/me/insights">} query */
export const getInsights = (query) => requestAsPlayer("get", "/v1/players/me/insights", { query });
