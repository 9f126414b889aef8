// Listeners that several pages need.

import { ApiError, orRefusal } from "../api/http.js";
import { inPlayersWords } from "../problems.js";
import { byId } from "./dom.js";

/**
 * Whether a key or a paste is for the page, not a field or a dialog.
 * @param {Event} event @param {string} page
 */
export function isForPage(event, page) {
  if (byId(page).hidden || document.querySelector("dialog[open]")) return false;
  if (event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey || event.altKey))
    return false;
  const fields = "input:not([type=checkbox]), textarea, select";
  return !(event.target instanceof Element && event.target.matches(fields));
}

/**
 * The key in lower case. A letter of another alphabet gives the Latin letter of its place on the
 * keyboard, so that shortcuts work on a Cyrillic or Greek layout too.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const isForeign = /^[^ -~]$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

/** @param {HTMLElement} node @param {() => Promise<unknown>} action */
async function unlessBusy(node, action) {
  if (node.ariaBusy === "true") return;
  node.ariaBusy = "true";
  await action().finally(() => {
    node.ariaBusy = "false";
  });
}

/**
 * Ignores further clicks until `action` has finished.
 * @param {string} id @param {() => Promise<unknown>} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => unlessBusy(byId(id), action));
}

/**
 * Likewise for a form, whose `.error` shows a refusal, or a string that `action` returns.
 * @param {string} id @param {() => Promise<unknown>} action
 */
export function onSubmit(id, action) {
  const form = byId(id);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    unlessBusy(form, async () => {
      const answer = await orRefusal(action());
      const words = answer instanceof ApiError ? inPlayersWords(answer) : answer;
      form.querySelector(".error")?.replaceChildren(typeof words === "string" ? words : "");
    });
  });
}

/**
 * For when the visitor comes back to this tab, or the network does.
 * @param {() => void} listener
 */
export function onReturn(listener) {
  for (const type of ["visibilitychange", "focus", "online"]) {
    addEventListener(type, () => document.hidden || listener());
  }
}
