// The API's values, as people read them.

/**
 * The API sends exactly 0 or 1 only for what is proven, so rounding must not claim as much.
 * @param {number} probability
 */
export function percent(probability) {
  const rounded = Math.round(probability * 100);
  if (rounded === 0 && probability > 0) return "<1%";
  if (rounded === 100 && probability < 1) return ">99%";
  return `${rounded}%`;
}

/**
 * 65432 → "1:05"
 * @param {number} ms
 */
export function clock(ms) {
  const pad = (/** @type {number} */ number) => String(number).padStart(2, "0");
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${pad(minutes % 60)}` : minutes}:${pad(seconds % 60)}`;
}

/**
 * 5432 → "5.43 s", 65432 → "1:05.43", null → "–"
 * @param {number | null} ms
 */
export function duration(ms) {
  if (ms === null) return "–";
  const hundredths = String(Math.floor((ms % 1000) / 10)).padStart(2, "0");
  return ms < 60_000 ? `${Math.floor(ms / 1000)}.${hundredths} s` : `${clock(ms)}.${hundredths}`;
}

/** @param {number | null} bbbvPerSecond */
export const speed = (bbbvPerSecond) => bbbvPerSecond?.toFixed(2) ?? "–";

/** @param {number | null} ratio */
export const efficiency = (ratio) => (ratio === null ? "–" : `${Math.round(ratio * 100)}%`);

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * Makes any value of an open set readable: "best_guess" → "Best guess".
 * @param {string} name
 */
export function words(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/**
 * Mends sentences that now begin with a phrase that was put in.
 * @param {string} text
 */
export const capitalised = (text) => text.replace(/(^|\. )the /g, "$1The ");

/**
 * A daily's date is a day of the calendar, not an instant: no time zone may shift it.
 * @param {string} date @param {Intl.DateTimeFormatOptions} options
 */
export function calendarDay(date, options = { month: "long", day: "numeric" }) {
  return new Date(date).toLocaleDateString(undefined, { ...options, timeZone: "UTC" });
}

/** @param {string} instant */
export function moment(instant) {
  return new Date(instant).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * People count rows and columns from 1.
 * @param {Api.Cell} cell
 */
export const placeOf = ({ x, y }) => `row ${y + 1}, column ${x + 1}`;

/** @param {{ width: number, height: number, mines: number }} size */
export const sizeOf = ({ width, height, mines }) =>
  `${width} × ${height} · ${count(mines, "mine")}`;

/** @param {{ mode: string, date: string | null }} game */
export function gameTitle(game) {
  return game.date ? `Daily board, ${calendarDay(game.date)}` : words(game.mode);
}

/** @param {Api.Status} status */
export function statusName(status) {
  if (status === "won") return "Cleared";
  return status === "lost" ? "Hit a mine" : "Gave up";
}

/**
 * 12 → "12th"
 * @param {number} number
 */
export function ordinal(number) {
  /** @type {Record<string, string>} */
  const suffixes = { one: "st", two: "nd", few: "rd" };
  const kind = new Intl.PluralRules("en", { type: "ordinal" }).select(number);
  return number.toLocaleString() + (suffixes[kind] ?? "th");
}

/**
 * How fast and how sparingly a game was played, as labelled figures.
 * @param {Api.GameStats} stats
 */
export const paceOf = (stats) => ({
  "3BV/s": speed(stats.bbbv_per_second),
  Clicks: stats.total_clicks,
  Efficiency: efficiency(stats.efficiency),
});
