// Runs the game in a page. `?api=` names a server other than the one that `make run` starts.

import { play } from "./play.js";

const api = new URLSearchParams(location.search).get("api") ?? "http://127.0.0.1:8000";

function write(id: string, text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

try {
  const game = await play(api, ({ board }) => write("board", board.join("\n")));
  write("outcome", `Game ${game.status} in ${game.stats?.clicks} moves.`);
} catch (error) {
  write("outcome", String(error));
}
