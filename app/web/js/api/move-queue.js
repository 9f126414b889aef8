// Sends a game's moves so that none is lost, repeated or reordered, however bad the link.
//
// - Order: the socket keeps it, so each click goes at once. Over HTTP one request is in flight at
//   a time, and the clicks made meanwhile go together in the next.
// - No repeats: a batch keeps its key, on both transports, until the server has answered it.
// - No loss: a batch is retried for as long as it takes, and stays in the outbox until then.
//
// It sends no `expected_version`: a move names its action, and there is no toggle, so it means
// the same even if another device has moved since.

import { withChanges } from "../board/cells.js";
import { GameClock } from "./game-clock.js";
import { getGame, isFinished } from "./games.js";
import { ApiError, orRefusal, pauseMs } from "./http.js";
import { Outbox } from "./outbox.js";
import { requestAsPlayer } from "./players.js";
import { socket } from "./socket.js";

/** @typedef {import("./outbox.js").Batch} Batch */

/** The API's own refusals of moves. Any other error may be a proxy's, or pass, so it is retried. */
const REFUSALS = [
  "game_over",
  "idempotency_key_reused",
  "invalid_request",
  "move_limit_reached",
  "not_found",
  "out_of_bounds",
];
/** For the first try, the second, and all later ones. */
const TIMEOUTS_MS = [4000, 8000, 12_000];
const STALLED_AFTER_MS = 2000;

export class MoveQueue {
  /** Whether moves have waited so long that the player should be told. */
  stalled = false;
  /**
   * What the win meant, if this queue sent the winning move.
   * @type {Api.MoveResult["outcome"]}
   */
  outcome = null;
  clock = new GameClock();
  /** The highest version heard of. It is above `game.version` while some changes are missing. */
  #newest = 0;
  #catchingUp = false;
  /** @type {Map<string, "socket" | "http">} */
  #inFlight = new Map();
  #failures = 0;
  #retryTimer = 0;
  #stallTimer = 0;
  /** @type {(() => void)[]} */
  #whenEmpty = [];
  #onChange;

  /**
   * @param {Api.Game} game
   * @param {(changes: Api.Change[], refusal?: ApiError) => void} onChange Told of any news.
   */
  constructor(game, onChange) {
    /** The game as the server last described it. */
    this.game = game;
    this.outbox = new Outbox(game.id);
    this.#onChange = onChange;
  }

  /** The moves that the server has not answered, oldest first. */
  get pending() {
    return this.outbox.batches.flatMap((batch) => batch.moves);
  }

  /** @param {Api.Move[]} moves The moves of one click. */
  push(moves) {
    const at_ms = this.clock.stamp(this.game, moves[0].action, !this.pending.length);
    this.outbox.add(moves.map((move) => ({ ...move, at_ms })));
    this.#sendWaiting();
    this.#tell();
  }

  /**
   * Resolves once every move has been answered.
   * @returns {Promise<void>}
   */
  async flush() {
    this.#sendWaiting();
    if (this.pending.length) await new Promise((resolve) => this.#whenEmpty.push(() => resolve(0)));
  }

  /** For when the network is back, so that the pause before the next try would be wasted. */
  retryNow() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = 0;
    this.#sendWaiting();
  }

  /** Learns what other tabs and devices have done, and sends what a closed tab left unsent. */
  async catchUp() {
    this.#sendWaiting();
    this.#tell();
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    const askedAt = Date.now();
    const game = await orRefusal(getGame(this.game.id));
    this.#catchingUp = false;
    if (game instanceof ApiError) return;
    this.accept(game, [], askedAt);
    if (this.game.version < this.#newest) this.catchUp();
  }

  /**
   * Takes a Game from any answer. A repeated answer may be old, which `version` shows.
   * @param {Api.Game} game @param {Api.Change[]} changes
   */
  accept(game, changes = [], askedAt = -Infinity) {
    if (game.version >= this.#newest) {
      this.game = game;
      this.#newest = game.version;
      this.clock.set(game, askedAt);
    }
    if (isFinished(this.game)) this.outbox.clear();
    this.#tell(changes);
  }

  /**
   * The socket's answer has only the cells that changed.
   * @param {Api.SocketResult} result
   */
  #acceptChanges({ version, status, elapsed_ms, mines_left, changes }) {
    if (version < this.#newest) return this.#tell();
    const board = withChanges(this.game.board, changes);
    const paused = this.game.paused && !changes.length;
    const game = { ...this.game, status, elapsed_ms, mines_left, board, paused };
    if (version <= this.game.version + Math.sign(changes.length)) {
      return this.accept({ ...game, version }, changes);
    }
    // Another device has moved too. The old version stays until its changes have been fetched.
    this.game = game;
    this.#newest = version;
    this.clock.set(game, -Infinity);
    this.catchUp();
  }

  #sendWaiting() {
    if (!isFinished(this.game)) socket.open();
    if (this.#retryTimer) return;
    for (const batch of this.outbox.batches) {
      if (this.#inFlight.has(batch.key)) continue;
      const keepsOrder = socket.isOpen && ![...this.#inFlight.values()].includes("http");
      if (this.#inFlight.size && !keepsOrder) return;
      this.#send(batch);
    }
  }

  /** @param {Batch} batch */
  async #send(batch) {
    this.outbox.seal(batch);
    this.#inFlight.set(batch.key, socket.isOpen ? "socket" : "http");
    const answer = await this.#transmit(batch);
    this.#inFlight.delete(batch.key);
    if (answer instanceof ApiError && !REFUSALS.includes(answer.code)) {
      return this.#retryLater(answer);
    }

    this.#failures = 0;
    this.#endStall();
    this.outbox.remove(batch);
    if (answer instanceof ApiError) {
      // `game_over` carries the game, which an earlier click or another device has finished.
      if (answer.problem.game) this.accept(answer.problem.game);
      else this.#tell([], answer);
    } else {
      this.outcome ??= answer.outcome;
      if (answer.game) this.accept(answer.game, answer.changes);
      else this.#acceptChanges(/** @type {Api.SocketResult} */ (answer));
    }
    this.#sendWaiting();
  }

  /** @param {Batch} batch */
  #transmit({ key, moves }) {
    const game_id = this.game.id;
    const timeoutMs = TIMEOUTS_MS[Math.min(this.#failures, TIMEOUTS_MS.length - 1)];
    if (socket.isOpen) return socket.send({ id: key, game_id, moves }, timeoutMs);
    const options = {
      path: { game_id },
      json: { moves },
      idempotencyKey: key,
      timeoutMs,
      tries: 1,
    };
    return orRefusal(requestAsPlayer("post", "/v1/games/{game_id}/moves", options));
  }

  /** @param {ApiError} error */
  #retryLater(error) {
    // The batches behind the failed one must fail too, or they would overtake it.
    if (this.#inFlight.size) socket.fail();
    this.#retryTimer ||= setTimeout(() => this.retryNow(), pauseMs(this.#failures++, error));
  }

  #endStall() {
    clearTimeout(this.#stallTimer);
    this.#stallTimer = 0;
    this.stalled = false;
  }

  /** @param {Api.Change[]} changes @param {ApiError} [refusal] */
  #tell(changes = [], refusal = undefined) {
    if (this.pending.length) {
      this.#stallTimer ||= setTimeout(() => {
        this.stalled = true;
        this.#tell();
      }, STALLED_AFTER_MS);
    } else {
      this.#endStall();
      for (const resolve of this.#whenEmpty.splice(0)) resolve();
    }
    this.#onChange(changes, refusal);
  }
}
