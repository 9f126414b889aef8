import json
import re

from app.engine import dig
from app.schemas import examples
from tests.support.api import Player, ok, running_app


def without_ids(value):
    return json.loads(re.sub("[0-9a-f]{32}", "id", json.dumps(value)))


async def test_the_specifications_examples_are_real_answers(sqlite_url, clock):
    async with running_app(sqlite_url, clock) as api:
        credentials = ok(await api.post("/v1/players", json={"name": "Ada"}))
        assert len(credentials["token"]) == len(examples.TOKEN)
        ada = Player(api.app, credentials)
        game = await ada.new_game(**examples.NEW_GAME)
        path = f"/v1/games/{game['id']}"
        moved = ok(await ada.post(f"{path}/moves", json=examples.MOVES))
        clock.advance(seconds=2.5)
        await ada.play(game, dig(0, 2))
        await ada.win(await ada.daily(), clock, seconds=84.2)

        for answer, example in [
            (credentials["player"], examples.PLAYER),
            (moved, examples.MOVE_RESULT),
            (await ada.read(f"{path}/replay"), examples.REPLAY),
            (await ada.read(f"{path}/review"), examples.REVIEW),
            (await api.read("/v1/daily", tz="Europe/Paris"), examples.DAILY),
            (await ada.read_all("/v1/players/me/daily"), [examples.PLAYED_DATE]),
            (await api.read_all("/v1/daily/2026-06-15/leaderboard"), [examples.ENTRY]),
            (await ada.stats(), examples.PLAYER_STATS),
        ]:
            assert without_ids(answer) == without_ids(example)
