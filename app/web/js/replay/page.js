// The replay page's three sources: one of the player's own games, a share, and a file.

import { reviewRecording } from "../api/analysis.js";
import { getReplay, getReview } from "../api/games.js";
import { getShare } from "../api/shares.js";
import { countCells } from "../board/cells.js";
import { duration, gameTitle, sizeOf, statusName } from "../format.js";
import { reworded } from "../problems.js";
import { go } from "../router.js";
import { byId, nameOf } from "../ui/dom.js";
import { showRecording } from "./viewer.js";

/** @typedef {import("./rules.js").Recording} Recording */

/**
 * The last replay file, which lasts as long as the page.
 * @type {{ name: string, recording: Recording, warnings: string[] } | undefined}
 */
let file;

/**
 * `source` picks the parts of the page that show: see replay.css.
 * @param {string} source
 * @param {(Node | string)[]} title
 * @param {string} facts
 * @param {string} back
 */
function describe(source, title, facts, back) {
  byId("replay-page").dataset.source = source;
  byId("replay-title").replaceChildren(...title);
  byId("replay-facts").textContent = facts;
  byId("leave-replay").setAttribute("href", back);
}

/** @param {Api.Replay | null} replay @returns {Recording | null} */
function recordingOf(replay) {
  return replay?.layout
    ? { ...replay, layout: replay.layout, first_dig: replay.game.first_dig }
    : null;
}

/** @param {{ status: Api.Status, elapsed_ms: number | null, ranked: boolean }} game */
const outcome = ({ status, elapsed_ms: ms, ranked }) =>
  `${statusName(status)} · ${duration(ms)}${ranked && status === "won" ? " · Ranked" : ""}`;

/** @param {string} id @param {AbortSignal} left */
export async function openReview(id, left) {
  const [review, replay] = await Promise.all([getReview(id), getReplay(id)]);
  if (left.aborted) return;
  const { game } = replay;
  const recording = recordingOf(replay);
  describe(
    recording ? "game" : "secret",
    [gameTitle(game)],
    `${sizeOf(game)}\n${outcome(game)}`,
    `#game/${id}`,
  );
  if (recording) await showRecording(recording, review);
}

/** @param {string} id @param {AbortSignal} left */
export async function openShare(id, left) {
  const share = await getShare(id);
  if (left.aborted) return;
  const recording = recordingOf(share.replay);
  describe(
    recording ? "share" : "secret",
    [nameOf(share.player), ` · ${gameTitle(share)}`],
    outcome(share),
    "#play",
  );
  byId("shared-text").textContent = share.text;
  byId("play-too").setAttribute("href", share.date ? "#daily" : "#play");
  if (recording) await showRecording(recording);
}

/** @param {string} _ @param {AbortSignal} left */
export async function openFile(_, left) {
  if (!file) return describe("none", ["Review a replay"], "", "#solver");
  const { name, recording, warnings } = file;
  const review = await reviewRecording(recording);
  if (left.aborted) return;
  const { layout } = recording;
  const size = sizeOf({
    width: layout[0].length,
    height: layout.length,
    mines: countCells(layout, "*"),
  });
  describe("file", [name], [size, ...warnings.map(reworded)].join("\n"), "#solver");
  await showRecording(recording, review);
}

/** @param {string} name @param {Omit<Recording, "opening">} game @param {string[]} warnings */
export function reviewFile(name, game, warnings) {
  const opening = game.layout.map((row) => "#".repeat(row.length));
  file = { name, recording: { ...game, opening }, warnings };
  return go("#replay");
}
