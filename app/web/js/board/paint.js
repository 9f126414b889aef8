// How one cell looks (see board.css), and what a screen reader says of it.

import { percent } from "../format.js";
import { isOpened } from "./cells.js";

/** @type {Record<string, string>} */
const VALUES = {
  "#": "covered",
  F: "flagged",
  0: "empty",
  X: "exploded mine",
  "*": "mine",
  W: "wrong flag",
};

/** @type {Record<string, string>} */
const MARKS = {
  pending: "digging",
  question: "question mark",
  safe: "proven safe",
  mine: "proven mine",
  safest: "safest",
  advised: "advised",
  rival: "ringed",
  clue: "clue",
  chain: "in the chain",
  subject: "settled by this step",
  played: "this move",
  culprit: "cause of the loss",
  selected: "selected",
  uncertain: "may be misread",
  conflict: "cannot be met",
};

// These say nothing once a cell is open, as when a player follows a hint.
const COVERED_ONLY = ["pending", "question", "safe", "mine", "safest", "advised", "rival"];

/**
 * @param {HTMLElement} node
 * @param {object} cell
 * @param {string} cell.place Where it is, in words.
 * @param {string} cell.value
 * @param {string[]} cell.marks
 * @param {number} cell.link Its place in a chain of reasoning, from 1, or else 0.
 * @param {number | null} cell.probability Null where none is to be shown.
 */
export function paint(node, { place, value, marks, link, probability }) {
  const shown = isOpened(value) ? marks.filter((mark) => !COVERED_ONLY.includes(mark)) : marks;
  const odds = probability && probability < 1 ? percent(probability) : "";
  const said = [VALUES[value] ?? value, ...shown.map((mark) => MARKS[mark])];
  if (link) said.push(`link ${link}`);
  if (odds) said.push(`${odds} chance of a mine`);
  const label = `${place}: ${said.join(", ")}`;
  if (node.ariaLabel === label) return;

  node.ariaLabel = label;
  node.dataset.value = value;
  if (link) node.dataset.link = String(link);
  node.className = ["cell", ...shown, ...(odds ? ["odds"] : [])].join(" ");
  node.textContent = isOpened(value) && value !== "0" ? value : odds;
  if (odds) {
    node.style.setProperty("--risk", odds.replace(/[<>]/, ""));
    node.style.setProperty("--letters", String(Math.max(3, odds.length)));
  }
}
