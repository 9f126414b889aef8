// Leaderboards. A date's has a path of its own, and the same shape as the others.

import { request } from "./http.js";
import { requestAsPlayer } from "./players.js";

const path = ({ name, date }) => (date ? `daily/${date}/leaderboard` : `leaderboards/${name}`);

/** `leaderboard` is `{ name }` or `{ date }`. Needs no token. */
export function getLeaders(leaderboard, kind, cursor) {
  return request("GET", path(leaderboard), { query: { kind, cursor } });
}

/** `{ entry, items }`: the player's place, or null, and the players around it. */
export const getOwnPlace = (leaderboard) => requestAsPlayer("GET", `${path(leaderboard)}/me`);
