// The solver. It needs no token.

import { request } from "./http.js";

/** @param {Api.Position} json */
export const analyze = (json) => request("post", "/v1/analysis", { json });

/** @param {Api.Position} json */
export const advise = (json) => request("post", "/v1/analysis/advice", { json });

/** @param {Api.Position} json */
export const explain = (json) => request("post", "/v1/analysis/explanation", { json });

/** The server works out the format and the encoding. @param {Blob | string} body @param {string} [symbols] */
export const readPosition = (body, symbols) =>
  request("post", "/v1/analysis/position", { body, query: { symbols } });
