// Shows the page that the address names, such as #daily or #game/<id>, or why it cannot be shown.

import { ApiError } from "./api/http.js";
import { inPlayersWords } from "./problems.js";
import { closeDialogs } from "./ui/dialogs.js";
import { byId } from "./ui/dom.js";

/**
 * @typedef {object} Route
 * @property {string} page The id of its section.
 * @property {string} title
 * @property {string} [link] The link in the masthead that stands for it.
 * @property {(argument: string, left: AbortSignal) => unknown} open Fills the page. `argument`
 *   follows the slash in the address, and `left` is aborted when the visitor goes elsewhere.
 */

/** @type {Map<string, Route>} */
let routes;
let visit = new AbortController();

/** @param {Record<string, Route>} table An address that it lacks opens `play`. */
export function startRouter(table) {
  routes = new Map(Object.entries(table));
  addEventListener("hashchange", showPage);
  byId("retry-page").addEventListener("click", showPage);
  addEventListener("online", () => byId("failure").hidden || showPage());
  addEventListener("click", ({ target }) => {
    // A link to the address on show changes no hash, but still asks for fresh content.
    if (target instanceof Element && target.closest("a")?.href === location.href) showPage();
  });
  showPage();
}

/** @param {string} hash */
export function go(hash) {
  if (location.hash !== hash) history.pushState(null, "", hash);
  return showPage();
}

/** Aborted when the visitor leaves the page that is now on show. */
export const whenLeft = () => visit.signal;

/**
 * The whole address of one of the client's pages, to give to someone else.
 * @param {string} hash
 */
export const linkTo = (hash) => new URL(hash, location.href).href;

async function showPage() {
  visit.abort();
  visit = new AbortController();
  const left = visit.signal;
  const [name, ...rest] = location.hash.slice(1).split("/");
  const route = /** @type {Route} */ (routes.get(name) ?? routes.get("play"));
  const main = byId("main");
  // What a page held when it was last seen stays out of sight until it has been filled again.
  main.ariaBusy = String(Boolean(byId(route.page).hidden) || main.ariaBusy === "true");
  // A dialog belongs to the page that opened it, and must not cover a race that starts.
  closeDialogs();
  showSection(route.page);
  document.title = `${route.title} · Minesweeper`;
  for (const link of byId("masthead").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === route.link ? "page" : null;
  }
  try {
    await route.open(rest.join("/"), left);
  } catch (error) {
    if (left.aborted) return;
    if (!(error instanceof ApiError)) throw error;
    byId("failure-text").textContent = inPlayersWords(error);
    byId("retry-page").hidden = error.code === "not_found";
    showSection("failure");
  } finally {
    if (!left.aborted) main.ariaBusy = "false";
  }
}

/** @param {string} id */
function showSection(id) {
  if (byId(id).hidden) scrollTo(0, 0);
  for (const section of document.querySelectorAll("main > section")) {
    section.toggleAttribute("hidden", section.id !== id);
  }
}
