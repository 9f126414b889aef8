// The player's finished games, or those of them that are shared. Each leads to its review.

import { listGames } from "../api/games.js";
import { duration, gameTitle, moment, statusName } from "../format.js";
import { byId, element } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { Segments } from "../ui/segments.js";

const filter = new Segments("game-filters", /** @type {string} */ ("finished"), showGames);
/** @type {string | null} */
let cursor = null;

/** @param {Api.Game} game */
function menuItem(game) {
  const facts = [statusName(game.status), moment(game.finished_at ?? game.updated_at)];
  if (game.share_id) facts.push("Shared");
  const link = element(
    "a",
    // There is no review of a game with no click, or yet of a board that others can still play.
    { href: `#${game.stats?.clicks ? "review" : "game"}/${game.id}` },
    element("strong", {}, gameTitle(game)),
    element("small", {}, duration(game.elapsed_ms)),
    element("span", { className: "muted" }, facts.join(" · ")),
  );
  return element("li", {}, link);
}

/** @param {string | null} after */
async function showPage(after) {
  const wanted = filter.value;
  const page = await listGames({
    status: ["won", "lost", "resigned"],
    shared: wanted === "shared" || undefined,
    limit: 10,
    cursor: after,
  });
  if (wanted !== filter.value) return;
  cursor = page.next_cursor;
  const list = byId("past-games");
  if (!after) list.replaceChildren();
  // A game that was replaced before its first dig was never played.
  const played = page.items.filter((game) => game.status !== "resigned" || game.started_at);
  list.append(...played.map(menuItem));
  byId("more-games").hidden = cursor === null;
  byId("no-games").hidden = list.hasChildNodes() || cursor !== null;
}

export function showGames() {
  return showPage(null);
}

onClick("more-games", () => showPage(cursor));
