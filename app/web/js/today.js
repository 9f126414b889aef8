// Today's daily board. Fires "midnight" on the window when the date has changed under an open page.

import { getToday } from "./api/daily.js";
import { orRefusal } from "./api/http.js";
import { onReturn } from "./ui/events.js";

// One timer set for midnight would be late on a device that has slept.
const WATCH_MS = 15_000;
/** @type {Api.Daily | null} */
let today = null;

export async function checkToday() {
  const daily = await getToday();
  const changed = today && today.date !== daily.date;
  today = daily;
  if (changed) dispatchEvent(new Event("midnight"));
  return daily;
}

setInterval(() => {
  if (today?.next_at && Date.now() >= Date.parse(today.next_at)) orRefusal(checkToday());
}, WATCH_MS);
// The device may have moved to another time zone, or have a wrong clock.
onReturn(() => today && orRefusal(checkToday()));
