"""Until a challenge or a daily closes, no route shows its mines to one who has not cleared it."""

import json
import re

import pytest

from app import engine
from tests.support.api import HOST_KEY, Host, ok, refusal, running_app


def giveaways(value):
    """Where an answer shows mines: by a loss's marks, a layout, a won board or a 3BV."""
    if isinstance(value, str) and re.fullmatch(r"[#F0-8X*W.]{16}", value):
        return [value] if re.search(r"[F*W.]", value) else []
    if isinstance(value, dict):
        return ["bbbv"] if "bbbv" in value else giveaways(list(value.values()))
    return [each for item in value for each in giveaways(item)] if isinstance(value, list) else []


@pytest.mark.parametrize("mode", ["challenge", "daily"])
async def test_no_route_reveals_a_live_contest(sqlite_url, clock, mode):
    async with running_app(sqlite_url, clock, host_key=HOST_KEY) as api:
        loser, winner, host = await api.sign_up(), await api.sign_up(), Host(api.app)
        challenge = await loser.new_challenge("intermediate")

        async def start(player):
            return await (player.attempt(challenge) if mode == "challenge" else player.daily())

        won = await winner.win(await start(winner), clock)
        state = await api.state(lost := await start(loser))
        y, x = divmod(state.layout.numbers.index(b"*"), state.width)
        answers = [ok(await loser.try_moves(lost, engine.dig(x, y), key="k")) for _ in range(2)]
        resigned = await loser.resign(await start(loser))
        shares = [await winner.share(won), await loser.share(lost), await loser.share(resigned)]
        answers += [resigned, shares, await loser.export()]
        # These would be the contest's mistakes and its board again.
        puzzle = await loser.post("/v1/puzzles/next", json={"source": "mistakes"})
        practice = await loser.post(f"/v1/games/{lost['id']}/practice", json={})
        assert refusal(puzzle) == (409, "no_puzzles")
        assert refusal(practice) == (409, f"{mode}_still_live")
        api.services.watchers.end_streams()  # test_streams.py shows that it sends the standings.

        def calls(template):
            """By the loser, a stranger and the host, for each of the three games."""
            ids = {"challenge_id": challenge["id"], "player_id": loser.id, "date": "2026-06-15"}
            ids |= {"name": "wins", "puzzle_id": "0" * 32}
            for game, share in zip([won, lost, resigned], shares, strict=True):
                path = template.format(**ids, game_id=game["id"], share_id=share["id"])
                # The host may see the win, as its player has cleared the board.
                hosts = [host] if game is not won else []
                yield from (
                    (caller, path) for caller in (hosts if "/host/" in path else [loser, api])
                )

        async def everything():
            found = {}
            for template, operations in api.app.openapi()["paths"].items():
                if template.endswith("/close"):
                    continue
                body = {"moves": [engine.dig(0, 0)._asdict()]} if "moves" in template else None
                for method in operations.keys() & {"get", "post"}:
                    for caller, path in dict.fromkeys(calls(template)):
                        response = await caller.request(method, path, json=body)
                        if shown := giveaways(list(map(json.loads, response.text.splitlines()))):
                            found[template] = shown
            return found

        assert (giveaways(answers), await everything()) == ([], {})
        clock.advance(days=7)
        assert {"/v1/games", "/v1/shares/{share_id}", "/v1/games/{game_id}/replay"} <= set(
            await everything()
        )
