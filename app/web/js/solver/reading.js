// Loads what was read from a file, and shows its picture and warnings beside the position.

import { reworded } from "../problems.js";
import { go } from "../router.js";
import { byId, element, finderOf } from "../ui/dom.js";
import { inspect } from "./cell-sheet.js";
import { setDoubts } from "./doubts.js";
import { SIDES } from "./link.js";
import { load, onLoad } from "./position.js";

// An <img> would need a blob: address, which the Content-Security-Policy forbids.
const canvas = finderOf(HTMLCanvasElement)("picture");

/** @param {Api.Imported & { board: string[] }} reading @param {File | string} source */
export async function loadReading(
  { board, mines, cropped, uncertain_cells: uncertain, warnings },
  source,
) {
  const picture =
    typeof source === "string" ? null : await createImageBitmap(source).catch(() => null);
  await go("#solver");
  load({ board, mines, cropped: SIDES.filter((side) => cropped.includes(side)) });
  if (picture) {
    [canvas.width, canvas.height] = [picture.width, picture.height];
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
  }
  byId("picture-card").hidden = !picture;
  byId("warnings").replaceChildren(...warnings.map((text) => element("li", {}, reworded(text))));
  byId("warnings-card").hidden = warnings.length === 0;
  setDoubts(uncertain);
  if (uncertain.length) inspect(uncertain[0]);
}

onLoad(() => {
  byId("picture-card").hidden = byId("warnings-card").hidden = true;
});

byId("enlarge").addEventListener("click", () => {
  byId("enlarge").ariaPressed = String(canvas.classList.toggle("enlarged"));
});
