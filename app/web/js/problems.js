// The API's refusals, in a player's words. A `detail` is written for programmers: it names fields,
// and counts rows and columns from 0.

import { capitalised, placeOf } from "./format.js";

/** @type {Record<string, string>} */
const BY_CODE = {
  no_answer: "The server cannot be reached. Check your connection, and try again.",
  internal_error: "Something went wrong on the server. Try again in a moment.",
  database_unavailable: "Games cannot be reached just now. Try again in a moment.",
  overloaded: "The solver is busy. Try again in a moment.",
  rate_limited: "That was too much at once. Wait a little, and try again.",
  not_found: "There is nothing here. The link may be incomplete, withdrawn or someone else’s.",
  unauthorized: "This device is no longer signed in.",
  sign_up_disabled: "This server takes no guests. Sign in through the site that runs it.",
  name_locked: "A moderator has set your name, so it cannot be changed here.",
  body_too_large: "That is too large to read.",
  game_over: "This game has already ended.",
  game_not_finished: "Finish this game first.",
  too_many_games: "You have too many unfinished games or open challenges to start another.",
  move_limit_reached: "This game has had all the moves that it may. You can still give it up.",
  no_guess_unavailable: "No such no-guess board was found. Try fewer mines, or another difficulty.",
  not_the_creator: "Only the player who made this challenge can close it.",
  daily_not_open: "That day’s board is not open yet.",
  daily_still_live: "This stays secret while others can still play that day’s board.",
  challenge_still_live: "This stays secret until the challenge closes.",
  challenge_not_started: "This race has not started yet.",
  challenge_closed: "This challenge has closed.",
  challenge_full: "This challenge has all the players that it can take.",
  position_too_complex:
    "This position is too tangled to work out. Open more cells, or trust flags that you are sure of.",
};

/**
 * What the page calls the API's fields.
 * @type {Record<string, string>}
 */
const FIELDS = {
  mines: "the number of mines",
  symbols: "“Other symbols”",
  trust_flags: "“Trust flags”",
  cropped: "“Board goes on past”",
  no_guess: "“No guessing”",
  first_dig: "“Classic first dig”",
  starts_at: "the start",
};

/** @param {string} field */
const nameOf = (field) => FIELDS[field] ?? `the ${field.replaceAll("_", " ")}`;

/**
 * Rewrites a `detail` or a warning that has no wording of its own here.
 * @param {string} text
 */
export function reworded(text) {
  const fromZero = /,? \(?counting from 0\)?/g;
  const shift = text.match(fromZero) ? 1 : 0;
  const plain = text
    .replace(fromZero, "")
    .replace(/\b(row|column) (\d+)/gi, (_, line, number) => `${line} ${Number(number) + shift}`)
    .replace(/`([a-z_]+)`/g, (_, field) => nameOf(field));
  return capitalised(plain);
}

/** @param {Api.Problem} problem */
function whyImpossible({ reason, cells }) {
  if (reason === "total") return "The total of mines does not fit this board.";
  const where = cells?.length ? ` Start at ${placeOf(cells[0])}.` : "";
  return reason === "flags"
    ? `The numbers marked “!” cannot be met if every flag is a mine.${where}`
    : `No placing of mines meets the numbers marked “!”.${where}`;
}

/** @param {import("./api/http.js").ApiError} error */
export function inPlayersWords({ code, problem }) {
  if (code === "impossible_position") return whyImpossible(problem);
  const wrong = problem.errors?.[0];
  if (!wrong) return BY_CODE[code] ?? reworded(problem.detail ?? BY_CODE.internal_error);
  const sentence = wrong.message.replace(/^(String|Input)\b/, nameOf(wrong.field));
  return reworded(sentence.replace(/\.?$/, "."));
}
