// Players. A visitor is signed up on first need; the token is shown once, so it is kept.

import { load, save } from "../storage.js";
import { request } from "./http.js";

let signingUp = null;

async function signUp() {
  try {
    const { token } = await request("POST", "players", { json: {} });
    save("token", token);
    return token;
  } finally {
    signingUp = null;
  }
}

function ownToken() {
  const token = load("token");
  if (token) return token;
  // Calls that start together must share one new player.
  signingUp ??= signUp();
  return signingUp;
}

/** Like `request`, with the visitor's bearer token. */
export async function requestAsPlayer(method, path, options) {
  const token = await ownToken();
  try {
    return await request(method, path, { ...options, token });
  } catch (error) {
    if (error.code !== "unauthorized") throw error;
    // The token was revoked or its player erased: carry on as a new one.
    if (load("token") === token) save("token", null);
    return request(method, path, { ...options, token: await ownToken() });
  }
}

export const getMe = () => requestAsPlayer("GET", "players/me");

export const rename = (name) => requestAsPlayer("PATCH", "players/me", { json: { name } });

export const getMyStats = () => requestAsPlayer("GET", "players/me/stats");
