// A game's time on this device. The server keeps the real time, and this counts on from its answers.

import { isFinished } from "./games.js";

/** @param {Api.Game} game */
const isStopped = (game) => game.elapsed_ms === null || game.paused || isFinished(game);

export class GameClock {
  /** When the server's clock read 0, by this device's clock, which need not agree with it. */
  #start = Infinity;
  /**
   * When the click that started the clock was made, if it was made in this tab.
   * @type {number | null}
   */
  #firstClick = null;

  /** @param {Api.Game} game */
  elapsedMs(game) {
    return isStopped(game) ? (game.elapsed_ms ?? 0) : Math.max(0, Date.now() - this.#start);
  }

  /**
   * Learns from an answer. A late or repeated one makes the start look later than it was, so the
   * earliest estimate is the best. Only a pause on another device really moves the start, and
   * only an answer that is known to be newer than `askedAt` can prove that.
   * @param {Api.Game} game @param {number} askedAt
   */
  set(game, askedAt) {
    const elapsed = game.elapsed_ms ?? 0;
    const earliest = Math.min(this.#start, Date.now() - elapsed);
    this.#start = isStopped(game) ? Infinity : Math.max(earliest, askedAt - elapsed);
    if (game.paused) this.#firstClick = null;
  }

  /**
   * The `at_ms` of a click that is made now.
   * @param {Api.Game} game @param {Api.Action} action
   * @param {boolean} isAlone No earlier click is unanswered.
   */
  stamp(game, action, isAlone) {
    if (isStopped(game)) {
      // All earlier clicks have been answered, and none of them has started the clock.
      if (isAlone) this.#firstClick = null;
      if (game.paused || action === "dig") this.#firstClick ??= Date.now() - this.elapsedMs(game);
    }
    if (this.#firstClick === null) return this.elapsedMs(game);
    return Math.max(0, Date.now() - this.#firstClick);
  }
}
