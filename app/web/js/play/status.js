// Says how the game stands: what it is, whether it is ranked and, at the end, its result.

import { isFinished, resignGame } from "../api/games.js";
import { byId, onClickAlone, showFigures } from "../dom.js";
import { count, duration, gameTitle, words } from "../format.js";
import { announce } from "../notices.js";
import { table } from "./table.js";

const ENDINGS = { won: "Cleared!", lost: "You hit a mine", resigned: "You gave up" };

// `unranked_reason` is an open set: a reason that is missing here is shown by its name.
const UNRANKED = {
  custom: "a custom board",
  seeded: "a seeded board",
  no_guess: "a no-guess board",
  offline: "played offline",
  archive: "a past daily",
  retry: "not the first attempt",
  hint: "a hint was used",
  low_3bv: "the board was too easy",
  implausible_speed: "too fast to believe",
};

function ranking({ ranked, unranked_reason: reason }) {
  return ranked ? "Ranked" : `Unranked: ${UNRANKED[reason] ?? words(reason)}`;
}

function figures({ elapsed_ms: ms, stats }) {
  if (!stats) return { Time: duration(ms) };
  return {
    Time: duration(ms),
    "3BV": `${stats.bbbv_cleared}/${stats.bbbv}`,
    "3BV/s": stats.bbbv_per_second?.toFixed(2) ?? "–",
    Clicks: stats.clicks,
    Efficiency: stats.efficiency === null ? "–" : `${Math.round(stats.efficiency * 100)}%`,
    Flags: stats.flagless ? "None" : "Used",
  };
}

function showResult(game) {
  const retry = game.date !== null && game.status !== "won";
  byId("result").dataset.status = game.status;
  byId("result-title").textContent = ENDINGS[game.status];
  showFigures(byId("result-stats"), figures(game));
  byId("result-note").textContent = game.stats
    ? "3BV is the fewest digs that clear the board."
    : "";
  if (retry) byId("result-note").textContent = "Clear it on another try to keep your streak.";
  byId("play-again").textContent = retry ? "Try again" : "Play again";
  // `stats` is null where there is nothing to review, or where a review would spoil a live daily.
  byId("open-review").hidden = !game.stats?.clicks;
  announce(`${ENDINGS[game.status]} Time: ${duration(game.elapsed_ms)}.`);
}

table.addEventListener("change", () => {
  const { game } = table;
  const facts = [`${game.width} × ${game.height}`, count(game.mines, "mine")];
  if (game.attempt > 1) facts.push(`Attempt ${game.attempt}`);
  byId("game-title").textContent = gameTitle(game);
  byId("game-facts").textContent = `${facts.join(" · ")}\n${ranking(game)}`;
  byId("resign").hidden = game.status !== "playing";
  byId("result").hidden = !isFinished(game);
  if (isFinished(game)) showResult(game);
});

onClickAlone(byId("resign"), async () => {
  const { queue } = table;
  await queue.flush();
  if (!isFinished(queue.game)) queue.accept(await resignGame(queue.game.id));
});
