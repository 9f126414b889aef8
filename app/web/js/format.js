// The API's values, as people read them.

/** The API sends exactly 0 or 1 only for what is proven, so rounding must not claim as much. */
export function percent(probability) {
  const rounded = Math.round(probability * 100);
  if (rounded === 0 && probability > 0) return "<1%";
  if (rounded === 100 && probability < 1) return ">99%";
  return `${rounded}%`;
}

/** 65432 → "1:05" */
export function clock(ms) {
  const pad = (number) => String(number).padStart(2, "0");
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${pad(minutes % 60)}` : minutes}:${pad(seconds % 60)}`;
}

/** 5432 → "5.43 s", 65432 → "1:05.43", null → "–" */
export function duration(ms) {
  if (ms === null) return "–";
  const hundredths = String(Math.floor((ms % 1000) / 10)).padStart(2, "0");
  return ms < 60_000 ? `${Math.floor(ms / 1000)}.${hundredths} s` : `${clock(ms)}.${hundredths}`;
}

export function count(number, noun) {
  return `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;
}

/** Makes any value of an open set readable, even one added later: "best_guess" → "Best guess". */
export function words(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** A daily's date is a day of the calendar, not an instant: no time zone may shift it. */
export function calendarDay(date, options = { month: "long", day: "numeric" }) {
  return new Date(date).toLocaleDateString(undefined, { ...options, timeZone: "UTC" });
}

export function gameTitle(game) {
  return game.date ? `Daily board, ${calendarDay(game.date)}` : words(game.mode);
}
