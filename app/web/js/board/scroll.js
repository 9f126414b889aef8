// Scrolls some cells into view: within the board's frame, and then on the screen.

/**
 * How far to scroll so that the spans are in the frame's. If they cannot all be, the first is.
 * @param {number[][]} spans @param {number} from @param {number} to
 */
function distance(spans, from, to) {
  const start = spans.reduce((least, span) => Math.min(least, span[0]), Infinity);
  const end = spans.reduce((most, span) => Math.max(most, span[1]), -Infinity);
  if (start >= from && end <= to) return 0;
  const [first, last] = end - start <= to - from ? [start, end] : spans[0];
  return (first + last - from - to) / 2;
}

/** @param {HTMLElement} board @param {HTMLElement[]} cells @param {boolean} moveWindow */
export function scrollToCells(board, cells, moveWindow) {
  const [frame, page] = [board.parentElement, board.closest("section")];
  if (!frame || !page || !cells.length) return;

  const { right, bottom, x, y } = frame.getBoundingClientRect();
  // The solver's row and column numbers cover this much of its frame.
  const { scrollPaddingLeft, scrollPaddingTop } = getComputedStyle(frame);
  const left = x + (Number.parseFloat(scrollPaddingLeft) || 0);
  const top = y + (Number.parseFloat(scrollPaddingTop) || 0);
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const across = boxes.map((box) => [box.left, box.right]);
  const down = boxes.map((box) => [box.top, box.bottom]);
  frame.scrollBy(distance(across, left, right), distance(down, top, bottom));
  if (!moveWindow) return;
  const moved = cells.map((cell) => cell.getBoundingClientRect());
  const onScreen = moved.map((box) => [box.top, box.bottom]);
  scrollBy(0, distance(onScreen, coveredAbove(page, frame), innerHeight));
}

/**
 * How far down the screen a floating sheet hides the frame.
 * @param {Element} page @param {Element} frame
 */
function coveredAbove(page, frame) {
  const sheet = page.querySelector(".above:not([hidden])")?.getBoundingClientRect();
  return sheet && sheet.left < frame.getBoundingClientRect().right ? sheet.bottom : 0;
}
