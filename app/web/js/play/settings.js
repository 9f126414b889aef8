// The controls that start a game of another size, or under other rules.

import { byId, dialog, field } from "../ui/dom.js";
import { onSubmit } from "../ui/events.js";
import { Segments } from "../ui/segments.js";
import { currentSettings, FIRST_DIG_ROOM, startGame } from "./lobby.js";
import { table } from "./table.js";

const [width, height, mines] = ["custom-width", "custom-height", "custom-mines"].map(field);

const sizes = new Segments("sizes", /** @type {Api.NewGame["mode"]} */ ("beginner"), (mode) => {
  if (mode === "custom") askForSize();
  else start({ mode, width: null, height: null, mines: null });
});

const levels = new Segments("levels", /** @type {string} */ (""), (level) =>
  start({ no_guess: true, difficulty: /** @type {Api.NewGame["difficulty"]} */ (level || null) }),
);

/** Makes the controls describe the game on the table. */
function showSettings() {
  if (!table.game) return;
  sizes.value = /** @type {Api.NewGame["mode"]} */ (table.game.mode);
  field("no-guess").checked = table.game.no_guess;
  field("classic").checked = table.game.first_dig === "safe";
  levels.value = table.game.difficulty ?? "";
  byId("levels").hidden = !table.game.no_guess || Boolean(table.game.attempt);
  // A shared board comes with its first region open.
  byId("classic-switch").hidden = Boolean(table.game.attempt);
}

/** @param {Partial<Api.NewGame>} changes */
const start = (changes) => startGame({ ...currentSettings(), ...changes }).finally(showSettings);

function limitMines() {
  mines.max = String(Math.max(1, width.valueAsNumber * height.valueAsNumber - FIRST_DIG_ROOM));
}

function askForSize() {
  showSettings();
  if (table.game) {
    width.valueAsNumber = table.game.width;
    height.valueAsNumber = table.game.height;
    mines.valueAsNumber = table.game.mines;
  }
  limitMines();
  dialog("custom").showModal();
}

table.on("game", showSettings);
// A no-guess board needs an opening to reason from, so each of these switches turns the other off.
field("no-guess").addEventListener("change", () =>
  start({ no_guess: field("no-guess").checked, difficulty: null, first_dig: undefined }),
);
field("classic").addEventListener("change", () =>
  start({
    no_guess: false,
    difficulty: null,
    first_dig: field("classic").checked ? "safe" : undefined,
  }),
);
dialog("custom").addEventListener("input", limitMines);
onSubmit("custom-form", async () => {
  await start({
    mode: "custom",
    width: width.valueAsNumber,
    height: height.valueAsNumber,
    mines: mines.valueAsNumber,
  });
  dialog("custom").close();
});
