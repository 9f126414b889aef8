// The solver, and the reader of files. They need no token.

import { FILE_TIMEOUT_MS, request } from "./http.js";

/** @param {Api.Position} json */
export const analyze = (json) => request("post", "/v1/analysis", { json });

/**
 * The best dig, and the runners-up.
 * @param {Api.Position} position @param {number} candidates
 */
export const advise = (position, candidates) =>
  request("post", "/v1/analysis/advice", { json: { ...position, candidates } });

/**
 * Every deduction, or with `cell` only those that it rests on.
 * @param {Api.Position} position @param {Api.Cell} [cell]
 */
export const explain = (position, cell) =>
  request("post", "/v1/analysis/explanation", { json: { ...position, cell } });

/**
 * A recording as the API takes it.
 * @param {Omit<import("../replay/rules.js").Recording, "opening"> & { opening: string[] | null }} recording
 * @returns {Api.PlayedGame}
 */
export function playedGame({ layout, opening, moves, wasted, first_dig: rule }) {
  // Answers give the rule as an open set of strings, while requests take the known ones.
  return { layout, opening, moves, wasted, first_dig: /** @type {Api.FirstDig} */ (rule ?? "any") };
}

/**
 * Reviews a game that was played anywhere.
 * @param {import("../replay/rules.js").Recording} recording
 */
export const reviewRecording = (recording) =>
  request("post", "/v1/analysis/review", { json: playedGame(recording) });

/**
 * Text, a screenshot or a replay: the server works out which.
 * @param {Blob | string} body @param {string} [symbols]
 */
export const importFile = (body, symbols) =>
  request("post", "/v1/analysis/import", { body, query: { symbols }, timeoutMs: FILE_TIMEOUT_MS });
