// The fields in which a player can choose their name: on the profile, and before a challenge.

import { rename } from "../api/players.js";

/**
 * Fills in the player's name, unless the field knows it already and may be being edited.
 * @param {HTMLInputElement} input @param {Api.Player | null} player
 */
export function showName(input, player) {
  const name = player?.name ?? "";
  if (input.defaultValue !== name) input.value = input.defaultValue = name;
}

/**
 * Renames the player if the field holds a new name.
 * @param {HTMLInputElement} input
 */
export async function takeName(input) {
  if (input.value.trim() && input.value !== input.defaultValue) await rename(input.value);
}
