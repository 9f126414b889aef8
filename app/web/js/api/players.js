// Players. A visitor is signed up on first need; the token is shown once, so it is kept.

import { load, save } from "../storage.js";
import { ApiError, FILE_TIMEOUT_MS, inOwnZone, orRefusal, request } from "./http.js";

/** @type {Promise<string> | null} */
let signingUp = null;

export const hasPlayer = () => load("token") !== null;

async function signUp() {
  try {
    const { token } = await request("post", "/v1/players", { json: {} });
    save("token", token);
    dispatchEvent(new Event("player"));
    return token;
  } finally {
    signingUp = null;
  }
}

/** @returns {Promise<string>} */
async function ownToken() {
  if (hasPlayer()) return load("token");
  // Calls that start together must share one new player.
  signingUp ??= signUp();
  return signingUp;
}

/**
 * Like `request`, with the visitor's bearer token.
 * @type {Api.Call}
 */
export const requestAsPlayer = async (method, route, options) => {
  const token = await ownToken();
  const answer = await orRefusal(request(method, route, { ...options, token }), "unauthorized");
  if (!(answer instanceof ApiError)) return answer;
  // The token was revoked or its player erased: carry on as a new one.
  if (load("token") === token) {
    save("token", null);
    dispatchEvent(new Event("signed-out"));
  }
  return request(method, route, { ...options, token: await ownToken() });
};

/** Null before the first game: someone who only looks at a link is never signed up. */
export const knownPlayer = async () =>
  hasPlayer() ? requestAsPlayer("get", "/v1/players/me") : null;

/** @param {string} name */
export async function rename(name) {
  await requestAsPlayer("patch", "/v1/players/me", { json: { name } });
  dispatchEvent(new Event("player"));
}

/** With `tz`, a streak reads as broken from the morning after a missed day. */
export const getMyStats = () =>
  inOwnZone((query) => requestAsPlayer("get", "/v1/players/me/stats", { query }));

/** The code is shown once, and replaces the last. */
export const newRecoveryCode = () => requestAsPlayer("post", "/v1/players/me/recovery-code");

/**
 * Makes this device the code's player.
 * @param {string} code
 */
export async function recover(code) {
  const { token } = await request("post", "/v1/players/recover", { json: { code } });
  save("game", null);
  save("token", token);
}

/** @returns {Promise<Blob>} */
export const exportMyData = () =>
  requestAsPlayer("get", "/v1/players/me/export", { asFile: true, timeoutMs: FILE_TIMEOUT_MS });

export async function eraseMe() {
  await requestAsPlayer("delete", "/v1/players/me");
  save("game", null);
  save("token", null);
}
