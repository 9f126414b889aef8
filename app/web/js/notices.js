// Messages that belong to no page.

import { byId } from "./dom.js";

const NOTICE_MS = 7000;
let timeout;

/** Shows a message for a few seconds. */
export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(timeout);
  timeout = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
}

/** Tells a screen reader what others can see for themselves. */
export function announce(text) {
  byId("announcement").textContent = text;
}
