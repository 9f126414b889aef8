// The menu of games to resume. The server keeps them, so they outlast the tab.

import { listGames } from "../api/games.js";
import { countCells } from "../board/cells.js";
import { count, gameTitle, moment } from "../format.js";
import { byId, dialog, element } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { giveUp } from "./status.js";

/** @type {string | null} */
let cursor = null;

/** @param {Api.Game} game */
function menuItem(game) {
  const opened = countCells(game.board, "012345678");
  const max = game.width * game.height - game.mines;
  const when = moment(game.updated_at);
  const link = element(
    "a",
    { href: `#game/${game.id}`, onclick: () => dialog("saved").close() },
    element("strong", {}, gameTitle(game)),
    element("progress", { value: opened, max, ariaLabel: "Cleared" }),
    element("span", { className: "muted" }, `${count(game.mines_left, "mine")} left · ${when}`),
  );
  const onclick = async () => {
    if (!(await giveUp(game))) return;
    item.remove();
    dialog("saved").focus();
  };
  const button = element("button", { type: "button", className: "quiet", onclick }, "Give up");
  const item = element("li", {}, link, button);
  return item;
}

/** @param {string | null} after */
async function fetchPage(after) {
  // A `ready` game has not been dug yet, so there is nothing in it to resume.
  const page = await listGames({ status: ["playing"], cursor: after });
  cursor = page.next_cursor;
  byId("more-saved").hidden = cursor === null;
  return page.items.map(menuItem);
}

onClick("open-saved", async () => {
  const items = await fetchPage(null);
  if (!items.length) items.push(element("li", {}, "You have no game in progress."));
  byId("saved-games").replaceChildren(...items);
  dialog("saved").showModal();
});

onClick("more-saved", async () => {
  byId("saved-games").append(...(await fetchPage(cursor)));
});
