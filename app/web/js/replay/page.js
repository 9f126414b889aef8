// The replay page's three sources: one of the player's own games, a share, and a file.

import { reviewRecording } from "../api/analysis.js";
import { getRawVideo, getReplay, getReview } from "../api/games.js";
import { getShare } from "../api/shares.js";
import { countCells } from "../board/cells.js";
import { duration, gameTitle, paceOf, sizeOf, statusName } from "../format.js";
import { reworded } from "../problems.js";
import { go } from "../router.js";
import { byId, download, element, nameOf, showFigures } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { showRecording } from "./viewer.js";

/** @typedef {import("./rules.js").Recording} Recording */

/** @typedef {Api.Imported & Pick<Recording, "layout" | "moves">} ReadReplay */

/**
 * The last replay file, which lasts as long as the page.
 * @type {{ name: string, reading: ReadReplay } | undefined}
 */
let file;
/** The player's own game that was last reviewed. */
let ownId = "";

/**
 * @param {object} about
 * @param {string} about.source Picks the parts of the page that show: see replay.css.
 * @param {(Node | string)[]} about.title
 * @param {string} about.back Where closing the replay leads.
 * @param {string} [about.result] @param {string} [about.size] @param {string[]} [about.warnings]
 * @param {Api.GameStats | null} [about.stats]
 */
function describe({ source, title, back, result = "", size = "", warnings = [], stats }) {
  byId("replay-page").dataset.source = source;
  byId("replay-title").replaceChildren(...title);
  byId("leave-replay").setAttribute("href", back);
  byId("replay-result").textContent = result;
  byId("replay-facts").textContent = size;
  byId("replay-warnings").replaceChildren(
    ...warnings.map((text) => element("li", {}, reworded(text))),
  );
  byId("replay-warnings").hidden = warnings.length === 0;
  byId("replay-stats").hidden = !stats;
  if (stats) showFigures("replay-stats", paceOf(stats));
}

/** @param {Api.Replay | null} replay @returns {Recording | null} */
const recordingOf = (replay) => (replay?.layout ? { ...replay, layout: replay.layout } : null);

/** @param {{ status: Api.Status | null, elapsed_ms: number | null, ranked?: boolean }} game */
function resultOf({ status, elapsed_ms: ms, ranked }) {
  if (!status) return "Unfinished";
  const time = ms === null ? "" : ` · ${duration(ms)}`;
  return `${statusName(status)}${time}${ranked && status === "won" ? " · Ranked" : ""}`;
}

/** @param {string} id @param {AbortSignal} left */
export async function openReview(id, left) {
  const [review, replay] = await Promise.all([getReview(id), getReplay(id)]);
  if (left.aborted) return;
  const { game } = replay;
  ownId = id;
  const recording = recordingOf(replay);
  describe({
    source: recording ? "game" : "secret",
    title: [gameTitle(game)],
    back: `#game/${id}`,
    result: resultOf(game),
    size: sizeOf(game),
    stats: game.stats,
  });
  if (recording) await showRecording(recording, review);
}

/** @param {string} id @param {AbortSignal} left */
export async function openShare(id, left) {
  const share = await getShare(id);
  if (left.aborted) return;
  const recording = recordingOf(share.replay);
  describe({
    source: recording ? "share" : "secret",
    title: [nameOf(share.player), ` · ${gameTitle(share)}`],
    back: "#play",
    result: resultOf(share),
    size: share.replay ? sizeOf(share.replay.game) : "",
    stats: share.replay?.game.stats,
  });
  byId("shared-text").textContent = share.text;
  byId("play-too").setAttribute("href", share.date ? "#daily" : "#play");
  if (recording) await showRecording(recording);
}

/** @param {string} _ @param {AbortSignal} left */
export async function openFile(_, left) {
  if (!file) return describe({ source: "none", title: ["Review a replay"], back: "#solver" });
  const { name, reading } = file;
  const { layout } = reading;
  const opening = reading.opening ?? layout.map((row) => "#".repeat(row.length));
  const recording = { ...reading, opening };
  const review = await reviewRecording(recording);
  if (left.aborted) return;
  const mines = countCells(layout, "*");
  describe({
    source: "file",
    title: [name],
    back: "#solver",
    result: resultOf(review),
    size: sizeOf({ width: layout[0].length, height: layout.length, mines }),
    warnings: reading.warnings,
    stats: review.stats,
  });
  await showRecording(recording, review);
}

/** @param {string} name @param {ReadReplay} reading */
export function reviewFile(name, reading) {
  file = { name, reading };
  return go("#replay");
}

onClick("download-replay", async () => download(await getRawVideo(ownId), `${ownId}.rawvf`));
