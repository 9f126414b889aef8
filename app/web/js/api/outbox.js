// A game's unconfirmed moves, in batches, stored so that they outlast the tab.
//
// Each batch is stored under a name of its own, so two tabs never overwrite each other. Any tab
// may send any batch: its Idempotency-Key makes the server apply it once.

import { load, loadAll, save } from "../storage.js";
import { newIdempotencyKey } from "./http.js";

const MOVES_PER_REQUEST = 1000;

/** @typedef {{ key: string, order: number, moves: Api.Move[], sealed: boolean }} Batch */

export class Outbox {
  /** The key of the batch that this tab last added to. */
  #filling = "";

  /** @param {string} gameId */
  constructor(gameId) {
    this.prefix = `moves:${gameId}:`;
    // Release 1.0.0 kept one batch and the moves after it under a single name.
    const old = load(`moves:${gameId}`);
    if (old?.batch) this.#store({ ...old.batch, order: 0, sealed: true });
    for (const move of old?.waiting ?? []) this.add(move);
    save(`moves:${gameId}`, null);
  }

  /**
   * Oldest first.
   * @returns {Batch[]}
   */
  get batches() {
    return loadAll(this.prefix).sort((a, b) => a.order - b.order);
  }

  /** @param {Api.Move} move */
  add(move) {
    const last = this.batches.at(-1);
    if (last?.key === this.#filling && !last.sealed && last.moves.length < MOVES_PER_REQUEST) {
      this.#store({ ...last, moves: [...last.moves, move] });
    } else {
      this.#filling = newIdempotencyKey();
      const order = (last?.order ?? 0) + 1;
      this.#store({ key: this.#filling, order, moves: [move], sealed: false });
    }
  }

  /** The oldest batch, if any. It takes no more moves: a key must always name the same ones. */
  sealNext() {
    const batch = this.batches.at(0);
    if (batch) this.#store({ ...batch, sealed: true });
    return batch;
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
