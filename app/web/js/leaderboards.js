// The leaderboards page: the leaders, a page at a time, and the player's own place.

import { getToday } from "./api/daily.js";
import { getLeaders, getOwnPlace } from "./api/leaderboards.js";
import { byId, element, onClickAlone, Segments, tableRow } from "./dom.js";
import { count, duration } from "./format.js";

// What an entry's `value` measures, and how to earn one.
const TIME = { heading: "Time", format: duration, how: "Win a ranked game of this size" };
const MEASURES = {
  daily: { ...TIME, how: "Clear today’s board at the first attempt, with no hint," },
  streak: { heading: "Streak", format: (days) => count(days, "day"), how: "Clear a daily board" },
  wins: { heading: "Wins", format: (wins) => count(wins, "win"), how: "Win a game" },
};
const NO_PLACE = { entry: null, items: [] };

const names = new Segments(byId("leaderboards"), "beginner", openLeaderboards);
const kinds = new Segments(byId("kinds"), "human", openLeaderboards);
let shown = null;

export async function openLeaderboards() {
  const view = { name: names.value, kind: kinds.value, leaders: [] };
  shown = view;
  if (view.name === "daily") view.date = (await getToday()).date;
  // The visitor is a human, so has no place among the bots.
  const place = view.kind === "human" ? getOwnPlace(view) : NO_PLACE;
  [view.place] = await Promise.all([place, fetchPage(view)]);
  if (shown === view) draw(view);
}

async function fetchPage(view) {
  const page = await getLeaders(view, view.kind, view.cursor);
  view.leaders.push(...page.items);
  view.cursor = page.next_cursor;
}

function draw({ name, kind, leaders, place, cursor }) {
  const { heading, format, how } = MEASURES[name] ?? TIME;

  function row({ rank, player, value, achieved_at: at }) {
    // <bdi> keeps a right-to-left name from reordering its row.
    const who = element("span", {}, element("bdi", {}, player.name));
    const date = new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });
    const node = tableRow(element("span", { className: "rank" }, rank), who, date, format(value));
    node.dataset.rank = rank;
    if (player.id === place.entry?.player.id) {
      node.ariaCurrent = true;
      who.append(" ", element("span", { className: "badge" }, "You"));
    }
    return node;
  }

  const below = place.items.filter(({ rank }) => rank > leaders.length);
  byId("value-heading").textContent = heading;
  byId("leaders").replaceChildren(...leaders.map(row));
  byId("neighbours").replaceChildren(...below.map(row));
  byId("neighbours").classList.toggle("apart", below[0]?.rank > leaders.length + 1);
  byId("ranking").hidden = leaders.length === 0;
  byId("more-leaders").hidden = cursor === null;

  const empty = leaders.length ? "" : "Nobody is here yet. ";
  const invitation = kind === "bot" ? "Bots are ranked apart." : `${how} to take a place.`;
  byId("own-place").textContent = place.entry
    ? `You are number ${place.entry.rank.toLocaleString()}, with ${format(place.entry.value)}.`
    : empty + invitation;
}

onClickAlone(byId("more-leaders"), async () => {
  const view = shown;
  await fetchPage(view);
  if (shown === view) draw(view);
});

addEventListener("renamed", () => {
  if (!byId("leaderboards-page").hidden) openLeaderboards();
});
