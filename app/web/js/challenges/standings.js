// A challenge's players, leaders first, each with a bar of their progress.

import { duration } from "../format.js";
import { byId, element, nameOf } from "../ui/dom.js";

const SHOWN = 50;

/** @param {Api.Standing} standing */
export function stateOf({ status, progress, elapsed_ms: ms, ranked }) {
  const cleared = `${Math.floor(progress * 100)}%`;
  if (status === null) return "Waiting";
  if (status === "won") return ranked ? duration(ms) : `${duration(ms)} · unranked`;
  if (status === "lost") return `Hit a mine at ${cleared}`;
  return status === "resigned" ? `Gave up at ${cleared}` : cleared;
}

/**
 * Fills an <ol> with the leaders and the visitor.
 * @param {string} id @param {Api.Standing[]} standings @param {string} [ownId]
 */
export function showStandings(id, standings, ownId) {
  const rows = standings.flatMap((standing, index) => {
    const { player, status, progress } = standing;
    const isOwn = player.id === ownId;
    if (index >= SHOWN && !isOwn) return [];
    const badge = isOwn ? "You" : player.kind === "bot" && "Bot";
    const isUnranked = status === "won" && !standing.ranked;
    return element(
      "li",
      {
        className: isUnranked ? "unranked" : (status ?? "waiting"),
        ariaCurrent: isOwn ? "true" : null,
      },
      element("b", {}, status ? String(index + 1) : ""),
      element(
        "span",
        {},
        nameOf(player),
        " ",
        badge ? element("span", { className: "badge" }, badge) : "",
      ),
      element("span", { className: "state" }, stateOf(standing)),
      // The state beside it says the same in words.
      element("progress", { value: progress, ariaHidden: "true" }),
    );
  });
  byId(id).replaceChildren(...rows);
}
