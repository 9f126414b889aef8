// The daily card: the player's streak, their last seven days, and when the next board comes.

import { getCalendar } from "../api/daily.js";
import { ApiError, orRefusal } from "../api/http.js";
import { getMyStats } from "../api/players.js";
import { calendarDay, count } from "../format.js";
import { checkToday } from "../today.js";
import { byId, element, showFigures } from "../ui/dom.js";
import { table } from "./table.js";

const DAY_MS = 86_400_000;
let shownFor = "";

/** @param {string} date */
function weekUpTo(date) {
  return [6, 5, 4, 3, 2, 1, 0].map((days) =>
    new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10),
  );
}

/** @param {string} date @param {boolean} counted */
function day(date, counted) {
  return element(
    "li",
    { className: counted ? "counted" : "" },
    calendarDay(date, { weekday: "short" }),
    element("span", { className: "unseen" }, counted ? ": cleared" : ": not cleared"),
  );
}

async function showStreak() {
  const today = await checkToday();
  const date = table.game?.date;
  // The game on the table stays: it can be finished, and is kept among the saved games.
  byId("new-daily").hidden = !date || date >= today.date;

  const week = weekUpTo(today.date);
  const [{ streak }, calendar] = await Promise.all([getMyStats(), getCalendar(week[0], week[6])]);
  const counted = calendar.items.filter((entry) => entry.counted).map((entry) => entry.date);
  const next = new Date(today.next_at ?? today.closes_at).toLocaleString(undefined, {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  showFigures("streak", { Current: count(streak.current, "day"), Best: count(streak.best, "day") });
  byId("week").replaceChildren(...week.map((date) => day(date, counted.includes(date))));
  byId("next-daily").textContent = `The same board for everyone, each day. The next opens ${next}.`;
  byId("play-daily").hidden = counted.includes(today.date) || date === today.date;
}

async function refresh() {
  // The game matters more than this card, which stays away until it can be filled.
  const failed = (await orRefusal(showStreak())) instanceof ApiError;
  byId("streak-card").hidden = failed;
  if (failed) shownFor = "";
}

table.on("change", ({ date, status }, { stalled }) => {
  // Only another daily, or clearing this one, changes the card.
  const state = date ? `${date} ${status === "won"}` : "other";
  if (state === shownFor || stalled) return;
  shownFor = state;
  byId("new-daily").hidden = true;
  refresh();
});
addEventListener("midnight", () => table.game && refresh());
