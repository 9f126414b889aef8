// Editing a position by hand: brushes, typing, its size and its total of mines.

import { withCell } from "../board/cells.js";
import { byId, isForPage, Segments } from "../dom.js";

const KEYS = { f: "F", h: "#", "#": "#", delete: "#", backspace: "#" };

export function showSettings({ board, mines, trust_flags: trustFlags }, covered) {
  byId("width").value = board[0].length;
  byId("height").value = board.length;
  byId("total").max = Math.max(covered, mines);
  byId("total").value = mines;
  byId("total-number").value = mines;
  byId("trust-flags").checked = trustFlags;
}

function resized(board, width, height) {
  return Array.from({ length: height }, (_, y) =>
    (board[y] ?? "").slice(0, width).padEnd(width, "#"),
  );
}

/** Calls `edit` with the fields of the position that the player changes. */
export function listenForEdits(grid, getBoard, edit) {
  const brush = new Segments(byId("brushes"), "1");

  function put(cell, value) {
    const board = getBoard();
    if (cell && board[cell.y][cell.x] !== value) edit({ board: withCell(board, cell, value) });
  }

  grid.root.addEventListener("click", ({ target }) => put(grid.cellOf(target), brush.value));
  for (const type of ["pointerdown", "pointerover"]) {
    // A mouse paints as it drags. A finger must stay free to scroll.
    grid.root.addEventListener(type, ({ pointerType, buttons, target }) => {
      if (pointerType === "mouse" && buttons === 1) put(grid.cellOf(target), brush.value);
    });
  }
  grid.root.addEventListener("keydown", (event) => {
    if (!isForPage(event, byId("solver-page")) || grid.followArrow(event)) return;
    const key = event.key.toLowerCase();
    const typed = /^[0-8]$/.test(key) ? key : KEYS[key];
    const value = key === "enter" || key === " " ? brush.value : typed;
    if (!value) return;
    event.preventDefault();
    put(grid.cursor, value);
  });

  const [width, height] = [byId("width"), byId("height")];
  const resize = (board) => {
    if (!width.reportValidity() || !height.reportValidity()) return;
    edit({ board: resized(board, width.valueAsNumber, height.valueAsNumber) });
  };
  width.addEventListener("change", () => resize(getBoard()));
  height.addEventListener("change", () => resize(getBoard()));
  byId("clear-position").addEventListener("click", () => resize([]));

  for (const field of [byId("total"), byId("total-number")]) {
    field.addEventListener("input", () => {
      if (field.checkValidity()) edit({ mines: field.valueAsNumber });
    });
  }
  byId("trust-flags").addEventListener("change", ({ target }) => {
    edit({ trust_flags: target.checked });
  });
}
