// The game on the screen: draws it, and queues the player's moves.

import { isFinished } from "../api/games.js";
import { MoveQueue } from "../api/move-queue.js";
import { isOpened } from "../board/cells.js";
import { Grid } from "../board/grid.js";
import { count } from "../format.js";
import { onSavedByAnotherTab } from "../storage.js";
import { byId } from "../ui/dom.js";
import { onReturn } from "../ui/events.js";
import { announce } from "../ui/notices.js";
import { chooseMove, predict } from "./moves.js";

/** @typedef {"game" | "change" | "dig"} News Another game is shown; it changed; the player dug. */

class Table {
  grid = new Grid("game-board", { turns: true });
  /**
   * The queue of the game on show, or null before the first game.
   * @type {MoveQueue | null}
   */
  queue = null;
  /**
   * A game that is put aside keeps its queue, which goes on sending.
   * @type {Map<string, MoveQueue>}
   */
  #queues = new Map();
  /** @type {import("../board/grid.js").Marks} */
  #marks = {};
  #events = new EventTarget();

  get game() {
    return this.queue?.game ?? null;
  }

  /** While another game is on its way, a click meant for it must not land on this one. */
  get changing() {
    return byId("game-stage").ariaBusy === "true";
  }

  set changing(changing) {
    byId("game-stage").ariaBusy = String(changing);
  }

  /** @param {News} news @param {(game: Api.Game, queue: MoveQueue) => void} listener */
  on(news, listener) {
    this.#events.addEventListener(news, () => this.queue && listener(this.queue.game, this.queue));
  }

  /** @param {Api.Game} game */
  show(game) {
    const queue =
      this.#queues.get(game.id) ??
      new MoveQueue(game, (changes) => game.id === this.game?.id && this.#update(changes));
    this.#queues.set(game.id, queue);
    this.queue = queue;
    this.#marks = {};
    this.#tell("game");
    queue.accept(game);
    queue.flush();
  }

  /**
   * Makes whichever of `actions` the cell allows.
   * @param {Api.Cell} cell @param {Api.Action[]} actions
   */
  play(cell, actions) {
    const { queue } = this;
    if (!queue || this.changing || isFinished(queue.game)) return;
    const move = chooseMove(predict(queue.game, queue.pending), cell, actions);
    if (!move) return;
    queue.push(move);
    if (move.action === "dig" || move.action === "chord") this.#tell("dig");
  }

  /** The queue of the game on show once its moves have landed, or null if the game is then over. */
  async settled() {
    const { queue } = this;
    await queue?.flush();
    return queue && queue === this.queue && !isFinished(queue.game) ? queue : null;
  }

  /**
   * Marks cells and brings them into view.
   * @param {import("../board/grid.js").Marks} marks
   */
  mark(marks) {
    this.#marks = marks;
    this.#draw();
    this.grid.reveal(Object.values(marks).flat());
  }

  /** @param {News} news */
  #tell(news) {
    this.#events.dispatchEvent(new Event(news));
  }

  /** @param {Api.Change[]} changes */
  #update(changes) {
    this.#draw();
    byId("connection").textContent = this.queue?.stalled
      ? "Reconnecting… Your moves are kept."
      : "";
    const opened = changes.filter(({ value }) => isOpened(value)).length;
    if (opened) announce(`Opened ${count(opened, "cell")}.`);
    this.#tell("change");
  }

  #draw() {
    if (!this.queue) return;
    const { game, pending } = this.queue;
    const { board, minesLeft, digging } = predict(game, pending);
    this.grid.draw(board, { marks: { ...this.#marks, pending: digging } });
    this.grid.root.dataset.status = game.status;
    this.grid.root.ariaBusy = String(pending.length > 0);
    byId("mines-left").textContent = String(minesLeft);
  }
}

export const table = new Table();

onReturn(() => table.queue?.catchUp());
// Two windows may both be in sight. When a batch leaves the outbox, the other one has moved.
onSavedByAnotherTab((key, { newValue }) => {
  const { queue } = table;
  if (queue && key.startsWith(queue.outbox.prefix) && !newValue && !document.hidden)
    queue.catchUp();
});
