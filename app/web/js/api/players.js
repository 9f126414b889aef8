// Players. A visitor is signed up on first need; the token is shown once, so it is kept.

import { load, save } from "../storage.js";
import { ApiError, orRefusal, request } from "./http.js";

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

/** Like `request`, with the visitor's bearer token. @type {Api.Call} */
export const requestAsPlayer = async (method, route, options) => {
  const token = await ownToken();
  const answer = await orRefusal(request(method, route, { ...options, token }), "unauthorized");
  if (!(answer instanceof ApiError)) return answer;
  // The token was revoked or its player erased: carry on as a new one.
  if (load("token") === token) save("token", null);
  return request(method, route, { ...options, token: await ownToken() });
};

export const getMe = () => requestAsPlayer("get", "/v1/players/me");

/** @param {string} name */
export async function rename(name) {
  await requestAsPlayer("patch", "/v1/players/me", { json: { name } });
  dispatchEvent(new Event("player"));
}

export const getMyStats = () => requestAsPlayer("get", "/v1/players/me/stats");
