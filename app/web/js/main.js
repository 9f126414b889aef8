// Shows the page that the address names: #play, #daily, #game/<id>, #leaderboards or #solver.

import { ApiError } from "./api/http.js";
import { byId } from "./dom.js";
import { openLeaderboards } from "./leaderboards.js";
import { notify } from "./notices.js";
import { openDaily, openGame, openLastGame } from "./play/lobby.js";
import { showPlayer } from "./profile.js";
import { openSolver } from "./solver/page.js";

// Each of these binds its own part of the game's page.
import "./play/controls.js";
import "./play/hint.js";
import "./play/review.js";
import "./play/saved-games.js";
import "./play/status.js";
import "./play/streak.js";

const ROUTES = new Map([
  ["play", { link: "#play", page: "play-page", open: openLastGame }],
  ["daily", { link: "#daily", page: "play-page", open: openDaily }],
  ["game", { link: "#play", page: "play-page", open: openGame }],
  ["leaderboards", { link: "#leaderboards", page: "leaderboards-page", open: openLeaderboards }],
  ["solver", { link: "#solver", page: "solver-page", open: openSolver }],
]);

function navigate() {
  const [name, id] = location.hash.slice(1).split("/");
  const route = ROUTES.get(name) ?? ROUTES.get("play");
  for (const page of document.querySelectorAll("main > section")) {
    page.hidden = page.id !== route.page;
  }
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === route.link ? "page" : null;
  }
  route.open(id);
}

// Every refusal has a `detail` that says what to change, so one handler can show them all.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof ApiError) {
    event.preventDefault();
    notify(event.reason.message);
  }
});
addEventListener("hashchange", navigate);
byId("open-help").addEventListener("click", () => byId("help").showModal());

navigate();
showPlayer();
