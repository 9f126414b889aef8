// Sends a game's moves so that none is lost, repeated or reordered, however bad the link.
//
// - Order: one request is in flight at a time. Moves made meanwhile go together in the next.
// - No repeats: a batch keeps its Idempotency-Key until the server has answered it.
// - No loss: a batch is retried for as long as it takes, and is stored so that it outlasts the tab.
//
// It sends no `expected_version`: a move names its action, and there is no toggle, so it means
// the same even if another device has moved since.

import { load, save } from "../storage.js";
import { isFinished } from "./games.js";
import { newIdempotencyKey } from "./http.js";
import { requestAsPlayer } from "./players.js";

const MOVES_PER_REQUEST = 1000;

/** Fires "change" when `game`, `pending` or `stalled` changes, with the changed cells as detail. */
export class MoveQueue extends EventTarget {
  /** The newest Game that the server has sent. */
  game;
  /** Whether the batch in flight has had to be retried. */
  stalled = false;
  #batch;
  #waiting;
  #sending = null;

  constructor(game) {
    super();
    this.game = game;
    const stored = load(`moves:${game.id}`);
    this.#batch = stored?.batch ?? null;
    this.#waiting = stored?.waiting ?? [];
    this.flush();
  }

  /** The moves that the server has not confirmed, oldest first. */
  get pending() {
    return [...(this.#batch?.moves ?? []), ...this.#waiting];
  }

  push(move) {
    this.#waiting.push(move);
    this.flush();
    this.#changed();
  }

  /** Resolves once every move so far has been answered. */
  async flush() {
    if (this.pending.length) this.#sending ??= this.#sendAll();
    await this.#sending;
  }

  /** Takes a Game from any answer. A repeated answer may be old, which `version` shows. */
  accept(game, changes = []) {
    if (game.version >= this.game.version) this.game = game;
    if (isFinished(this.game)) this.#waiting = [];
    this.#changed(changes);
  }

  async #sendAll() {
    try {
      while (this.pending.length) {
        this.#batch ??= {
          key: newIdempotencyKey(),
          moves: this.#waiting.splice(0, MOVES_PER_REQUEST),
        };
        this.#store();
        const { game, changes } = await this.#send(this.#batch);
        this.#batch = null;
        this.accept(game, changes);
      }
    } catch (error) {
      // Refused for good. Later moves may rest on this batch, so they go with it.
      this.#batch = null;
      this.#waiting = [];
      // `game_over` carries the game: another device has finished it.
      this.accept(error.problem?.game ?? this.game);
      if (error.code !== "game_over") throw error;
    } finally {
      this.#sending = null;
    }
  }

  #send({ key, moves }) {
    return requestAsPlayer("POST", `games/${this.game.id}/moves`, {
      json: { moves },
      idempotencyKey: key,
      tries: Number.POSITIVE_INFINITY,
      onRetry: () => {
        this.stalled = true;
        this.#changed();
      },
    }).finally(() => {
      this.stalled = false;
    });
  }

  #store() {
    const unsent = { batch: this.#batch, waiting: this.#waiting };
    save(`moves:${this.game.id}`, this.pending.length ? unsent : null);
  }

  #changed(changes = []) {
    this.#store();
    this.dispatchEvent(new CustomEvent("change", { detail: changes }));
  }
}
