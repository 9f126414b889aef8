// The game on the screen: draws it, and queues the player's moves.

import { getGame, isFinished } from "../api/games.js";
import { ApiError, orRefusal } from "../api/http.js";
import { MoveQueue } from "../api/move-queue.js";
import { gamesWithUnsentMoves, Outbox } from "../api/outbox.js";
import { hasPlayer } from "../api/players.js";
import { isOpened } from "../board/cells.js";
import { Grid } from "../board/grid.js";
import { count } from "../format.js";
import { inPlayersWords } from "../problems.js";
import { onSavedByAnotherTab } from "../storage.js";
import { byId, showText } from "../ui/dom.js";
import { onReturn } from "../ui/events.js";
import { announce, notify } from "../ui/notices.js";
import { chooseAction, minesAround, predict, willBeOpened } from "./moves.js";
import { preferences } from "./preferences.js";
import { questionsOf, removeQuestion, setQuestions } from "./questions.js";

/**
 * Another game is shown; it changed; the player clicked; that click digs.
 * @typedef {"game" | "change" | "click" | "dig"} News
 */

class Table {
  grid = new Grid("game-board", { turns: true });
  /**
   * The queue of the game on show, or null before the first game.
   * @type {MoveQueue | null}
   */
  queue = null;
  /**
   * Where the player's eye is: the cell last clicked or hinted at, or else a game's opening.
   * @type {Api.Cell | null}
   */
  spot = null;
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
  queueOf(game) {
    const queue =
      this.#queues.get(game.id) ??
      new MoveQueue(game, (changes, refusal) => {
        if (game.id === this.game?.id) this.#update(changes, refusal);
      });
    this.#queues.set(game.id, queue);
    return queue;
  }

  /** @param {Api.Game} game */
  show(game) {
    this.queue = this.queueOf(game);
    this.#marks = {};
    const y = game.board.findIndex((row) => row.includes("0"));
    this.spot = y < 0 ? null : { x: game.board[y].indexOf("0"), y };
    this.#tell("game");
    this.queue.accept(game);
    this.queue.flush();
  }

  /** @param {Api.Cell} cell */
  isOpened(cell) {
    const { queue } = this;
    return Boolean(queue && willBeOpened(predict(queue.game, queue.pending), cell));
  }

  /**
   * Makes whichever of `actions` the cell allows.
   * @param {Api.Cell} cell @param {Api.Action[]} actions
   */
  play(cell, actions) {
    const { queue } = this;
    if (!queue || this.changing || isFinished(queue.game)) return;
    const moves = movesFor(queue, cell, actions);
    if (moves.length) queue.push(moves);
    else this.#draw();
    this.spot = cell;
    this.#tell("click");
    if (moves.some(({ action }) => action === "dig" || action === "chord")) this.#tell("dig");
  }

  /** The queue of the game on show once its moves have landed, or null if the game is then over. */
  async settled() {
    const { queue } = this;
    await queue?.flush();
    return queue && queue === this.queue && !isFinished(queue.game) ? queue : null;
  }

  /** @param {import("../board/grid.js").Marks} marks */
  mark(marks) {
    this.#marks = marks;
    this.spot = Object.values(marks).flat()[0] ?? this.spot;
    this.#draw();
  }

  /** @param {News} news */
  #tell(news) {
    this.#events.dispatchEvent(new Event(news));
  }

  /** @param {Api.Change[]} changes @param {ApiError} [refusal] */
  #update(changes, refusal) {
    if (this.game && isFinished(this.game)) setQuestions(this.game, []);
    this.#draw();
    showText("connection", this.queue?.stalled ? "Reconnecting… Your moves are kept." : "");
    // A game that is gone went with its player, who has been told of that.
    if (refusal && refusal.code !== "not_found") notify(inPlayersWords(refusal));
    const opened = changes.filter(({ value }) => isOpened(value)).length;
    if (opened) announce(`Opened ${count(opened, "cell")}.`);
    this.#tell("change");
  }

  #draw() {
    if (!this.queue) return;
    const { game, pending } = this.queue;
    const { board, minesLeft, pressed } = predict(game, pending);
    const isCovered = (/** @type {Api.Cell} */ { x, y }) => board[y][x] === "#";
    const own = {
      pending: pressed.filter(isCovered),
      question: questionsOf(game).filter(isCovered),
    };
    this.grid.draw(board, { marks: { ...this.#marks, ...own } });
    this.grid.root.dataset.status = game.status;
    this.grid.root.ariaBusy = String(pending.length > 0);
    showText("mines-left", String(minesLeft));
  }
}

/**
 * The moves of one click, by the player's preferences. It also moves the question marks on.
 * @param {MoveQueue} queue @param {Api.Cell} cell @param {Api.Action[]} actions
 * @returns {Api.Move[]}
 */
function movesFor({ game, pending }, { x, y }, actions) {
  const predicted = predict(game, pending);
  const action = chooseAction(predicted, { x, y }, actions);
  const { questionMarks, flagByNumber } = preferences();
  if (action === "chord" && flagByNumber) {
    const mines = minesAround(predicted, { x, y });
    for (const mine of mines) removeQuestion(game, mine);
    if (mines.length) return mines.map((mine) => ({ action: "flag", ...mine }));
  }
  const isCovered = !willBeOpened(predicted, { x, y });
  if (action === "flag" && isCovered && removeQuestion(game, { x, y })) return [];
  if (action === "unflag" && questionMarks) setQuestions(game, [...questionsOf(game), { x, y }]);
  return [{ action, x, y }];
}

export const table = new Table();

/**
 * Sends what a closed tab left of a game, even if the player never opens that game again.
 * @param {string} id
 */
async function sendLeftovers(id) {
  const game = await orRefusal(getGame(id));
  if (!(game instanceof ApiError)) table.queueOf(game).flush();
  else if (game.code === "not_found") new Outbox(id).clear();
}

if (hasPlayer()) gamesWithUnsentMoves().forEach(sendLeftovers);
addEventListener("online", () => table.queue?.retryNow());
// A game that is out of sight catches up when it is opened again.
onReturn(() => byId("play-page").hidden || table.queue?.catchUp());
// Two windows may both be in sight. When a batch leaves the outbox, the other one has moved.
onSavedByAnotherTab((key, { newValue }) => {
  const { queue } = table;
  if (queue && key.startsWith(queue.outbox.prefix) && !newValue && !document.hidden)
    queue.catchUp();
});
