// The sheet about one cell: why it is proven, how risky it is, or buttons that correct it.

import { explain } from "../api/analysis.js";
import { ApiError, orRefusal } from "../api/http.js";
import { isOpened, isSameCell } from "../board/cells.js";
import { pagesOf } from "../board/lesson.js";
import { percent, placeOf, words } from "../format.js";
import { inPlayersWords } from "../problems.js";
import { byId } from "../ui/dom.js";
import { Segments } from "../ui/segments.js";
import { Stepper } from "../ui/stepper.js";
import { doubts, put } from "./doubts.js";
import { onEdit, position } from "./position.js";
import { grid, mark, shownOdds } from "./view.js";

/** @typedef {import("../board/lesson.js").Page} Page */

/** @type {Api.Cell | null} */
let inspected = null;

const stepper = new Stepper("cell-steps", (/** @type {Page} */ { text, marks }) => {
  // The heatmap already shows what is safe and what is a mine, so a step only rings its cells.
  const { clue = [], chain = [], safe = [], mine = [] } = marks;
  const rings = {
    subject: [...safe, ...mine],
    clue,
    chain,
    selected: inspected ? [inspected] : [],
  };
  byId("cell-text").textContent = text;
  mark("sheet", rings);
  grid.reveal(Object.values(rings).flat());
});

const values = new Segments("corrections", /** @type {string} */ ("#"), (value) => {
  if (!inspected) return;
  put(inspected, value);
  if (doubts.length) {
    inspect(doubts[0]);
    values.focus();
  } else {
    close();
    grid.focus();
  }
});

/** @param {string} text */
const say = (text) => stepper.load([{ text, marks: {} }]);

/** @param {Api.Cell} cell */
export async function inspect(cell) {
  inspected = cell;
  const isUncertain = doubts.some((doubt) => isSameCell(doubt, cell));
  const odds = shownOdds(cell);
  values.value = position.board[cell.y][cell.x];
  byId("cell-title").textContent = words(placeOf(cell));
  byId("corrections").hidden = !isUncertain && odds !== null;
  byId("cell-sheet").hidden = false;

  if (isUncertain) return say("This cell was hard to read. What does the picture show?");
  if (odds === null)
    return say(
      isOpened(values.value) ? "This cell is open. Change it to:" : "Change this cell to:",
    );
  if (odds > 0 && odds < 1)
    return say(`The numbers do not settle this cell. Chance of a mine: ${percent(odds)}.`);

  byId("cell-title").textContent = odds ? "Why this is a mine" : "Why this is safe";
  say("Working it out…");
  const explanation = await orRefusal(explain(position, cell));
  if (inspected !== cell) return;
  if (explanation instanceof ApiError) say(inPlayersWords(explanation));
  else if (explanation.steps.length) stepper.load(pagesOf(explanation.steps));
  else close();
}

function close() {
  if (!inspected) return;
  inspected = null;
  byId("cell-sheet").hidden = true;
  mark("sheet", {});
  grid.reveal([]);
}

onEdit(close);
byId("close-cell").addEventListener("click", () => {
  close();
  grid.focus();
});
byId("check-doubts").addEventListener("click", () => inspect(doubts[0]));
