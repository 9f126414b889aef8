// The list of deductions. The step that is pointed at, or has the focus, shows on the board.

import { ApiError } from "../api/http.js";
import { byId, element } from "../dom.js";

function item({ text, clues, safe_cells: safe, mine_cells: mines }, highlight) {
  const show = () => highlight({ clue: clues, subject: [...safe, ...mines] });
  const hide = () => highlight({});
  const handlers = {
    onclick: show,
    onfocus: show,
    onmouseenter: show,
    onblur: hide,
    onmouseleave: hide,
  };
  return element("li", {}, element("button", { type: "button", ...handlers }, text));
}

function note(explanation) {
  if (explanation instanceof ApiError) return explanation.message;
  return explanation.steps.length
    ? "Point at a step to see its numbers on the board."
    : "No cell can be proven here: any dig is a guess.";
}

/** With null, hides the list. */
export function showExplanation(explanation, highlight) {
  byId("explanation").hidden = explanation === null;
  if (explanation === null) return;
  byId("explanation-note").textContent = note(explanation);
  byId("steps").replaceChildren(...(explanation.steps ?? []).map((step) => item(step, highlight)));
}
