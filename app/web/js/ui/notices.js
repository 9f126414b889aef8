// Messages that belong to no page.

import { byId } from "./dom.js";

const NOTICE_MS = 7000;
let timeout = 0;

/**
 * Shows a message for a few seconds.
 * @param {string} text
 */
export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(timeout);
  timeout = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
}

/**
 * Tells a screen reader what others can see for themselves.
 * @param {string} text
 */
export function announce(text) {
  byId("announcement").textContent = text;
}
