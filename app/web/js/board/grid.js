// Draws a board as an ARIA grid, and keeps the one cell in it that takes the keyboard's focus.

import { byId, element } from "../ui/dom.js";
import { cellsOf, isSameCell } from "./cells.js";
import { paint } from "./paint.js";
import { scrollToCells } from "./scroll.js";

/** @typedef {Record<string, Api.Cell[]>} Marks The cells that bear each mark of paint.js. */
/** @typedef {{ marks?: Marks, probabilities?: (number | null)[][] }} Overlay */

/** @type {Record<string, number[]>} */
const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LARGE_CELLS = 1000;
const upright = matchMedia("(orientation: portrait)");

export class Grid {
  /** The cell that the keyboard acts on, in the API's coordinates. */
  cursor = { x: 0, y: 0 };
  /** @type {HTMLElement[][]} */
  #nodes = [];
  #turns;
  /** Whether rows and columns are swapped on the screen. */
  turned = false;
  /** @type {{ board: string[], overlay: Overlay }} */
  #drawn = { board: [], overlay: {} };

  /**
   * With `turns`, the board's long side follows the screen's. That swaps rows and columns on the
   * screen only: every cell that goes in or comes out keeps the API's coordinates.
   * @param {string} id
   */
  constructor(id, { turns = false } = {}) {
    this.root = byId(id);
    this.#turns = turns;
    this.root.addEventListener("focusin", ({ target }) => this.#setCursor(this.cellOf(target)));
    upright.addEventListener("change", () => {
      if (this.#nodes.length) this.draw(this.#drawn.board, this.#drawn.overlay);
    });
  }

  /**
   * Paints the cells that may differ from the last time.
   * @param {string[]} board @param {Overlay} overlay
   */
  draw(board, { marks = {}, probabilities } = {}) {
    const [width, height] = [board[0].length, board.length];
    const turned = this.#turns && (upright.matches ? width > height : height > width);
    const fits = height === this.#nodes.length && width === this.#nodes[0].length;
    if (!fits || turned !== this.turned) this.#build(width, height, turned);

    /** @type {Map<number, string[]>} */
    const marksAt = new Map();
    for (const [mark, cells] of Object.entries(marks)) {
      for (const { x, y } of cells) {
        marksAt.set(y * width + x, [...new Set(marksAt.get(y * width + x)).add(mark)]);
      }
    }
    for (const { x, y } of this.#staleCells(board, { marks, probabilities })) {
      paint(this.#nodes[y][x], {
        place: turned ? `Row ${x + 1}, column ${y + 1}` : `Row ${y + 1}, column ${x + 1}`,
        value: board[y][x],
        marks: marksAt.get(y * width + x) ?? [],
        link: (marks.chain ?? []).findIndex((cell) => isSameCell(cell, { x, y })) + 1,
        probability: probabilities?.[y][x] ?? null,
      });
    }
    this.#drawn = { board: [...board], overlay: { marks: { ...marks }, probabilities } };
  }

  /**
   * The cells whose value has changed, and those that have or had a mark.
   * @param {string[]} board @param {Overlay} overlay
   */
  #staleCells(board, overlay) {
    const old = this.#drawn;
    if (overlay.probabilities || old.overlay.probabilities) return cellsOf(board);
    const changed = board.flatMap((row, y) => {
      if (row === old.board[y]) return [];
      return Array.from(row, (_, x) => ({ x, y })).filter(({ x }) => row[x] !== old.board[y]?.[x]);
    });
    const marked = [overlay, old.overlay].flatMap(({ marks = {} }) => Object.values(marks).flat());
    return [...changed, ...marked.filter((cell) => this.#node(cell))];
  }

  /**
   * The cell that a DOM node draws, or null.
   * @param {EventTarget | null} node
   */
  cellOf(node) {
    const isCell = node instanceof HTMLElement && node.role === "gridcell";
    if (!isCell || !this.root.contains(node)) return null;
    return { x: Number(node.dataset.x), y: Number(node.dataset.y) };
  }

  /**
   * Moves the focus if `event` is an arrow key, and says whether it was.
   * @param {KeyboardEvent} event
   */
  followArrow(event) {
    const step = ARROWS[event.key];
    if (!step || !this.#nodes.length) return false;
    event.preventDefault();
    // From outside the board, the first press only shows where the cursor is.
    if (this.root.contains(document.activeElement)) {
      const [right, down] = this.turned ? [step[1], step[0]] : step;
      this.#setCursor({ x: this.cursor.x + right, y: this.cursor.y + down });
    }
    this.focus();
    return true;
  }

  focus() {
    this.#node(this.cursor)?.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
  }

  /**
   * Brings `cells` into view, with any sheet that speaks of them.
   * @param {Api.Cell[]} cells
   */
  reveal(cells, { moveWindow = true } = {}) {
    scrollToCells(
      this.root,
      cells.flatMap((cell) => this.#node(cell) ?? []),
      moveWindow,
    );
  }

  /** @param {Api.Cell} cell */
  #node({ x, y }) {
    return this.#nodes[y]?.[x];
  }

  /** @param {Api.Cell | null} cell */
  #setCursor(cell) {
    if (!cell || !this.#node(cell)) return;
    this.#node(this.cursor).tabIndex = -1;
    this.#node(cell).tabIndex = 0;
    this.cursor = cell;
  }

  /** @param {number} width @param {number} height @param {boolean} turned */
  #build(width, height, turned) {
    const hadFocus = this.root.contains(document.activeElement);
    this.turned = turned;
    this.#drawn = { board: [], overlay: {} };
    this.#nodes = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => {
        const node = element("div", { role: "gridcell", tabIndex: -1 });
        Object.assign(node.dataset, { x, y });
        return node;
      }),
    );
    const rows = turned
      ? this.#nodes[0].map((_, x) => this.#nodes.map((row) => row[x]))
      : this.#nodes;
    this.root.replaceChildren(...rows.map((row) => element("div", { role: "row" }, ...row)));
    this.root.classList.toggle("large", width * height > LARGE_CELLS);
    this.root.style.setProperty("--columns", String(rows[0].length));
    this.root.style.setProperty("--rows", String(rows.length));

    this.cursor = { x: Math.min(this.cursor.x, width - 1), y: Math.min(this.cursor.y, height - 1) };
    this.#setCursor(this.cursor);
    if (hadFocus) this.#node(this.cursor).focus({ preventScroll: true });
  }
}
