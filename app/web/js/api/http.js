// What every call shares: JSON in and out, problem+json errors, and retries.

// Relative to this file, so that the client also works under a path prefix.
const BASE = new URL("../../v1/", import.meta.url);
const TIMEOUT_MS = 10_000;
const LONGEST_PAUSE_MS = 5000;
const NO_ANSWER = 0;
const WORTH_RETRYING = [NO_ANSWER, 429, 502, 503, 504];

/** A refusal. Branch on `code`; `problem` is the whole RFC 9457 body. */
export class ApiError extends Error {
  constructor(status, problem, retryAfterSeconds = 0) {
    super(problem.detail);
    this.status = status;
    this.code = problem.code;
    this.problem = problem;
    this.retryAfterMs = retryAfterSeconds * 1000;
  }
}

/** One key for one intention: however often it is sent, the server acts on it once. */
export function newIdempotencyKey() {
  // crypto.randomUUID is missing on plain http, as when a phone tries a laptop's server.
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Calls the API and returns the parsed answer, or throws an ApiError.
 *
 * Options: `query`; `json` or a raw `body`; `token`; `idempotencyKey`, without which a change
 * to a game is not safe to retry; `tries`; and `onRetry`, called before each pause.
 */
export async function request(method, path, { tries = 4, onRetry, ...options } = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      // Each try waits longer, so that even a very slow link gets its answer in the end.
      return await send(method, path, options, TIMEOUT_MS * attempt);
    } catch (error) {
      if (attempt >= tries || !WORTH_RETRYING.includes(error.status)) throw error;
      onRetry?.();
      const backoff = Math.min(100 * 2 ** attempt, LONGEST_PAUSE_MS) * (1 - Math.random() / 2);
      await new Promise((resolve) => setTimeout(resolve, error.retryAfterMs + backoff));
    }
  }
}

async function send(method, path, { query = {}, json, body, token, idempotencyKey }, timeoutMs) {
  const url = new URL(path, BASE);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, value);
  }
  const headers = {};
  if (json) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  if (idempotencyKey) headers["Idempotency-Key"] = idempotencyKey;

  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    response = await fetch(url, { method, headers, signal, body: body ?? JSON.stringify(json) });
    answer = await response.json();
  } catch {
    // The link failed, or a proxy answered in the API's place.
    const status = response && !response.ok ? response.status : NO_ANSWER;
    throw new ApiError(status, { code: "no_answer", detail: "The server cannot be reached." });
  }
  if (response.ok) return answer;
  throw new ApiError(response.status, answer, Number(response.headers.get("Retry-After")) || 0);
}
