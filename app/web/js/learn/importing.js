// Imports replay files as the player's own games, and lists what became of each.

import { importFile } from "../api/analysis.js";
import { ApiError, orRefusal } from "../api/http.js";
import { importGame } from "../api/learning.js";
import { duration, statusName } from "../format.js";
import { inPlayersWords, reworded } from "../problems.js";
import { go } from "../router.js";
import { byId, element, field } from "../ui/dom.js";

/**
 * What to say of the file.
 * @param {File} file @returns {Promise<(Node | string)[]>}
 */
async function importOne(file) {
  const reading = await importFile(file);
  const { layout, moves, status, warnings } = reading;
  if (!layout || !moves?.length) return ["Skipped: this is no replay."];
  if (!status) return ["Skipped: this game is neither won nor lost."];
  const game = await importGame({ ...reading, layout, moves });
  const result = `${statusName(game.status)} · ${duration(game.elapsed_ms)}`;
  const link = element("a", { href: `#review/${game.id}` }, result);
  return [link, ...warnings.map((text) => ` ${reworded(text)}`)];
}

/**
 * A file that is refused stops none of the others.
 * @param {File[]} files
 */
export async function importReplays(files) {
  await go("#insights");
  const list = byId("imported");
  const outcomes = files.map(() => element("span", { className: "muted" }, "Waiting…"));
  list.prepend(
    ...files.map(({ name }, at) => element("li", {}, element("bdi", {}, name), outcomes[at])),
  );
  list.scrollIntoView({ block: "nearest" });
  for (const [at, file] of files.entries()) {
    const said = await orRefusal(importOne(file));
    outcomes[at].replaceChildren(
      ...(said instanceof ApiError ? [`Skipped: ${inPlayersWords(said)}`] : said),
    );
  }
  if (!byId("insights-page").hidden) await go("#insights");
}

const chooser = field("replay-files");
byId("choose-replays").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  importReplays([...(chooser.files ?? [])]);
  chooser.value = "";
});
