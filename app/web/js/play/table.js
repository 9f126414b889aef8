// The game on the screen: draws it, and queues the player's moves.

import { isFinished } from "../api/games.js";
import { MoveQueue } from "../api/move-queue.js";
import { isOpened } from "../board/cells.js";
import { Grid } from "../board/grid.js";
import { byId } from "../dom.js";
import { count } from "../format.js";
import { announce } from "../notices.js";
import { chooseMove, predict } from "./moves.js";
import { showTime } from "./timer.js";

const upright = matchMedia("(orientation: portrait)");

/** Fires "game" when another game is shown, "change" on any news of it, and "dig". */
class Table extends EventTarget {
  grid = new Grid(byId("game-board"));
  /** The MoveQueue of the game on show, or null before the first. */
  queue = null;
  // A game that is put aside keeps its queue, which goes on sending.
  #queues = new Map();
  #overlay = {};

  constructor() {
    super();
    upright.addEventListener("change", () => this.queue && this.#draw());
  }

  get game() {
    return this.queue?.game ?? null;
  }

  /** While another game is on its way, a click meant for it must not land on this one. */
  get changing() {
    return this.grid.root.parentElement.ariaBusy === "true";
  }

  set changing(changing) {
    this.grid.root.parentElement.ariaBusy = changing;
  }

  show(game) {
    if (!this.#queues.has(game.id)) {
      const queue = new MoveQueue(game);
      queue.addEventListener(
        "change",
        ({ detail }) => queue === this.queue && this.#update(detail),
      );
      this.#queues.set(game.id, queue);
    }
    this.queue = this.#queues.get(game.id);
    this.#overlay = {};
    this.dispatchEvent(new Event("game"));
    this.queue.accept(game);
  }

  /** Makes whichever of `actions` the cell allows. */
  play(cell, actions) {
    if (!this.game || this.changing || isFinished(this.game)) return;
    const move = chooseMove(predict(this.game, this.queue.pending), cell, actions);
    if (!move) return;
    this.queue.push(move);
    if (move.action === "dig" || move.action === "chord") this.dispatchEvent(new Event("dig"));
  }

  /** Lays `marks`, or a whole other `board`, over the game. With no argument, takes them off. */
  overlay(overlay = {}) {
    this.#overlay = overlay;
    this.#draw();
    const [first] = Object.values(overlay.marks ?? {}).flat();
    if (first) this.grid.scrollTo(first);
  }

  #update(changes) {
    this.#draw();
    showTime(this.game);
    byId("connection").textContent = this.queue.stalled ? "Reconnecting… Your moves are kept." : "";
    const opened = changes.filter(({ value }) => isOpened(value)).length;
    if (opened) announce(`Opened ${count(opened, "cell")}.`);
    this.dispatchEvent(new Event("change"));
  }

  #draw() {
    const { game, pending } = this.queue;
    const { board, minesLeft, digging } = predict(game, pending);
    this.grid.draw(this.#overlay.board ?? board, {
      marks: { ...this.#overlay.marks, pending: digging },
      // The board's long side follows the screen's.
      turned: upright.matches ? game.width > game.height : game.height > game.width,
    });
    this.grid.root.dataset.status = game.status;
    this.grid.root.ariaBusy = pending.length > 0;
    byId("mines-left").textContent = minesLeft;
  }
}

export const table = new Table();
