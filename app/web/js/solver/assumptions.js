// What the solver is told besides the board: how many mines there are, and whether flags are right.

import { countCells } from "../board/cells.js";
import { field } from "../ui/dom.js";
import { edit, onEdit, position } from "./position.js";

const totals = [field("total"), field("total-number")];
const trust = field("trust-flags");

for (const total of totals) {
  total.addEventListener(
    "input",
    () => total.checkValidity() && edit({ mines: total.valueAsNumber }),
  );
}
trust.addEventListener("change", () => edit({ trust_flags: trust.checked }));

onEdit(() => {
  field("total").max = String(Math.max(countCells(position.board, "#F"), position.mines));
  for (const total of totals) total.valueAsNumber = position.mines;
  trust.checked = position.trust_flags;
});
