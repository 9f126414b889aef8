// Loads what was read from a file, and says what may be wrong with the reading.

import { count } from "../format.js";
import { reworded } from "../problems.js";
import { go } from "../router.js";
import { byId, element } from "../ui/dom.js";
import { rememberTotal } from "./assumptions.js";
import { checkNextCell } from "./cell-sheet.js";
import { edit, load, onEdit, position, SIDES } from "./position.js";

/** @param {import("./position.js").Source["reading"]} reading @param {File | string} file */
export async function loadReading(reading, file) {
  const { board, mines, cropped, uncertain_cells: uncertain } = reading;
  // A picture shows where its board ends. Text that names no cut side says nothing either way.
  const isPicture = Boolean(reading.board_box) && file instanceof File;
  const knowsSides = isPicture || cropped.length > 0;
  await go("#solver");
  load({
    board,
    mines,
    cropped: knowsSides ? SIDES.filter((side) => cropped.includes(side)) : undefined,
    uncertain,
    source: { reading, file: isPicture ? file : null },
  });
  if (position.mines !== null) rememberTotal();
  if (uncertain.length) checkNextCell();
}

/** The reading's warnings, without those that the player's corrections can make untrue. */
function standingWarnings() {
  const { warnings = [], mines, cropped } = position.source?.reading ?? {};
  const isTotalAsRead = position.mines === (cropped?.length ? null : mines);
  // The page itself reports uncertain cells and contradictions, for as long as there are any.
  const outdated = isTotalAsRead ? /uncertain|contradict/i : /uncertain|contradict|total/i;
  return warnings.filter((text) => !outdated.test(text));
}

onEdit(() => {
  const warnings = standingWarnings();
  byId("warnings").replaceChildren(...warnings.map((text) => element("li", {}, reworded(text))));
  byId("warnings").hidden = warnings.length === 0;
  byId("doubts").hidden = position.uncertain.length === 0;
  byId("doubts-text").textContent =
    `${count(position.uncertain.length, "cell")} marked “?” may be misread. No proof uses such a cell until you check it.`;
});

byId("check-doubts").addEventListener("click", checkNextCell);
byId("accept-doubts").addEventListener("click", () => edit({ uncertain: [] }));
