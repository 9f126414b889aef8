// What every call shares: JSON in and out, problem+json errors, and retries.

// Relative to this file, so that the client also works under a path prefix.
const ROOT = new URL("../../", import.meta.url);
const TIMEOUT_MS = 10_000;
export const FILE_TIMEOUT_MS = 120_000;
const LONGEST_PAUSE_MS = 5000;
const NO_ANSWER = 0;
const WORTH_RETRYING = [NO_ANSWER, 429, 500, 502, 503, 504];

/** How far the server's clock is ahead of this device's. */
let skewMs = 0;

/** A refusal. Branch on `code`; `problem` is the whole RFC 9457 body. */
export class ApiError extends Error {
  /** @param {Api.Problem} problem */
  constructor(problem, retryAfterSeconds = 0) {
    super(problem.detail);
    this.code = problem.code;
    this.problem = problem;
    this.retryAfterMs = retryAfterSeconds * 1000;
  }
}

/**
 * Resolves to the answer, or to its ApiError if that has one of `codes`.
 * With no codes, any ApiError will do.
 * @type {<T>(answer: Promise<T>, ...codes: string[]) => Promise<T | ApiError>}
 */
export const orRefusal = (answer, ...codes) =>
  answer.catch((error) => {
    if (error instanceof ApiError && (!codes.length || codes.includes(error.code))) return error;
    throw error;
  });

/** However often a request is sent with the same key, the server acts on it once. */
export function newIdempotencyKey() {
  // crypto.randomUUID is missing on plain http, as when a phone tries a laptop's server.
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** The time by the server's clock, which decides when a race starts. */
export const serverNow = () => Date.now() + skewMs;

/**
 * Corrects the skew by as little as an answer's Date header demands.
 * @param {Headers} headers @param {number} sentAt
 */
function setClock(headers, sentAt) {
  const date = Date.parse(headers.get("Date") ?? "");
  if (!date || headers.get("Cache-Control") !== "no-store") return; // A cached date is old.
  // The header is rounded down to a second, and servers renew it only once a second.
  skewMs = Math.min(Math.max(skewMs, date - Date.now()), date + 2000 - sentAt);
}

/** @type {(route: string, options: Api.Options) => URL} */
export function urlOf(route, { path = {}, query = {} }) {
  const filled = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name]));
  const url = new URL(`.${filled}`, ROOT);
  for (const [name, value] of Object.entries(query)) {
    for (const each of [value ?? []].flat()) url.searchParams.append(name, each);
  }
  return url;
}

/**
 * Calls a route, as openapi.yaml names it. Returns the answer, or throws an ApiError.
 * @type {Api.Call}
 */
export const request = async (method, route, { tries = 4, onRetry, ...options } = {}) => {
  for (let attempt = 1; ; attempt++) {
    // Each try waits longer, so that even a very slow link gets its answer in the end.
    const answer = await send(method, route, /** @type {Api.Options} */ (options), attempt);
    if (!(answer instanceof ApiError)) return answer;
    const backoff = Math.min(100 * 2 ** attempt, LONGEST_PAUSE_MS) * (1 - Math.random() / 2);
    // Only a caller that never gives up waits out a long Retry-After. Others tell the player.
    const tooLong = answer.retryAfterMs > LONGEST_PAUSE_MS && Number.isFinite(tries);
    if (attempt >= tries || tooLong || !WORTH_RETRYING.includes(answer.problem.status))
      throw answer;
    onRetry?.();
    await new Promise((resolve) => setTimeout(resolve, answer.retryAfterMs + backoff));
  }
};

/**
 * @param {string} method @param {string} route @param {Api.Options} options @param {number} attempt
 */
async function send(method, route, options, attempt) {
  const { json, body, token, idempotencyKey, asFile, timeoutMs = TIMEOUT_MS } = options;
  const headers = new Headers();
  if (json) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (idempotencyKey) headers.set("Idempotency-Key", idempotencyKey);

  const sentAt = Date.now();
  let response;
  try {
    response = await fetch(urlOf(route, options), {
      method: method.toUpperCase(),
      headers,
      body: body ?? JSON.stringify(json),
      signal: AbortSignal.timeout(timeoutMs * attempt),
    });
    setClock(response.headers, sentAt);
    if (response.status === 204) return null;
    if (response.ok && asFile) return await response.blob();
    const answer = await response.json();
    if (response.ok) return answer;
    const problem = { ...answer, status: response.status };
    return new ApiError(problem, Number(response.headers.get("Retry-After")) || 0);
  } catch {
    // The link failed, or a proxy answered in the API's place.
    const status = response && !response.ok ? response.status : NO_ANSWER;
    const code = status === 413 ? "body_too_large" : "no_answer";
    return new ApiError({ type: "about:blank", title: "No answer", status, code, detail: "" });
  }
}

/**
 * Makes a call with the device's time zone as `tz`.
 * @type {<T>(call: (query: { tz?: string }) => Promise<T>) => Promise<T>}
 */
export async function inOwnZone(call) {
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const answer = await orRefusal(call({ tz }), "invalid_request");
  // Some browsers report a zone that does not exist, such as "Etc/Unknown". UTC will do.
  return answer instanceof ApiError ? call({}) : answer;
}
