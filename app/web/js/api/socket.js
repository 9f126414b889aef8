// The player's one WebSocket, which carries moves without waiting for each answer.
//
// It retries nothing. When it fails, so does every message that is unanswered, and move-queue.js
// sends them again: over HTTP, until a new socket is open.

import { load } from "../storage.js";
import { ApiError, noAnswer, urlOf } from "./http.js";

const GREETING_TIMEOUT_MS = 10_000;
const LONGEST_PAUSE_MS = 60_000;

class Socket {
  /** @type {WebSocket | null} */
  #link = null;
  #token = "";
  #welcomed = false;
  #failures = 0;
  #notBefore = 0;
  /**
   * What to call with the answer to each message, by the message's id.
   * @type {Map<string, (answer: Api.SocketResult | ApiError) => void>}
   */
  #waiting = new Map();

  get isOpen() {
    return this.#welcomed && this.#token === load("token");
  }

  /** Starts to connect, unless it is connected or has only just failed. */
  open() {
    const token = load("token");
    if (token !== this.#token) this.close();
    if (this.#link || !token || document.hidden || Date.now() < this.#notBefore) return;

    const link = new WebSocket(urlOf("/v1/socket", {}).href.replace(/^http/, "ws"));
    this.#link = link;
    this.#token = token;
    link.onopen = () => link.send(JSON.stringify({ type: "hello", token }));
    link.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    link.onclose = () => this.fail();
    after(GREETING_TIMEOUT_MS, () => link === this.#link && !this.#welcomed && this.fail());
  }

  /**
   * Only while `isOpen`.
   * @param {Omit<Api.SocketMoves, "type">} message @param {number} timeoutMs
   * @returns {Promise<Api.SocketResult | ApiError>}
   */
  send(message, timeoutMs) {
    return new Promise((resolve) => {
      this.#waiting.set(message.id, resolve);
      this.#link?.send(JSON.stringify({ type: "moves", ...message }));
      // A link that has died, as in a tunnel, reports nothing for minutes.
      after(timeoutMs, () => this.#waiting.get(message.id) === resolve && this.fail());
    });
  }

  /** Closes, and waits longer each time before it opens again: some networks allow no socket. */
  fail() {
    if (!this.#link) return;
    this.close();
    const pause = Math.min(500 * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    this.#notBefore = Date.now() + pause * (1 - Math.random() / 2);
  }

  close() {
    if (!this.#link) return;
    this.#link.onclose = null;
    this.#link.close();
    this.#link = null;
    this.#welcomed = false;
    for (const answer of this.#waiting.values()) answer(noAnswer());
    this.#waiting.clear();
  }

  /** @param {Api.SocketWelcome | Api.SocketResult | Api.SocketProblem} message */
  #receive(message) {
    if (message.type === "welcome") this.#welcomed = true;
    if (message.type === "result") this.#failures = 0;
    if (!("id" in message) || message.id === null) return;
    const answer = "problem" in message ? new ApiError(message.problem) : message;
    this.#waiting.get(message.id)?.(answer);
    this.#waiting.delete(message.id);
  }
}

/** @param {number} ms @param {() => unknown} action */
function after(ms, action) {
  AbortSignal.timeout(ms).addEventListener("abort", action);
}

export const socket = new Socket();

// A phone that sleeps or changes network loses its sockets without a word, so none is kept.
document.addEventListener("visibilitychange", () => document.hidden && socket.close());
addEventListener("offline", () => socket.close());
