// The leaderboards' page: the leaders, a page at a time, and the player's own place.

import { getLeaders, getOwnPlace } from "./api/leaderboards.js";
import { hasPlayer } from "./api/players.js";
import { count, duration, efficiency, ordinal, speed } from "./format.js";
import { go } from "./router.js";
import { checkToday } from "./today.js";
import { byId, choice, element, nameOf, tableRow } from "./ui/dom.js";
import { onClick, onReturn } from "./ui/events.js";
import { Segments } from "./ui/segments.js";

/** @typedef {{ heading: string, format: (value: number) => string, how: string }} Measure */
/** @typedef {import("./api/leaderboards.js").Named["name"] | "daily"} Name */
/** @typedef {Awaited<ReturnType<typeof fetchView>>} View */

/** @type {Measure} */
const TIME = { heading: "Time", format: duration, how: "Win a ranked game of this size and rules" };
/** @type {Measure} */
const WINS = {
  heading: "Wins",
  format: (wins) => count(wins, "win"),
  how: "Win a game of this size and rules, with no hint,",
};
const SIZES = ["beginner", "intermediate", "expert"];
const ALL_TIME_ONLY = ["daily", "streak", "win_streak", "mastery"];
/**
 * What an entry's `value` measures, and how to earn one: by `by` at a size, and else by name.
 * @type {Record<string, Measure>}
 */
const MEASURES = {
  time: TIME,
  flagless: { ...TIME, how: `${TIME.how}, with no flag,` },
  speed: { ...TIME, heading: "Speed", format: (value) => `${speed(value / 1000)} 3BV/s` },
  efficiency: { ...TIME, heading: "Efficiency", format: (value) => efficiency(value / 1000) },
  win_streak: { ...WINS, heading: "In a row" },
  mastery: { ...WINS, heading: "In 100 games" },
  daily: { ...TIME, how: "Clear today’s board at the first attempt, with no hint," },
  streak: { heading: "Streak", format: (days) => count(days, "day"), how: "Clear a daily board" },
  wins: {
    heading: "Wins",
    format: (wins) => count(wins, "win"),
    how: "Win a game of a standard size, or a daily board,",
  },
};

const reopen = () => go("#leaderboards");
const names = new Segments("leaderboards", /** @type {Name} */ ("beginner"), reopen);
const kinds = new Segments("kinds", /** @type {Api.Player["kind"]} */ ("human"), reopen);
const periods = new Segments("periods", /** @type {string} */ ("all"), reopen);
/** @type {View} */
let shown;

async function fetchView() {
  const [name, kind] = [names.value, kinds.value];
  const path = name === "daily" ? { date: (await checkToday()).date } : { name };
  const isSize = SIZES.includes(name);
  const measure = isSize ? choice("leaders-by").value : name;
  const hasPeriods = !ALL_TIME_ONLY.includes(measure);
  const variant = isSize ? { rules: choice("leaders-rules").value, by: measure } : {};
  const period = hasPeriods ? periods.value : "all";
  const which = /** @type {Api.Query<"/v1/leaderboards/{name}/me">} */ ({ period, ...variant });
  const query = { kind, ...which };
  byId("periods").hidden = !hasPeriods;
  byId("variants").hidden = !isSize;
  // The visitor is a human, so has no place among the bots.
  const placing = kind === "human" && hasPlayer() ? getOwnPlace(path, which) : null;
  const [page, place] = await Promise.all([getLeaders(path, query), placing]);
  return { path, query, measure: MEASURES[measure], page, place };
}

/** @param {string} _ @param {AbortSignal} left */
export async function openLeaderboards(_, left) {
  byId("places").ariaBusy = "true";
  const view = await fetchView();
  if (!left.aborted) show(view);
}

/** @param {Api.Entry} entry @param {View} view */
function row({ rank, player, value, achieved_at: at }, { place, measure }) {
  const who = element("span", {}, nameOf(player));
  const date = new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });
  const badge = element("span", { className: "rank" }, String(rank));
  const node = tableRow(badge, who, date, measure.format(value));
  node.dataset.rank = String(rank);
  if (player.id === place?.entry?.player.id) {
    node.ariaCurrent = "true";
    who.append(" ", element("span", { className: "badge" }, "You"));
  }
  return node;
}

/** @param {View} view */
function ownPlace({ query, measure, page, place }) {
  if (place?.entry) {
    const rank = `${ordinal(place.entry.rank)} of ${place.total.toLocaleString()}`;
    return `You are ${rank}, with ${measure.format(place.entry.value)}.`;
  }
  const empty = page.total ? `${count(page.total, "player")}. ` : "Nobody is here yet. ";
  return (
    empty + (query.kind === "bot" ? "Bots are ranked apart." : `${measure.how} to take a place.`)
  );
}

/** @param {View} view */
function show(view) {
  shown = view;
  const leaders = view.page.items;
  const below = view.place?.items.filter(({ rank }) => rank > leaders.length) ?? [];
  byId("own-place").textContent = ownPlace(view);
  byId("value-heading").textContent = view.measure.heading;
  byId("leaders").replaceChildren(...leaders.map((entry) => row(entry, view)));
  byId("neighbours").replaceChildren(...below.map((entry) => row(entry, view)));
  byId("neighbours").classList.toggle("apart", below[0]?.rank > leaders.length + 1);
  byId("ranking").hidden = leaders.length === 0;
  byId("more-leaders").hidden = view.page.next_cursor === null;
  byId("places").ariaBusy = "false";
}

onClick("more-leaders", async () => {
  const view = shown;
  const next = await getLeaders(view.path, { ...view.query, cursor: view.page.next_cursor });
  const items = [...view.page.items, ...next.items];
  if (view === shown) show({ ...view, page: { ...next, items } });
});

function refresh() {
  if (!byId("leaderboards-page").hidden) reopen();
}

byId("variants").addEventListener("change", reopen);
onReturn(refresh);
// On a slow link, a winning move may land after the player has come here.
for (const news of ["won", "player", "midnight"]) addEventListener(news, refresh);
