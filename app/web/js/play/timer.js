// Shows the game's clock.

import { clock } from "../format.js";
import { byId, showText } from "../ui/dom.js";
import { table } from "./table.js";

const TICK_MS = 200;

function showTime() {
  const { queue } = table;
  if (!queue || byId("play-page").hidden) return;
  showText("timer", clock(queue.clock.elapsedMs(queue.game)));
}

table.on("change", showTime);
setInterval(showTime, TICK_MS);
