// Players. A visitor is signed up on first need; the token is shown once, so it is kept.
//
// Whenever the device's player or their name changes, every tab gets a `player` event.

import { load, save } from "../storage.js";
import { ApiError, FILE_TIMEOUT_MS, inOwnZone, orRefusal, request } from "./http.js";

/** @type {Promise<string> | null} */
let signingUp = null;

const otherTabs = new BroadcastChannel("minesweeper:player");
otherTabs.addEventListener("message", () => dispatchEvent(new Event("player")));

function announceChange() {
  dispatchEvent(new Event("player"));
  otherTabs.postMessage(null);
}

export const hasPlayer = () => load("token") !== null;

async function signUp() {
  try {
    const { token } = await request("post", "/v1/players", { json: {} });
    save("token", token);
    announceChange();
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
 * Drops a token that was revoked, or whose player was erased.
 * @param {string} token
 */
function signOut(token) {
  if (load("token") !== token) return;
  save("token", null);
  dispatchEvent(new Event("signed-out"));
}

/**
 * Like `request`, with the visitor's bearer token. If that is dead, they carry on as a new player.
 * @type {Api.Call}
 */
export const requestAsPlayer = async (method, route, options) => {
  const token = await ownToken();
  const answer = await orRefusal(request(method, route, { ...options, token }), "unauthorized");
  if (!(answer instanceof ApiError)) return answer;
  signOut(token);
  return request(method, route, { ...options, token: await ownToken() });
};

/** Null if the device has no player: someone who only looks at a page is never signed up. */
export async function knownPlayer() {
  const token = load("token");
  if (token === null) return null;
  const player = await orRefusal(request("get", "/v1/players/me", { token }), "unauthorized");
  if (!(player instanceof ApiError)) return player;
  signOut(token);
  return null;
}

/** @param {string} name */
export async function rename(name) {
  await requestAsPlayer("patch", "/v1/players/me", { json: { name } });
  announceChange();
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
