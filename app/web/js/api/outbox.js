// A game's unanswered moves, in batches, stored so that they outlast the tab.
//
// Each batch is stored under a name of its own, so two tabs never overwrite each other. Any tab
// may send any batch, over the socket or HTTP: its key makes the server apply it once.

import { keysFrom, load, save } from "../storage.js";
import { newIdempotencyKey } from "./http.js";

const PREFIX = "moves:";
const MOVES_PER_BATCH = 1000;

/** @typedef {{ key: string, order: number, moves: Api.Move[], sealed: boolean }} Batch */

/** The ids of the games for which this browser holds moves. */
export const gamesWithUnsentMoves = () => new Set(keysFrom(PREFIX).map((key) => key.split(":")[1]));

export class Outbox {
  /** The key of the batch that this tab last added to. */
  #filling = "";

  /** @param {string} gameId */
  constructor(gameId) {
    this.prefix = `${PREFIX}${gameId}:`;
  }

  /**
   * Oldest first.
   * @returns {Batch[]}
   */
  get batches() {
    // Another tab may remove a batch between the listing and the reading.
    const batches = keysFrom(this.prefix).flatMap((key) => load(key) ?? []);
    return batches.sort((a, b) => a.order - b.order);
  }

  /**
   * Moves join the last batch if that has not been sent yet, as while HTTP waits for an answer.
   * @param {Api.Move[]} moves
   */
  add(moves) {
    const last = this.batches.at(-1);
    const isOpen = last?.key === this.#filling && !last.sealed;
    if (isOpen && last.moves.length + moves.length <= MOVES_PER_BATCH) {
      this.#store({ ...last, moves: [...last.moves, ...moves] });
    } else {
      this.#filling = newIdempotencyKey();
      this.#store({ key: this.#filling, order: (last?.order ?? 0) + 1, moves, sealed: false });
    }
  }

  /**
   * A batch that is being sent takes no more moves: a key must always name the same ones.
   * @param {Batch} batch
   */
  seal(batch) {
    if (!batch.sealed) this.#store({ ...batch, sealed: true });
  }

  /** @param {Batch} batch */
  remove(batch) {
    save(this.prefix + batch.key, null);
  }

  clear() {
    for (const batch of this.batches) this.remove(batch);
  }

  /** @param {Batch} batch */
  #store(batch) {
    save(this.prefix + batch.key, batch);
  }
}
