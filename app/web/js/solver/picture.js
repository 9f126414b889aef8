// The screenshot that the position was read from: whole, and one cell's piece of it enlarged.

import { byId, finderOf } from "../ui/dom.js";
import { onEdit, position } from "./position.js";

/** A piece shows this many cells each way, so half of each neighbour frames the cell. */
const PIECE_CELLS = 2;

// An <img> would need a blob: address, which the Content-Security-Policy forbids.
const [whole, piece] = ["picture", "piece"].map(finderOf(HTMLCanvasElement));
/** @type {File | null} */
let shown = null;
/** Resolves once `shown` is drawn, to whether this browser could decode it. */
let drawing = Promise.resolve(false);

/** @param {File | null} file */
async function draw(file) {
  byId("picture-card").hidden = true;
  const bitmap = file && (await createImageBitmap(file).catch(() => null));
  if (!bitmap || file !== shown) return false;
  [whole.width, whole.height] = [bitmap.width, bitmap.height];
  whole.getContext("2d")?.drawImage(bitmap, 0, 0);
  bitmap.close();
  byId("picture-card").hidden = false;
  return true;
}

/**
 * Enlarges a cell's piece of the picture. Resolves to false if there is none.
 * @param {Api.Cell} cell
 */
export async function drawPiece({ x, y }) {
  const { board, board_box: box } = position.source?.reading ?? {};
  if (!box || !board?.[y]?.[x] || !(await drawing)) return false;
  const [left, top, right, bottom] = box;
  const width = ((right - left) * whole.width) / board[0].length;
  const height = ((bottom - top) * whole.height) / board.length;
  const margin = (PIECE_CELLS - 1) / 2;
  const context = piece.getContext("2d");
  context?.clearRect(0, 0, piece.width, piece.height);
  context?.drawImage(
    whole,
    left * whole.width + (x - margin) * width,
    top * whole.height + (y - margin) * height,
    PIECE_CELLS * width,
    PIECE_CELLS * height,
    0,
    0,
    piece.width,
    piece.height,
  );
  return true;
}

onEdit(() => {
  const file = position.source?.file ?? null;
  if (file === shown) return;
  shown = file;
  drawing = draw(file);
});

byId("enlarge").addEventListener("click", () => {
  byId("enlarge").ariaPressed = String(whole.classList.toggle("enlarged"));
});
