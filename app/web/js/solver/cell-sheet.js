// The sheet about one cell: why it is proven, how risky it is, and buttons that correct it.

import { explain } from "../api/analysis.js";
import { ApiError, orRefusal } from "../api/http.js";
import { isOpened } from "../board/cells.js";
import { pagesOf } from "../board/lesson.js";
import { percent, placeOf, words } from "../format.js";
import { inPlayersWords } from "../problems.js";
import { byId } from "../ui/dom.js";
import { Segments } from "../ui/segments.js";
import { Stepper } from "../ui/stepper.js";
import { drawPiece } from "./picture.js";
import { isUncertain, onEdit, position, put, question } from "./position.js";
import { focusAnswer, grid, mark, reveal, shownOdds } from "./view.js";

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
  reveal(Object.values(rings).flat());
});

const values = new Segments("corrections", /** @type {string} */ ("#"), (value) => {
  if (!inspected) return;
  const wasChecking = isUncertain(inspected);
  put(inspected, value);
  close();
  if (!wasChecking) grid.focus();
  else if (position.uncertain.length) checkNextCell();
  else focusAnswer();
});

/** @param {string} text */
const say = (text) => stepper.load([{ text, marks: {} }]);

/**
 * Shows the cell as it was read, beside its piece of the picture.
 * @param {Api.Cell} cell
 */
async function compare(cell) {
  const value = position.board[cell.y][cell.x];
  byId("as-read").dataset.value = value;
  byId("as-read").textContent = isOpened(value) && value !== "0" ? value : "";
  const hasPiece = await drawPiece(cell);
  if (inspected === cell) byId("comparing").hidden = !hasPiece;
}

/** @param {Api.Cell} cell @param {boolean} isMine */
async function prove(cell, isMine) {
  byId("cell-title").textContent = isMine ? "Why this is a mine" : "Why this is safe";
  byId("comparing").hidden = true;
  say("Working it out…");
  const explanation = await orRefusal(explain(question(), cell));
  if (inspected !== cell) return;
  if (explanation instanceof ApiError) say(inPlayersWords(explanation));
  else if (explanation.steps.length) stepper.load(pagesOf(explanation.steps));
  else close();
}

/** @param {Api.Cell} cell */
export function inspect(cell) {
  inspected = cell;
  const odds = shownOdds(cell);
  const isProven = odds === 0 || odds === 1;
  values.value = position.board[cell.y][cell.x];
  byId("corrections").hidden = isProven;
  byId("cell-sheet").hidden = false;
  if (isProven) return prove(cell, odds === 1);

  byId("cell-title").textContent = words(placeOf(cell));
  if (isUncertain(cell)) {
    const left = position.uncertain.length;
    say(`This cell was hard to read. What is it?${left > 1 ? ` (${left}\u00a0left)` : ""}`);
  } else if (odds === null) {
    say("Change this cell to:");
  } else {
    say(`The numbers do not settle this cell. Chance of a mine: ${percent(odds)}.`);
  }
  return compare(cell);
}

/** Asks about the first cell that is still uncertain. */
export function checkNextCell() {
  const [cell] = position.uncertain;
  inspect(cell);
  values.focus();
  reveal([cell]);
}

function close() {
  if (!inspected) return;
  inspected = null;
  byId("cell-sheet").hidden = true;
  mark("sheet", {});
}

onEdit(close);
byId("close-cell").addEventListener("click", () => {
  const wasChecking = inspected && isUncertain(inspected);
  close();
  if (wasChecking) focusAnswer();
  else grid.focus();
});
