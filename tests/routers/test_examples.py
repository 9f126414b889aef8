import json
import re

from app.engine import dig
from app.schemas import examples
from tests.support.api import HOST_KEY, Host, ok, running_app


def without_ids(value):
    return json.loads(re.sub("[0-9a-f]{32}", "id", json.dumps(value)))


async def test_the_specifications_examples_are_real_answers(sqlite_url, clock):
    async with running_app(sqlite_url, clock, host_key=HOST_KEY) as api:
        ada, host = await api.sign_up("Ada"), Host(api.app)
        await host.log_in("user-4711", guest=ada)
        assert len(ada.token) == len(examples.TOKEN)
        game = await ada.new_game(**examples.NEW_GAME)
        path = f"/v1/games/{game['id']}"
        moved = ok(await ada.post(f"{path}/moves", json=examples.MOVES))
        clock.advance(seconds=2.5)
        await ada.play(game, dig(0, 2))
        daily = await ada.win(await ada.daily(), clock, seconds=84.2)

        for answer, example in [
            (await ada.read("/v1/players/me"), examples.PLAYER),
            (await host.read(f"/v1/host/players/{ada.id}"), examples.HOST_PLAYER),
            ((await host.read("/v1/host/events"))["items"][1], examples.HOST_EVENT),
            (await ada.share(daily), examples.SHARE),
            (moved, examples.MOVE_RESULT),
            (await ada.read(f"{path}/replay"), examples.REPLAY),
            (await api.read("/v1/daily", tz="Europe/Paris"), examples.DAILY),
            (await ada.read_all("/v1/players/me/daily"), [examples.PLAYED_DATE]),
            (await api.read_all("/v1/daily/2026-06-15/leaderboard"), [examples.ENTRY]),
            (await ada.stats(), examples.PLAYER_STATS),
        ]:
            assert without_ids(answer) == without_ids(example)

        challenge = await ada.new_challenge("intermediate")
        assert without_ids(challenge) == without_ids(examples.CHALLENGE)
        await ada.win(await ada.attempt(challenge), clock)
        assert without_ids(await api.standings(challenge)) == [without_ids(examples.STANDING)]
