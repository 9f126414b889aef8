// What the solver is told besides the board: whether it is whole, how many mines it has, and
// whether its flags are right. A total proves cells, so the page never fills one in by itself.

import { countCells } from "../board/cells.js";
import { count } from "../format.js";
import { load, save } from "../storage.js";
import { byId, field } from "../ui/dom.js";
import { edit, endGesture, onEdit, position, SIDES, shapeOf } from "./position.js";

const [total, totalSlider] = [field("total-number"), field("total")];
const densities = [field("density"), field("density-number")];
const [whole, trust] = [field("whole-board"), field("trust-flags")];

/** @returns {number | null} */
const lastTotal = () => load(`total:${shapeOf(position.board)}`);

/** Keeps the present total on the device, to offer it for the next board of this size. */
export const rememberTotal = () => save(`total:${shapeOf(position.board)}`, position.mines);

/**
 * Null if the field is empty, or holds no valid number.
 * @param {HTMLInputElement} input
 */
const numberIn = (input) => (input.value && input.validity.valid ? input.valueAsNumber : null);

for (const input of [total, totalSlider]) {
  input.addEventListener("input", () => {
    edit({ mines: numberIn(input) }, input);
    rememberTotal();
  });
  input.addEventListener("change", endGesture);
}
for (const input of densities) {
  input.addEventListener("input", () => {
    const percent = numberIn(input);
    if (percent !== null) edit({ density: percent / 100 }, input);
  });
  input.addEventListener("change", endGesture);
}
// Leaving the field closes a phone's keyboard, which covers the answer.
total.addEventListener("keydown", ({ key }) => key === "Enter" && total.blur());
byId("same-total").addEventListener("click", () => edit({ mines: lastTotal(), cropped: [] }));
whole.addEventListener("change", () => edit({ cropped: whole.checked ? [] : SIDES }));
byId("cropped").addEventListener("change", () => {
  edit({ cropped: SIDES.filter((side) => field(`cropped-${side}`).checked) });
});
trust.addEventListener("change", () => edit({ trust_flags: trust.checked }));

function showTotal() {
  const { board, mines, cropped } = position;
  // Asked for the total of a part, a player would give that of the whole game.
  total.disabled = cropped.length > 0;
  if (numberIn(total) !== mines) total.value = String(mines ?? "");
  totalSlider.max = String(Math.max(countCells(board, "#F"), mines ?? 0));
  totalSlider.valueAsNumber = mines ?? 0;
  byId("by-total").hidden = mines === null;

  const offer = mines === null ? lastTotal() : null;
  byId("same-total").hidden = offer === null;
  byId("same-total").textContent = `${offer} again`;
  byId("same-total").title = `The whole board has ${count(offer ?? 0, "mine")}, as last time`;
}

onEdit(() => {
  const { mines, density, cropped } = position;
  showTotal();
  byId("by-density").hidden = mines !== null;
  for (const input of densities) input.valueAsNumber = Math.round(density * 100);
  whole.checked = cropped.length === 0;
  for (const side of SIDES) field(`cropped-${side}`).checked = cropped.includes(side);
  byId("solver-board").dataset.cropped = cropped.join(" ");
  byId("sides-note").hidden = whole.checked;
  byId("density-note").hidden = !whole.checked || mines !== null;
  trust.checked = position.trust_flags;
});
