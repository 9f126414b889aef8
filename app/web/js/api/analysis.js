// The solver. It needs no token. A position is `{ board, mines, trust_flags }`.

import { request } from "./http.js";

export const analyze = (position) => request("POST", "analysis", { json: position });

export const advise = (position) => request("POST", "analysis/advice", { json: position });

export const explain = (position) => request("POST", "analysis/explanation", { json: position });

/** Reads a string or a File into `{ board, mines }`. The server works out format and encoding. */
export function readPosition(body, symbols) {
  return request("POST", "analysis/position", { body, query: { symbols } });
}
