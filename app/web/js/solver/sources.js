// Where a whole position can come from: the demo, the game in play, the clipboard or a file.

import { readPosition } from "../api/analysis.js";
import { isFinished, takeHint } from "../api/games.js";
import { ApiError, orRefusal } from "../api/http.js";
import { findLastGame } from "../play/lobby.js";
import { mayUnrank } from "../play/ranking.js";
import { table } from "../play/table.js";
import { inPlayersWords } from "../problems.js";
import { byId, dialog, field, finderOf } from "../ui/dom.js";
import { isForPage, onClick } from "../ui/events.js";
import { notify } from "../ui/notices.js";
import { DEMO, edit } from "./position.js";

const textBox = finderOf(HTMLTextAreaElement)("import-text");

async function loadCurrentGame() {
  await table.queue?.flush();
  const game = table.game ?? (await findLastGame());
  if (!game) return notify("There is no game yet. Start one under Play.");
  if (game.ranked && !isFinished(game)) {
    if (!(await mayUnrank(game, "Looking at the solver", "Use the solver"))) return;
    // No server can tell that a solver was consulted, so an honest client owns up.
    const hint = await takeHint(game.id);
    table.queue?.accept(hint.game);
  }
  // An unfinished game is a position as it stands. A lost one must have its mines covered again.
  const board = game.board.map((row) => row.replace(/[X*]/g, "#").replaceAll("W", "F"));
  edit({ board, mines: game.mines });
}

/** @param {string} error */
function openDialog(error) {
  byId("import-error").textContent = error;
  dialog("import").showModal();
}

/** Selects in the text box the symbol that an error names. @param {ApiError} error */
function pointAtSymbol(error) {
  const symbol = error.message.match(/^Unknown symbol '(.+?)'/)?.[1];
  const line = Number(error.message.match(/line (\d+)/)?.[1] ?? 1);
  const before = textBox.value.split("\n", line - 1).join("\n").length;
  const at = symbol ? textBox.value.indexOf(symbol, before) : -1;
  if (symbol && at >= 0) textBox.setSelectionRange(at, at + symbol.length);
}

/** @param {Blob | string} source */
async function read(source) {
  const reading = await orRefusal(readPosition(source, field("symbols").value || undefined));
  if (reading instanceof ApiError) {
    // The dialog has the symbols that may mend it.
    textBox.value = typeof source === "string" ? source : "";
    openDialog(inPlayersWords(reading));
    textBox.focus();
    return pointAtSymbol(reading);
  }
  const { board, mines } = reading;
  dialog("import").close();
  edit(mines === null ? { board } : { board, mines });
  if (mines === null) notify("This position states no total of mines. Set it under the board.");
}

byId("load-demo").addEventListener("click", () => edit(DEMO));
onClick("load-game", loadCurrentGame);
byId("open-import").addEventListener("click", () => openDialog(""));
byId("import-form").addEventListener("submit", (event) => {
  event.preventDefault();
  read(textBox.value);
});
field("import-file").addEventListener("change", () => {
  const file = field("import-file").files?.[0];
  if (file) read(file);
  field("import-file").value = ""; // So that the same file can be chosen again once it is mended.
});

addEventListener("paste", (event) => {
  const data = event.clipboardData;
  if (data && isForPage(event, "solver-page")) read(data.files[0] ?? data.getData("text"));
});
addEventListener("dragover", (event) => byId("solver-page").hidden || event.preventDefault());
addEventListener("drop", (event) => {
  if (byId("solver-page").hidden || !event.dataTransfer) return;
  event.preventDefault();
  read(event.dataTransfer.files[0] ?? event.dataTransfer.getData("text"));
});
