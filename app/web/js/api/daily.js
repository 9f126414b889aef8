// The daily board. The server says which date it is in the visitor's time zone.

import { change } from "./games.js";
import { request } from "./http.js";
import { requestAsPlayer } from "./players.js";

export async function getToday() {
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  try {
    return await request("GET", "daily", { query: { tz } });
  } catch (error) {
    if (error.code !== "invalid_request") throw error;
    // Some browsers report a zone that does not exist, such as "Etc/Unknown". UTC will do.
    return request("GET", "daily");
  }
}

/** Gives the player's unfinished attempt at that date, or else a new one. */
export const startAttempt = (date) => change(`daily/${date}/games`, {});

export function getCalendar(from, to) {
  return requestAsPlayer("GET", "players/me/daily", { query: { from, to } });
}
