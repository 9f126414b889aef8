// Sends a game's moves so that none is lost, repeated or reordered, however bad the link.
//
// - Order: one request is in flight at a time. Moves made meanwhile go together in the next.
// - No repeats: a batch keeps its Idempotency-Key until the server has answered it.
// - No loss: a batch is retried for as long as it takes, and stays in the outbox until then.
//
// It sends no `expected_version`: a move names its action, and there is no toggle, so it means
// the same even if another device has moved since.

import { getGame, isFinished } from "./games.js";
import { ApiError, orRefusal } from "./http.js";
import { Outbox } from "./outbox.js";
import { requestAsPlayer } from "./players.js";

export class MoveQueue {
  /** Whether the batch in flight has had to be retried. */
  stalled = false;
  /**
   * What the win meant, if this queue sent the winning move.
   * @type {Api.MoveResult["outcome"]}
   */
  outcome = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #onChange;

  /**
   * @param {Api.Game} game
   * @param {(changes: Api.Change[]) => void} onChange Told of any news.
   */
  constructor(game, onChange) {
    /** The newest Game that the server has sent. */
    this.game = game;
    this.outbox = new Outbox(game.id);
    this.#onChange = onChange;
  }

  /** The moves that the server has not confirmed, oldest first. */
  get pending() {
    return this.outbox.batches.flatMap((batch) => batch.moves);
  }

  /** @param {Api.Move} move */
  push(move) {
    this.outbox.add(move);
    this.flush();
    this.#onChange([]);
  }

  /** Resolves once every move so far has been answered. */
  async flush() {
    if (this.pending.length) this.#sending ??= this.#sendAll();
    await this.#sending;
  }

  /** Learns what other tabs and devices have done, and sends what a closed tab left unsent. */
  async catchUp() {
    this.#onChange([]);
    this.flush();
    const game = await orRefusal(getGame(this.game.id));
    if (!(game instanceof ApiError)) this.accept(game);
  }

  /**
   * Takes a Game from any answer. A repeated answer may be old, which `version` shows.
   * @param {Api.Game} game @param {Api.Change[]} changes
   */
  accept(game, changes = []) {
    if (game.version >= this.game.version) this.game = game;
    if (isFinished(this.game)) this.outbox.clear();
    this.#onChange(changes);
  }

  async #sendAll() {
    try {
      for (let batch = this.outbox.sealNext(); batch; batch = this.outbox.sealNext()) {
        const answer = await orRefusal(this.#send(batch));
        this.stalled = false;
        if (answer instanceof ApiError) {
          // Refused for good. Later moves may rest on this batch, so they go with it.
          this.outbox.clear();
          // `game_over` carries the game: another device has finished it.
          this.accept(answer.problem.game ?? this.game);
          if (answer.code !== "game_over") throw answer;
        } else {
          this.outbox.remove(batch);
          this.outcome ??= answer.outcome;
          this.accept(answer.game, answer.changes);
        }
      }
    } finally {
      this.#sending = null;
    }
  }

  /** @param {import("./outbox.js").Batch} batch */
  #send({ key, moves }) {
    return requestAsPlayer("post", "/v1/games/{game_id}/moves", {
      path: { game_id: this.game.id },
      json: { moves },
      idempotencyKey: key,
      tries: Number.POSITIVE_INFINITY,
      onRetry: () => {
        this.stalled = true;
        this.#onChange([]);
      },
    });
  }
}
