// Binds pointer, keyboard and the buttons under the board to the table.

import { byId } from "../ui/dom.js";
import { isForPage, keyOf } from "../ui/events.js";
import { announce } from "../ui/notices.js";
import { listenForGestures } from "./gestures.js";
import { table } from "./table.js";

const { grid } = table;
/** @type {Record<string, string>} */
const BUTTON_KEYS = { m: "mode", z: "zoom", n: "new-game", p: "pause" };
let flagMode = false;

/** @param {Api.Cell} cell */
const onPress = (cell) =>
  table.play(cell, flagMode ? ["flag", "unflag", "chord"] : ["dig", "chord"]);
/** @param {Api.Cell} cell */
const onFlag = (cell) => table.play(cell, ["flag", "unflag"]);

listenForGestures(grid, {
  press: onPress,
  flag: onFlag,
  chord: (cell) => table.play(cell, ["chord"]),
  isOpened: (cell) => table.isOpened(cell),
});

byId("mode").addEventListener("click", () => {
  const button = byId("mode");
  flagMode = !flagMode;
  button.textContent = flagMode ? "Flag mode" : "Dig mode";
  button.className = flagMode ? "icon-flag" : "icon-dig";
  announce(button.textContent);
});

addEventListener("keydown", (event) => {
  if (!isForPage(event, "play-page") || grid.followArrow(event)) return;
  const key = keyOf(event);
  const presses = key === "enter" || key === " ";
  // A key held down must not flicker a flag, or start a dozen games.
  if (key in BUTTON_KEYS && !event.repeat) byId(BUTTON_KEYS[key]).click();
  if (!presses && key !== "f") return;

  if (grid.cellOf(event.target)) {
    event.preventDefault();
    if (!event.repeat) (presses ? onPress : onFlag)(grid.cursor);
  } else if (event.target === document.body || key === "f") {
    // Never act on a cursor that the player cannot see: show it first.
    event.preventDefault();
    grid.focus();
  }
});
