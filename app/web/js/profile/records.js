// The player's records at one size and under one set of rules, and a chart of their progress.

import { getMyHistory, getMyRecords } from "../api/records.js";
import { duration, efficiency, speed } from "../format.js";
import { byId, choice, showFigures } from "../ui/dom.js";
import { Segments } from "../ui/segments.js";
import { drawChart } from "./chart.js";

/** The fields of a day that can be charted, and how each reads. */
const CHARTED = {
  best_ms: duration,
  mean_ms: duration,
  mean_speed: speed,
  mean_efficiency: efficiency,
};

/** @typedef {Api.Query<"/v1/players/me/history">} Query */

const size = new Segments("record-sizes", /** @type {Query["mode"]} */ ("beginner"), showRecords);
let asked = 0;

export async function showRecords() {
  const request = ++asked;
  const mode = size.value;
  const rules = /** @type {Query["rules"]} */ (choice("record-rules").value);
  const [records, history] = await Promise.all([getMyRecords(), getMyHistory({ mode, rules })]);
  if (request !== asked) return;

  const record = records.items.find((each) => each.mode === mode && each.rules === rules);
  byId("no-records").hidden = Boolean(record);
  byId("records").hidden = !record;
  if (record) {
    const { started, won } = record;
    showFigures("records", {
      "Best time": duration(record.best_ms),
      "With no flag": duration(record.best_flagless_ms),
      "Best 3BV/s": speed(record.best_speed),
      "Best efficiency": efficiency(record.best_efficiency),
      Won: `${won} of ${started}`,
      "Win rate": started ? `${Math.round((100 * won) / started)}%` : "–",
      "Win streak": `${record.win_streak} (best ${record.best_win_streak})`,
      "Most wins in 100": record.best_mastery,
    });
  }

  const figure = /** @type {keyof CHARTED} */ (choice("charted").value);
  const points = history.items.flatMap(({ date, [figure]: value }) =>
    value === null ? [] : { date, value },
  );
  byId("progress").hidden = !points.length;
  if (points.length) drawChart("chart", points, CHARTED[figure]);
}

for (const id of ["record-rules", "charted"]) byId(id).addEventListener("change", showRecords);
