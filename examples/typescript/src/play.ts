// Plays one game through a client whose types are generated from openapi.yaml.

import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

export type Game = components["schemas"]["Game"];
type Move = components["schemas"]["Move"];
type Problem = components["schemas"]["Problem"];

/** Every refusal is a Problem, so one function unwraps every answer. */
function unwrap<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(error ? `${error.code}: ${error.detail}` : "No answer");
  return data;
}

export async function play(baseUrl: string, show: (game: Game) => void): Promise<Game> {
  const anyone = createClient<paths>({ baseUrl });
  const { token } = unwrap(await anyone.POST("/v1/players", { body: { kind: "bot" } }));
  const me = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

  // Logic alone clears a no-guess board, so following the solver always wins.
  let game = unwrap(await me.POST("/v1/games", { body: { mode: "beginner", no_guess: true } }));
  while (game.status === "ready" || game.status === "playing") {
    const position = { board: game.board, mines: game.mines };
    const advice = unwrap(await anyone.POST("/v1/analysis/advice", { body: position }));
    if (advice.cell === null) break;
    const cells = advice.safe_cells.length > 0 ? advice.safe_cells : [advice.cell];

    const result = await me.POST("/v1/games/{game_id}/moves", {
      params: { path: { game_id: game.id }, header: { "Idempotency-Key": crypto.randomUUID() } },
      body: { moves: cells.map(({ x, y }): Move => ({ action: "dig", x, y })) },
    });
    game = unwrap(result).game;
    show(game);
  }
  return game;
}
