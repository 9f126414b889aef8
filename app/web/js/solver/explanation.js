// The list of deductions. The step that is pointed at, or has the focus, shows on the board.

import { ApiError } from "../api/http.js";
import { byId, element } from "../dom.js";

function item(
  { text, clues, safe_cells: safe, mine_cells: mines },
  number,
  { highlight, scrollTo },
) {
  const show = () => highlight({ clue: clues, subject: [...safe, ...mines] });
  const hide = () => highlight({});
  const handlers = {
    onclick: () => {
      show();
      scrollTo(clues[0] ?? safe[0] ?? mines[0]);
    },
    onfocus: show,
    onmouseenter: show,
    onblur: hide,
    onmouseleave: hide,
  };
  return element("li", {}, element("button", { type: "button", value: number, ...handlers }, text));
}

function note(explanation) {
  if (explanation instanceof ApiError) return explanation.message;
  return explanation.steps.length
    ? "Point at a step to see its numbers on the board."
    : "No cell can be proven here: any dig is a guess.";
}

/** `board` has `highlight(marks)` and `scrollTo(cell)`. A null explanation hides the list. */
export function showExplanation(explanation, board) {
  byId("explanation").hidden = explanation === null;
  if (explanation === null) return;
  byId("explanation-note").textContent = note(explanation);
  const steps = explanation.steps ?? [];
  byId("steps").replaceChildren(...steps.map((step, index) => item(step, index + 1, board)));
}
