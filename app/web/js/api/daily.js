// The daily board. The server says which date it is in the visitor's time zone.

import { change } from "./games.js";
import { inOwnZone, request } from "./http.js";
import { requestAsPlayer } from "./players.js";

export const getToday = () => inOwnZone((query) => request("get", "/v1/daily", { query }));

/** @param {string} date */
export const getDaily = (date) => request("get", "/v1/daily/{date}", { path: { date } });

/**
 * Gives the player's unfinished attempt at that date, or else a new one.
 * @param {string} date
 */
export const startAttempt = (date) =>
  change("post", "/v1/daily/{date}/games", { path: { date }, json: {} });

/** @param {string} from @param {string} to */
export const getCalendar = (from, to) =>
  requestAsPlayer("get", "/v1/players/me/daily", { query: { from, to } });
