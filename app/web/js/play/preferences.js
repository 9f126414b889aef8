// How this device's player likes to play, and the dialog that sets it.

import { load, save } from "../storage.js";
import { byId, dialog, field } from "../ui/dom.js";

const DEFAULTS = { questionMarks: false, flagByNumber: false, holdMs: 350 };

/** @returns {typeof DEFAULTS} */
export const preferences = () => ({ ...DEFAULTS, ...load("preferences") });

function showPreferences() {
  const { questionMarks, flagByNumber, holdMs } = preferences();
  field("question-marks").checked = questionMarks;
  field("flag-by-number").checked = flagByNumber;
  field("hold-ms").valueAsNumber = holdMs;
  field("hold-ms").ariaValueText = byId("hold-time").textContent = `${holdMs} ms`;
}

byId("open-preferences").addEventListener("click", () => {
  showPreferences();
  dialog("preferences").showModal();
});

dialog("preferences").addEventListener("input", () => {
  save("preferences", {
    questionMarks: field("question-marks").checked,
    flagByNumber: field("flag-by-number").checked,
    holdMs: field("hold-ms").valueAsNumber,
  });
  showPreferences();
});
