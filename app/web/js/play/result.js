// The sheet that ends a game: how it went, and what to do next.

import { getDaily } from "../api/daily.js";
import { isFinished } from "../api/games.js";
import { ApiError, orRefusal, serverNow } from "../api/http.js";
import { shareGame, withdrawShare } from "../api/shares.js";
import { count, duration, paceOf, words } from "../format.js";
import { linkTo } from "../router.js";
import { byId, showFigures } from "../ui/dom.js";
import { onClick } from "../ui/events.js";
import { announce, notify } from "../ui/notices.js";
import { offerToShare } from "../ui/sharing.js";
import { float } from "./sheets.js";
import { table } from "./table.js";

/** @type {Record<string, string>} */
const ENDINGS = { won: "Cleared!", lost: "You hit a mine", resigned: "You gave up" };

/** @type {Record<string, string>} */
const RECORDS = { flagless: "time with no flag", speed: "3BV/s", mastery: "wins in 100" };

/** The status that was last announced. */
let shown = "";

/** @param {Api.Game} game @returns {Record<string, string | number>} */
function figures({ elapsed_ms: ms, stats }) {
  if (!stats) return { Time: duration(ms) };
  return {
    Time: duration(ms),
    "3BV": `${stats.bbbv_cleared}/${stats.bbbv}`,
    ...paceOf(stats),
    Flags: stats.flagless ? "None" : "Used",
  };
}

/**
 * What a daily's result means for the streak.
 * @param {Api.Game} game @param {Api.MoveResult["outcome"]} outcome
 */
async function streakNote({ date, status, finished_at: finished }, outcome) {
  const daily = date && (await orRefusal(getDaily(date)));
  if (!daily || daily instanceof ApiError) return "";
  const when = status === "won" && finished ? Date.parse(finished) : serverNow();
  if (when >= Date.parse(daily.closes_at)) return "This day has closed, so a clear does not count.";
  if (status !== "won") return "A clear on another try counts for your streak.";
  return outcome?.streak.current ? `Your streak is ${count(outcome.streak.current, "day")}.` : "";
}

/** @param {Api.Game} game @param {Api.MoveResult["outcome"]} outcome */
function showResult(game, outcome) {
  const retry = game.date !== null && game.status !== "won";
  byId("result").dataset.status = game.status;
  byId("result-title").textContent = ENDINGS[game.status];
  byId("personal-best").hidden = !outcome?.personal_best;
  const records = outcome?.records.map((by) => RECORDS[by] ?? words(by).toLowerCase()) ?? [];
  byId("result-records").textContent = records.length ? `Your best: ${records.join(", ")}.` : "";
  showFigures("result-stats", figures(game));
  streakNote(game, outcome).then((note) => {
    if (game.id === table.game?.id) byId("result-note").textContent = note;
  });
  byId("play-again").textContent = game.challenge_id
    ? "Results"
    : retry
      ? "Try again"
      : "Play again";
  // `stats` is null where there is nothing to review, or where a review would spoil a live board.
  byId("open-review").hidden = !game.stats?.clicks;
  byId("open-review").setAttribute("href", `#review/${game.id}`);
}

table.on("game", () => {
  shown = "";
  byId("result").hidden = true;
  byId("result-note").textContent = "";
});

table.on("change", (game, { outcome }) => {
  if (!isFinished(game)) return;
  showResult(game, outcome);
  if (game.status === shown) return;
  shown = game.status;
  float(byId("result"), table.grid.root.querySelector("[data-value=X]"));
  const best = outcome?.personal_best ? " A personal best." : "";
  announce(`${ENDINGS[game.status]} Time: ${duration(game.elapsed_ms)}.${best}`);
  if (game.status === "won") dispatchEvent(new Event("won"));
});

byId("close-result").addEventListener("click", () => {
  byId("result").hidden = true;
  byId("show-result").focus({ preventScroll: true });
});
byId("show-result").addEventListener("click", () => float(byId("result"), null));

onClick("share-result", async () => {
  const { game } = table;
  if (!game) return;
  const { id, text } = await shareGame(game.id);
  offerToShare({
    title: "Share your result",
    note: "Anyone with the link sees your name and can watch the game, once that spoils nothing.",
    text: `${text}\n${linkTo(`#share/${id}`)}`,
    withdraw: () => withdrawShare(game.id).then(() => notify("The link no longer works.")),
  });
});
