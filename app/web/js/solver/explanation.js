// The list of deductions. The step that is pointed at, or has the focus, shows on the board.

import { ApiError } from "../api/http.js";
import { inPlayersWords } from "../problems.js";
import { byId, element } from "../ui/dom.js";
import { mark, showCells } from "./view.js";

/**
 * An item of a list that shows `marks` on the board.
 * @param {import("../board/grid.js").Marks} marks @param {(Node | string)[]} content
 */
export function pointer(marks, ...content) {
  const show = () => mark("pointed", marks);
  const hide = () => mark("pointed", {});
  const handlers = {
    onclick: () => {
      show();
      showCells(Object.values(marks).flat());
    },
    onfocus: show,
    onmouseenter: show,
    onblur: hide,
    onmouseleave: hide,
  };
  return element("li", {}, element("button", { type: "button", ...handlers }, ...content));
}

/** @param {Api.Explanation | ApiError} explanation */
function note(explanation) {
  if (explanation instanceof ApiError) return inPlayersWords(explanation);
  return explanation.steps.length
    ? "Point at a step to see its numbers, or choose “Why?” and any proven cell."
    : "No cell can be proven here: any dig is a guess.";
}

/** @param {Api.Explanation | ApiError} explanation */
export function showExplanation(explanation) {
  const steps = explanation instanceof ApiError ? [] : explanation.steps;
  byId("explanation").hidden = false;
  byId("explanation-note").textContent = note(explanation);
  byId("steps").replaceChildren(
    ...steps.map(({ text, clues, chain, safe_cells: safe, mine_cells: mines }, index) =>
      pointer(
        { clue: clues, chain, subject: [...safe, ...mines] },
        element("b", {}, `${index + 1}`),
        text,
      ),
    ),
  );
}
