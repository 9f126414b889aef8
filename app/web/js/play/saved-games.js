// The menu of games to resume. The server keeps them, so they outlast the tab.

import { listGames } from "../api/games.js";
import { countCells } from "../board/cells.js";
import { byId, element, onClickAlone } from "../dom.js";
import { count, gameTitle } from "../format.js";

let cursor = null;

function menuItem(game) {
  const opened = countCells(game.board, "012345678");
  const max = game.width * game.height - game.mines;
  const when = new Date(game.updated_at).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const link = element(
    "a",
    { href: `#game/${game.id}`, onclick: () => byId("saved").close() },
    element("strong", {}, gameTitle(game)),
    element("progress", { value: opened, max, ariaLabel: "Cleared" }),
    element("span", { className: "muted" }, `${count(game.mines_left, "mine")} left · ${when}`),
  );
  return element("li", {}, link);
}

async function fetchPage(after) {
  // A `ready` game has not been dug yet, so there is nothing in it to resume.
  const page = await listGames({ status: "playing", cursor: after });
  cursor = page.next_cursor;
  byId("more-saved").hidden = cursor === null;
  return page.items.map(menuItem);
}

onClickAlone(byId("open-saved"), async () => {
  const items = await fetchPage(null);
  if (!items.length) items.push(element("li", {}, "You have no game in progress."));
  byId("saved-games").replaceChildren(...items);
  byId("saved").showModal();
});

onClickAlone(byId("more-saved"), async () => {
  byId("saved-games").append(...(await fetchPage(cursor)));
});
