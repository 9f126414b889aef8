// Where a whole position can come from: the demo, the game in play, the clipboard or a file.

import { readPosition } from "../api/analysis.js";
import { isFinished, takeHint } from "../api/games.js";
import { byId, isForPage, onClickAlone } from "../dom.js";
import { notify } from "../notices.js";
import { findLastGame } from "../play/lobby.js";
import { table } from "../play/table.js";

export const DEMO = { board: ["1######2", "1#######"], mines: 3 };

async function currentPosition() {
  await table.queue?.flush();
  const game = table.game ?? (await findLastGame());
  if (!game) {
    notify("There is no game yet. Start one under Play.");
    return null;
  }
  if (game.ranked && !isFinished(game)) {
    // No server can tell that a solver was consulted, so an honest client owns up.
    const hint = await takeHint(game.id);
    table.queue?.accept(hint.game);
    notify("Looking at the solver counts as a hint: this game is now unranked.");
  }
  // An unfinished game is a position as it stands. A lost one must have its mines covered again.
  const board = game.board.map((row) => row.replace(/[X*]/g, "#").replaceAll("W", "F"));
  return { board, mines: game.mines };
}

/** Calls `load` with each position that the player brings. */
export function listenForSources(load) {
  const page = byId("solver-page");

  async function read(textOrFile) {
    try {
      const { board, mines } = await readPosition(textOrFile, byId("symbols").value || null);
      byId("import").close();
      load(mines === null ? { board } : { board, mines });
      if (mines === null) notify("This position states no total of mines. Set it under the board.");
    } catch (error) {
      // The error names the row and column, and the dialog has the `symbols` that may mend it.
      if (typeof textOrFile === "string") byId("import-text").value = textOrFile;
      openDialog(error.message);
    }
  }

  function openDialog(error) {
    byId("import-error").textContent = error;
    byId("import").showModal();
  }

  byId("load-demo").addEventListener("click", () => load(DEMO));
  onClickAlone(byId("load-game"), async () => {
    const position = await currentPosition();
    if (position) load(position);
  });

  byId("open-import").addEventListener("click", () => openDialog(""));
  byId("import-form").addEventListener("submit", (event) => {
    event.preventDefault();
    read(byId("import-text").value);
  });
  byId("import-file").addEventListener("change", ({ target }) => {
    if (target.files[0]) read(target.files[0]);
    target.value = ""; // So that the same file can be chosen again once it is mended.
  });

  addEventListener("paste", (event) => {
    const { files } = event.clipboardData;
    if (isForPage(event, page)) read(files[0] ?? event.clipboardData.getData("text"));
  });
  addEventListener("dragover", (event) => {
    if (!page.hidden) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (page.hidden) return;
    event.preventDefault();
    read(event.dataTransfer.files[0] ?? event.dataTransfer.getData("text"));
  });
}
