// The daily card: the player's streak, their last seven days, and when the next board comes.

import { getCalendar, getToday } from "../api/daily.js";
import { getMyStats } from "../api/players.js";
import { byId, element, showFigures } from "../dom.js";
import { calendarDay, count } from "../format.js";
import { table } from "./table.js";

const DAY_MS = 86_400_000;
let shownFor = null;

function weekUpTo(date) {
  return [6, 5, 4, 3, 2, 1, 0].map((days) =>
    new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10),
  );
}

function day(date, counted) {
  return element(
    "li",
    { className: counted ? "counted" : "" },
    calendarDay(date, { weekday: "short" }),
    element("span", { className: "unseen" }, counted ? ": cleared" : ": not cleared"),
  );
}

async function showStreak() {
  const today = await getToday();
  const week = weekUpTo(today.date);
  const [{ streak }, calendar] = await Promise.all([getMyStats(), getCalendar(week[0], week[6])]);
  const counted = calendar.items.filter((entry) => entry.counted).map((entry) => entry.date);
  const next = new Date(today.next_at).toLocaleString(undefined, {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  showFigures(byId("streak"), {
    Current: count(streak.current, "day"),
    Best: count(streak.best, "day"),
  });
  byId("week").replaceChildren(...week.map((date) => day(date, counted.includes(date))));
  byId("next-daily").textContent = `The same board for everyone, each day. The next opens ${next}.`;
  byId("play-daily").hidden = counted.includes(today.date) || table.game.date === today.date;
  byId("streak-card").hidden = false;
}

table.addEventListener("change", () => {
  // Only another daily, or clearing this one, changes the card.
  const { date, status } = table.game;
  const state = date ? `${date} ${status === "won"}` : "other";
  if (state !== shownFor) showStreak();
  shownFor = state;
});
