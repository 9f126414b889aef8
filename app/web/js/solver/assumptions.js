// What the solver is told besides the board: how many mines, which sides are cut, and whether the
// flags are right.

import { countCells } from "../board/cells.js";
import { byId, field } from "../ui/dom.js";
import { Segments } from "../ui/segments.js";
import { SIDES } from "./link.js";
import { edit, onEdit, position } from "./position.js";

const totals = [field("total"), field("total-number")];
const densities = [field("density"), field("density-number")];
const trust = field("trust-flags");

const amount = new Segments("amounts", /** @type {"total" | "density"} */ ("total"), (kind) =>
  edit(kind === "total" ? { mines: totals[1].valueAsNumber || 0, cropped: [] } : { mines: null }),
);

/**
 * The total to start from, should the player switch from a density to one.
 * @param {number} mines
 */
export function suggestTotal(mines) {
  if (position.mines === null) totals[1].valueAsNumber = mines;
}

for (const input of totals) {
  input.addEventListener(
    "input",
    () => input.checkValidity() && edit({ mines: input.valueAsNumber }),
  );
}
for (const input of densities) {
  input.addEventListener(
    "input",
    () => input.checkValidity() && edit({ density: input.valueAsNumber / 100 }),
  );
}
byId("cropped").addEventListener("change", () => {
  edit({ cropped: SIDES.filter((side) => field(`cropped-${side}`).checked) });
});
trust.addEventListener("change", () => edit({ trust_flags: trust.checked }));

onEdit(() => {
  const { board, mines, density, cropped } = position;
  amount.value = mines === null ? "density" : "total";
  byId("by-total").hidden = mines === null;
  byId("by-density").hidden = byId("density-note").hidden = mines !== null;
  totals[0].max = String(Math.max(countCells(board, "#F"), mines ?? 0));
  for (const input of totals) input.valueAsNumber = mines ?? input.valueAsNumber;
  for (const input of densities) input.valueAsNumber = Math.round((density ?? 0) * 100);
  for (const side of SIDES) field(`cropped-${side}`).checked = cropped.includes(side);
  byId("solver-board").dataset.cropped = cropped.join(" ");
  trust.checked = position.trust_flags;
});
