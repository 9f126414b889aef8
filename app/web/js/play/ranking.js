// Whether a game is ranked, and the question before anything that would end that.

import { words } from "../format.js";
import { confirmed } from "../ui/dialogs.js";

/**
 * `unranked_reason` is an open set: one that is missing here is shown by its name.
 * @type {Record<string, string>}
 */
const UNRANKED = {
  custom: "a custom board",
  seeded: "a seeded board",
  difficulty: "a chosen difficulty",
  no_guess: "a no-guess board",
  classic_start: "a classic first dig",
  offline: "played offline",
  archive: "its time had passed",
  retry: "not the first attempt",
  hint: "a hint was used",
  paused: "it was paused",
  low_3bv: "the board was too easy",
  implausible_speed: "too fast to believe",
};

/** @param {Api.Game} game */
export function ranking({ unranked_reason: reason, rules, attempt }) {
  if (reason) return `Unranked: ${UNRANKED[reason] ?? words(reason)}`;
  if (attempt || rules === "standard") return "Ranked";
  return `Ranked among ${rules.replace("_", "-")} games`;
}

/**
 * Resolves to true if the game is unranked already, or the player agrees to make it so.
 * @param {Api.Game} game @param {string} cause @param {string} yes
 */
export async function mayUnrank(game, cause, yes) {
  if (!game.ranked) return true;
  const only = game.attempt ? " This is your only ranked attempt at this board." : "";
  const text = `${cause} makes the game unranked, so its time will not be on a leaderboard.${only}`;
  return confirmed({ title: "Give up the ranking?", text, yes });
}
