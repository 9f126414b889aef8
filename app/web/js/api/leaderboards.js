// Leaderboards. A date's has a route of its own, and the same shape as the others.

import { request } from "./http.js";
import { requestAsPlayer } from "./players.js";

/** @typedef {Api.paths["/v1/leaderboards/{name}"]["get"]["parameters"]["path"]} Named */
/** @typedef {Named | { date: string }} Leaderboard */

/**
 * Needs no token.
 * @param {Leaderboard} path @param {Api.Query<"/v1/leaderboards/{name}">} query
 */
export const getLeaders = (path, query) =>
  "date" in path
    ? request("get", "/v1/daily/{date}/leaderboard", { path, query })
    : request("get", "/v1/leaderboards/{name}", { path, query });

/**
 * The player's entry, or null, and the entries around it.
 * @param {Leaderboard} path @param {Api.Query<"/v1/leaderboards/{name}/me">} query
 */
export const getOwnPlace = (path, query) =>
  "date" in path
    ? requestAsPlayer("get", "/v1/daily/{date}/leaderboard/me", { path, query })
    : requestAsPlayer("get", "/v1/leaderboards/{name}/me", { path, query });
