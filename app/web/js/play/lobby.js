// Decides which game is on the table: the last one, a new one, a saved one or the daily.

import { getToday, startAttempt } from "../api/daily.js";
import { createGame, getGame, isFinished, listGames } from "../api/games.js";
import { byId, Segments } from "../dom.js";
import { gameTitle } from "../format.js";
import { announce, notify } from "../notices.js";
import { load, save } from "../storage.js";
import { table } from "./table.js";

const CLASSIC_MODES = ["beginner", "intermediate", "expert"];
const sizes = new Segments(byId("sizes"), null, (mode) => startGame({ mode }));
let latest = null;

/** Shows the game that `finding` gives, unless the player has asked for another meanwhile. */
async function showWhenFound(finding) {
  latest = finding;
  table.changing = true;
  const game = await finding.finally(() => {
    if (latest === finding) table.changing = false;
  });
  if (latest !== finding) return;
  if (!game.date) save("game", game.id);
  if (CLASSIC_MODES.includes(game.mode)) {
    save("settings", { mode: game.mode, no_guess: game.no_guess });
  }
  sizes.value = game.mode;
  byId("no-guess").checked = game.no_guess;
  table.show(game);
  scrollTo(0, 0);
  announce(`${gameTitle(game)}: ${game.mines} mines.`);
}

function newGame() {
  return createGame({ mode: "beginner", ...load("settings") });
}

async function findGame(id) {
  try {
    return await getGame(id);
  } catch (error) {
    if (error.code === "not_found") return null;
    throw error;
  }
}

/** The game that was last played here, dailies aside, or null. */
export function findLastGame() {
  return load("game") ? findGame(load("game")) : null;
}

async function lastOrNewGame() {
  const game = await findLastGame();
  // A finished game stays only while it is on the table, for its review.
  return game && (!isFinished(game) || game.id === table.game?.id) ? game : newGame();
}

async function savedOrLastGame(id) {
  const game = id && (await findGame(id));
  if (!game) notify("That game is not one of yours.");
  return game || lastOrNewGame();
}

async function todaysAttempt() {
  const [{ date }, { items }] = await Promise.all([getToday(), listGames({ mode: "daily" })]);
  // Starting an attempt after a clear would make a second one, so look for the latest first.
  return items.find((game) => game.date === date) ?? startAttempt(date);
}

export const openLastGame = () => showWhenFound(lastOrNewGame());

export const openGame = (id) => showWhenFound(savedOrLastGame(id));

export const openDaily = () => showWhenFound(todaysAttempt());

function startGame(changes) {
  save("settings", { ...load("settings"), ...changes });
  // With no last game, #play makes a new one.
  save("game", null);
  if (location.hash === "#play") openLastGame();
  else location.hash = "#play";
}

byId("new-game").addEventListener("click", () => startGame());
byId("no-guess").addEventListener("change", ({ target }) => {
  startGame({ no_guess: target.checked });
});
byId("play-again").addEventListener("click", () => {
  const { date, status } = table.game;
  if (date && status !== "won") showWhenFound(startAttempt(date));
  else startGame();
});
