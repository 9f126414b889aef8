// Binds pointer, keyboard and the buttons under the board to the table.

import { byId, isForPage } from "../dom.js";
import { announce } from "../notices.js";
import { listenForGestures } from "./gestures.js";
import { table } from "./table.js";

const { grid } = table;
const BUTTON_KEYS = { m: "mode", z: "zoom", n: "new-game" };
let flagMode = false;

listenForGestures(grid, {
  onPress: (cell) => table.play(cell, flagMode),
  onFlag: (cell) => table.play(cell, true),
});

byId("mode").addEventListener("click", ({ currentTarget: button }) => {
  flagMode = !flagMode;
  button.textContent = flagMode ? "Flag mode" : "Dig mode";
  button.className = flagMode ? "icon-flag" : "icon-dig";
  announce(button.textContent);
});

byId("zoom").addEventListener("click", ({ currentTarget: button }) => {
  button.ariaPressed = grid.root.classList.toggle("zoomed");
  grid.scrollTo(grid.cursor, "center");
});

addEventListener("keydown", (event) => {
  if (!isForPage(event, byId("play-page")) || grid.followArrow(event)) return;
  const key = event.key.toLowerCase();
  const onBoard = grid.cellOf(event.target) !== null;
  const presses = onBoard && (key === "enter" || key === " ");
  if (presses) event.preventDefault();
  // A key held down must not flicker a flag, or start a dozen games.
  if (event.repeat) return;

  if (presses) table.play(grid.cursor, flagMode);
  else if (onBoard && key === "f") table.play(grid.cursor, true);
  else if (key in BUTTON_KEYS) byId(BUTTON_KEYS[key]).click();
});
