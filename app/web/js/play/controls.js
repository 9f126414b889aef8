// Binds pointer, keyboard and the buttons under the board to the table.

import { byId, isForPage } from "../dom.js";
import { announce } from "../notices.js";
import { listenForGestures } from "./gestures.js";
import { table } from "./table.js";

const { grid } = table;
const BUTTON_KEYS = { m: "mode", z: "zoom", n: "new-game" };
let flagMode = false;

const onPress = (cell) =>
  table.play(cell, flagMode ? ["flag", "unflag", "chord"] : ["dig", "chord"]);
const onFlag = (cell) => table.play(cell, ["flag", "unflag"]);

listenForGestures(grid, { onPress, onFlag });

byId("mode").addEventListener("click", ({ currentTarget: button }) => {
  flagMode = !flagMode;
  button.textContent = flagMode ? "Flag mode" : "Dig mode";
  button.className = flagMode ? "icon-flag" : "icon-dig";
  announce(button.textContent);
});

byId("zoom").addEventListener("click", ({ currentTarget: button }) => {
  button.ariaPressed = grid.root.classList.toggle("zoomed");
  grid.centreCursor();
});

addEventListener("keydown", (event) => {
  if (!isForPage(event, byId("play-page")) || grid.followArrow(event)) return;
  const key = event.key.toLowerCase();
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
