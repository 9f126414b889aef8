// Gives every dialog its close button, and asks before what cannot be undone.

import { byId, dialog, element } from "./dom.js";

for (const node of document.querySelectorAll("dialog")) {
  const close = { className: "quiet icon-cross", ariaLabel: "Close", onclick: () => node.close() };
  node.querySelector("header")?.append(element("button", { type: "button", ...close }));
}

export function closeDialogs() {
  for (const node of document.querySelectorAll("dialog")) node.close();
}

/**
 * Asks before something is destroyed. Cancel has the focus, so a stray Enter does no harm.
 * @param {{ title: string, text: string, yes: string }} question `yes` names the action.
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, yes }) {
  const question = dialog("question");
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("question-yes").textContent = yes;
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => {
    question.onclose = () => resolve(question.returnValue === "yes");
  });
}
