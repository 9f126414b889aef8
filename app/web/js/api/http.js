// What every call shares: JSON in and out, problem+json errors, and retries.

// Relative to this file, so that the client also works under a path prefix.
const ROOT = new URL("../../", import.meta.url);
const TIMEOUT_MS = 10_000;
export const FILE_TIMEOUT_MS = 120_000;
const LONGEST_PAUSE_MS = 5000;
const WORTH_RETRYING = [429, 500, 503];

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

/** The link failed, or a proxy answered in the API's place with that status. */
export function noAnswer(status = 0) {
  const code = status === 413 ? "body_too_large" : "no_answer";
  return new ApiError({ type: "about:blank", title: "No answer", status, code, detail: "" });
}

/**
 * How long to wait before trying again. The random part keeps clients from all returning at once.
 * @param {number} failures @param {ApiError} error
 */
export function pauseMs(failures, error) {
  const backoff = Math.min(100 * 2 ** failures, LONGEST_PAUSE_MS);
  return error.retryAfterMs + backoff * (1 - Math.random() / 2);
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
export const request = async (method, route, { tries = 4, ...options } = {}) => {
  for (let attempt = 1; ; attempt++) {
    const answer = await send(method, route, /** @type {Api.Options} */ (options), attempt);
    if (!(answer instanceof ApiError)) return answer;
    const mayPass = answer.code === "no_answer" || WORTH_RETRYING.includes(answer.problem.status);
    // The player is told of a long Retry-After, and not left waiting.
    if (attempt >= tries || !mayPass || answer.retryAfterMs > LONGEST_PAUSE_MS) throw answer;
    await new Promise((resolve) => setTimeout(resolve, pauseMs(attempt, answer)));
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
      // A retry waits twice as long, so that a very slow link gets its answer too.
      signal: AbortSignal.timeout(attempt > 1 ? 2 * timeoutMs : timeoutMs),
    });
    setClock(response.headers, sentAt);
    if (response.status === 204) return null;
    if (response.ok && asFile) return await response.blob();
    const answer = await response.json();
    if (response.ok) return answer;
    if (typeof answer.code !== "string") return noAnswer(response.status);
    const problem = { ...answer, status: response.status };
    return new ApiError(problem, Number(response.headers.get("Retry-After")) || 0);
  } catch {
    return noAnswer(response?.status);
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
