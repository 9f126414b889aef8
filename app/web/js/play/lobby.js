// Decides which game is on the table: the last one, a new one, a saved one or the daily.

import { startAttempt } from "../api/daily.js";
import { createGame, getGame, listGames, resignGame } from "../api/games.js";
import { ApiError, orRefusal } from "../api/http.js";
import { gameTitle } from "../format.js";
import { go } from "../router.js";
import { load, save } from "../storage.js";
import { checkToday } from "../today.js";
import { byId } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { makingRoom } from "./room.js";
import { table } from "./table.js";

/** The first dig opens a 3 × 3 square, which can hold no mine. */
export const FIRST_DIG_ROOM = 9;
/** @type {Record<string, Api.NewGame["mode"]>} */
const MODES = { "9 9 10": "beginner", "16 16 40": "intermediate", "30 16 99": "expert" };

/** @type {Promise<Api.Game> | null} */
let latest = null;

/**
 * Shows the game, unless the player has asked for another meanwhile.
 * @param {Promise<Api.Game>} finding
 */
async function showWhenFound(finding) {
  latest = finding;
  table.changing = true;
  const game = await finding.finally(() => {
    if (latest === finding) table.changing = false;
  });
  if (latest !== finding) return false;
  // Play does not reopen a daily or a challenge, because each has a page of its own.
  if (!game.attempt) {
    save("game", game.id);
    save("settings", settingsLike(game));
  }
  table.show(game);
  scrollTo(0, 0);
  announce(`${gameTitle(game)}: ${game.mines} mines.`);
  return true;
}

/**
 * What the player last chose for a new game.
 * @returns {Api.NewGame}
 */
const lastSettings = () => ({ mode: "beginner", ...load("settings") });

/**
 * The settings for another game of this one's size and rules.
 * @param {Api.Game} game @returns {Api.NewGame}
 */
function settingsLike({ width, height, mines, no_guess, difficulty, first_dig, date }) {
  // Only a layout from a file can be too crowded to make again.
  if (mines < 1 || mines > width * height - FIRST_DIG_ROOM) return lastSettings();
  const mode = MODES[`${Math.max(width, height)} ${Math.min(width, height)} ${mines}`];
  const size = mode ? { mode } : { mode: /** @type {const} */ ("custom"), width, height, mines };
  // The daily needs no guess, but that was not the player's choice.
  if (date) return { ...size, no_guess: lastSettings().no_guess };
  if (first_dig === "safe") return { ...size, first_dig };
  return { ...size, no_guess, difficulty: /** @type {Api.NewGame["difficulty"]} */ (difficulty) };
}

/** What the controls above the board show. Another tab may have stored other settings since. */
export const currentSettings = () => (table.game ? settingsLike(table.game) : lastSettings());

/** The game that was last played here, shared boards aside, or null. */
export async function findLastGame() {
  const game = load("game") && (await orRefusal(getGame(load("game")), "not_found"));
  return game instanceof ApiError ? null : /** @type {Api.Game | null} */ (game);
}

async function lastOrNewGame() {
  if (table.queue && table.queue.game.id === load("game")) {
    // The game on the table needs no answer first, so it can be played while the link is down.
    table.queue.catchUp();
    return table.queue.game;
  }
  return (await findLastGame()) ?? makingRoom(() => createGame(lastSettings()));
}

/** @param {string} date */
const attemptAt = (date) => makingRoom(() => startAttempt(date));

async function todaysAttempt() {
  const [{ date }, { items }] = await Promise.all([checkToday(), listGames({ mode: "daily" })]);
  // Starting an attempt after a clear would make a second one, so look for the latest first.
  return items.find((game) => game.date === date) ?? attemptAt(date);
}

export const openLastGame = () => showWhenFound(lastOrNewGame());

/** @param {string} id */
export const openGame = (id) => showWhenFound(getGame(id));

export const openDaily = () => showWhenFound(todaysAttempt());

/** @param {Api.NewGame} settings */
export async function startGame(settings) {
  const old = table.queue;
  if (!(await showWhenFound(makingRoom(() => createGame(settings))))) return;
  // An untouched game is not worth keeping.
  if (old?.game.status === "ready" && !old.game.attempt && !old.pending.length) {
    orRefusal(resignGame(old.game.id));
  }
  if (!byId("play-page").hidden && location.hash !== "#play") go("#play");
}

// The game on the table went with its player.
addEventListener("signed-out", () => {
  save("game", null);
  if (table.game && !byId("play-page").hidden) go("#play");
});

byId("new-game").addEventListener("click", () => startGame(currentSettings()));
byId("play-again").addEventListener("click", () => {
  const { game } = table;
  if (game?.challenge_id) go(`#challenge/${game.challenge_id}`);
  else if (game?.date && game.status !== "won") showWhenFound(attemptAt(game.date));
  else startGame(currentSettings());
});
