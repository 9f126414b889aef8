// The player's records at the three sizes, and their progress day by day.

import { inOwnZone } from "./http.js";
import { requestAsPlayer } from "./players.js";

export const getMyRecords = () =>
  requestAsPlayer("get", "/v1/players/{player_id}/records", { path: { player_id: "me" } });

/** @param {Api.Query<"/v1/players/me/history">} query */
export const getMyHistory = (query) =>
  inOwnZone((zone) =>
    requestAsPlayer("get", "/v1/players/me/history", { query: { ...query, ...zone } }),
  );
