// Takes whatever is pasted, dropped or chosen, and opens it on the page that suits it.

import { importFile } from "./api/analysis.js";
import { createGame } from "./api/games.js";
import { ApiError, orRefusal } from "./api/http.js";
import { importReplays } from "./learn/importing.js";
import { makingRoom } from "./play/room.js";
import { inPlayersWords } from "./problems.js";
import { reviewFile } from "./replay/page.js";
import { go } from "./router.js";
import { loadReading } from "./solver/reading.js";
import { confirmed } from "./ui/dialogs.js";
import { byId, dialog, field, textBox } from "./ui/dom.js";
import { isForPage } from "./ui/events.js";

const box = textBox("import-text");
/** @type {File | string | null} */
let latest = null;

/** @param {string} error */
function openDialog(error) {
  byId("import-error").textContent = error;
  // With no text, the form sends a refused file again, which its symbols may now explain.
  box.required = !(error && latest instanceof File);
  dialog("import").showModal();
}

/**
 * Shows why, beside the text and the symbols that may mend it.
 * @param {ApiError} error @param {File | string} source
 */
function refuse(error, source) {
  box.value = typeof source === "string" ? source : "";
  openDialog(inPlayersWords(error));
  const symbol = error.message.match(/Unknown symbol '(.+?)'/)?.[1];
  if (!symbol) return;
  if (source instanceof File) return field("symbols").focus();
  const line = Number(error.message.match(/line (\d+)/)?.[1] ?? 1);
  const at = box.value.indexOf(symbol, box.value.split("\n", line - 1).join("\n").length);
  box.focus();
  if (at >= 0) box.setSelectionRange(at, at + symbol.length);
}

/** @param {string[]} layout */
async function offerGame(layout) {
  const text = "This file holds the mines of a board, and no position or moves.";
  if (!(await confirmed({ title: "Play this board?", text, yes: "Play it" }))) return;
  const game = await makingRoom(() => createGame({ mode: "custom", layout }));
  await go(`#game/${game.id}`);
}

/** @param {File | string} source */
async function read(source) {
  if (!source) return;
  latest = source;
  byId("reading-notice").textContent = byId("import-status").textContent = "Reading…";
  const reading = await orRefusal(importFile(source, field("symbols").value || undefined));
  if (latest !== source) return;
  byId("reading-notice").textContent = byId("import-status").textContent = "";
  if (reading instanceof ApiError) return refuse(reading, source);

  dialog("import").close();
  field("symbols").value = ""; // They describe this source, and could misread the next.
  const { board, layout, moves } = reading;
  const name = typeof source === "string" ? "Replay" : source.name;
  if (layout && moves?.length) return reviewFile(name, { ...reading, layout, moves });
  if (board) return loadReading({ ...reading, board }, source);
  if (layout) return offerGame(layout);
}

for (const id of ["open-import", "choose-replay"]) {
  byId(id).addEventListener("click", () => openDialog(""));
}
byId("import-form").addEventListener("submit", (event) => {
  event.preventDefault();
  read(box.value || (latest ?? ""));
});
for (const input of [field("import-file"), field("screenshot-file")]) {
  input.addEventListener("change", () => {
    read(input.files?.[0] ?? "");
    input.value = ""; // So that the same file can be chosen again once it is mended.
  });
}
byId("choose-screenshot").addEventListener("click", () => field("screenshot-file").click());

addEventListener("paste", (event) => {
  const [file] = event.clipboardData?.files ?? [];
  const text = event.clipboardData?.getData("text") ?? "";
  // The solver's fields take a number. Anything else that is pasted into one is a board.
  const isForField = !isForPage(event, "solver-page") && /^[\d \t]*\s*$/.test(text);
  const takesFile = !byId("solver-page").hidden || !byId("replay-page").hidden;
  const takesText = takesFile && !isForField && !document.querySelector("dialog[open]");
  if (!(file ? takesFile || dialog("import").open : takesText)) return;
  event.preventDefault();
  read(file ?? text);
});
// A file can be dropped on any page. Without this, the browser would leave the page to show it.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  const [file] = files;
  if (!file && !isForPage(event, "solver-page")) return;
  event.preventDefault();
  if (files.length > 1 || (file && !byId("insights-page").hidden)) importReplays(files);
  else read(file ?? event.dataTransfer?.getData("text"));
});
