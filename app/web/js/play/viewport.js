// Keeps the player's place on a board that is larger than its frame, through turning the phone,
// zooming and reloading, and shows at which edges there is more.

import { load, save } from "../storage.js";
import { byId } from "../ui/dom.js";
import { table } from "./table.js";

/**
 * @typedef {object} View
 * @property {string} game
 * @property {boolean} zoomed
 * @property {{ x: number, y: number }} focus What to keep in the middle when sizes change, in
 *   fractions of the board's width and height as the API has them.
 * @property {string} shape The sizes at which `left` and `top` were the frame's scroll position.
 * @property {number} left
 * @property {number} top
 */

const { grid } = table;
const frame = byId("game-stage");
const START = { game: "", focus: { x: 0.5, y: 0.5 }, shape: "", left: 0, top: 0 };
/** @type {View} */
let view = { ...START, zoomed: false, ...load("view") };

const shapeNow = () =>
  [frame.clientWidth, frame.clientHeight, frame.scrollWidth, frame.scrollHeight].join();

/**
 * Converts between the API's axes and the screen's, in either direction.
 * @param {{ x: number, y: number }} point
 */
const turn = ({ x, y }) => (grid.turned ? { x: y, y: x } : { x, y });

/** @param {Partial<View>} changes */
function remember(changes) {
  view = { ...view, ...changes };
  save("view", view);
}

function showEdges() {
  const { scrollLeft: left, scrollTop: top } = frame;
  const beyond = {
    left,
    top,
    right: frame.scrollWidth - frame.clientWidth - left,
    bottom: frame.scrollHeight - frame.clientHeight - top,
  };
  for (const [edge, pixels] of Object.entries(beyond)) byId(`more-${edge}`).hidden = pixels < 2;
}

function restore() {
  if (!frame.clientWidth || view.game !== table.game?.id) return; // The page is not on show.
  if (view.shape === shapeNow()) {
    frame.scrollTo(view.left, view.top);
  } else {
    const { x, y } = turn(view.focus);
    frame.scrollTo(
      x * frame.scrollWidth - frame.clientWidth / 2,
      y * frame.scrollHeight - frame.clientHeight / 2,
    );
    remember({ shape: shapeNow(), left: frame.scrollLeft, top: frame.scrollTop });
  }
  showEdges();
}

frame.addEventListener("scroll", () => {
  showEdges();
  const { scrollLeft: left, scrollTop: top } = frame;
  // A change of size scrolls the frame too, and so does `restore`. Neither is the player's wish.
  if (view.shape !== shapeNow() || (left === view.left && top === view.top)) return;
  const x = (left + frame.clientWidth / 2) / frame.scrollWidth;
  const y = (top + frame.clientHeight / 2) / frame.scrollHeight;
  remember({ left, top, focus: turn({ x, y }) });
});

/** @param {Api.Cell} cell @param {Api.Game} game */
const focusOn = ({ x, y }, { width, height }) => ({ x: (x + 0.5) / width, y: (y + 0.5) / height });

/** @param {View["focus"]} focus */
function isInView(focus) {
  const { x, y } = turn(focus);
  const right = x * frame.scrollWidth - frame.scrollLeft;
  const down = y * frame.scrollHeight - frame.scrollTop;
  return right > 0 && right < frame.clientWidth && down > 0 && down < frame.clientHeight;
}

table.on("game", (game) => {
  const focus = table.spot ? focusOn(table.spot, game) : START.focus;
  if (game.id !== view.game) remember({ ...START, game: game.id, focus });
  queueMicrotask(restore); // Once the board has been drawn.
});

function showZoom() {
  grid.root.classList.toggle("zoomed", view.zoomed);
  byId("zoom").ariaPressed = String(view.zoomed);
}

byId("zoom").addEventListener("click", () => {
  const spot = grid.cellOf(document.activeElement) ?? table.spot;
  const focus = spot && table.game && focusOn(spot, table.game);
  remember({ zoomed: !view.zoomed, focus: focus && isInView(focus) ? focus : view.focus });
  showZoom();
  restore();
});

showZoom();
const observer = new ResizeObserver(restore);
observer.observe(frame);
observer.observe(grid.root);
