"""Until a challenge or a daily closes, no route shows its mines to one who has not cleared it."""

import json
import re

import pytest

from app import engine
from tests.support.api import HOST_KEY, Host, ok, running_app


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
        loser, winner = await api.sign_up(), await api.sign_up()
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
        api.services.watchers.end_streams()  # test_streams.py shows that it sends the standings.

        async def everything():
            """What the loser, a stranger and the host get from every route."""
            found = {}
            for template, operations in api.app.openapi()["paths"].items():
                for method in operations.keys() & {"get", "post"}:
                    for game, share in zip([won, lost, resigned], shares, strict=True):
                        # The host may see the win, as its player has cleared the board.
                        for caller in [loser, api] + [Host(api.app)] * (game is not won):
                            path = template.format(
                                game_id=game["id"],
                                share_id=share["id"],
                                challenge_id=challenge["id"],
                                player_id=loser.id,
                                date="2026-06-15",
                                name="intermediate",
                            )
                            body = (
                                {"moves": [engine.dig(0, 0)._asdict()]} if "moves" in path else None
                            )
                            response = await caller.request(method, path, json=body)
                            lines = list(map(json.loads, response.text.splitlines()))
                            if giveaways(lines):
                                found[template] = giveaways(lines)
                        if not re.search("game_id|share_id", template) and game is lost:
                            break
            return found

        assert (giveaways(answers), await everything()) == ([], {})
        clock.advance(days=7)
        assert {"/v1/games", "/v1/shares/{share_id}", "/v1/games/{game_id}/replay"} <= set(
            await everything()
        )
