// A player may have only so many unfinished games. At that limit, this offers to give up old ones.

import { listGames, resignGame } from "../api/games.js";
import { ApiError, orRefusal } from "../api/http.js";
import { count } from "../format.js";
import { confirmed } from "../ui/dialogs.js";

const GIVEN_UP_AT_ONCE = 20;

/** The unfinished games that were played longest ago, but for ranked attempts at shared boards. */
async function oldestGames() {
  const games = [];
  let cursor = null;
  do {
    const page = await listGames({ status: ["ready", "playing"], limit: 100, cursor });
    games.push(...page.items.filter((game) => !(game.ranked && game.attempt)));
    cursor = page.next_cursor;
  } while (cursor);
  return games.slice(-Math.min(GIVEN_UP_AT_ONCE, Math.ceil(games.length / 2)));
}

/**
 * Calls `start`, and again if it was refused and the player has agreed to make room.
 * @param {() => Promise<Api.Game>} start
 */
export async function makingRoom(start) {
  const answer = await orRefusal(start(), "too_many_games");
  if (!(answer instanceof ApiError)) return answer;
  const old = await oldestGames();
  const title = "Too many unfinished games";
  const text = `To start another, give up the ${count(old.length, "game")} that you played longest ago.`;
  if (!old.length || !(await confirmed({ title, text, yes: "Give up and start" }))) throw answer;
  for (const { id } of old) await orRefusal(resignGame(id), "game_over");
  return start();
}
