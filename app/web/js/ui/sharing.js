// The dialog that hands over a link: to copy, or to send through the device's own share sheet.

import { byId, dialog, textBox } from "./dom.js";
import { onClick } from "./events.js";

const box = textBox("share-text");
/** @type {(() => Promise<unknown>) | undefined} */
let onWithdraw;

/**
 * @param {object} offer
 * @param {string} offer.title @param {string} offer.note @param {string} offer.text
 * @param {() => Promise<unknown>} [offer.withdraw]
 */
export function offerToShare({ title, note, text, withdraw }) {
  onWithdraw = withdraw;
  box.value = text;
  box.rows = Math.min(text.split("\n").length + 2, 10);
  byId("share-title").textContent = title;
  byId("share-note").textContent = note;
  byId("share-status").textContent = "";
  byId("withdraw").hidden = !withdraw;
  byId("send").hidden = !navigator.share;
  dialog("share").showModal();
}

onClick("copy", async () => {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    byId("share-status").textContent = "Copied.";
  } catch {
    // The clipboard can be refused, and is missing on plain http.
    byId("share-status").textContent = "The text is selected: copy it from there.";
  }
});

// Closing the device's sheet without sending rejects too, and needs no message.
onClick("send", () => navigator.share({ text: box.value }).catch(() => {}));

onClick("withdraw", async () => {
  await onWithdraw?.();
  dialog("share").close();
});
