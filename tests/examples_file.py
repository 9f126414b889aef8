"""Records the specification's examples of answers from real calls: `make openapi`."""

import asyncio
import hashlib
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from app.engine import dig
from app.schemas import examples
from tests.support.api import HOST_KEY, Host, ok, running_app
from tests.support.clock import Clock

PATH = Path(examples.__file__).with_suffix(".json")
_ONE_MINE = {"board": ["1#"], "mines": 1}


async def render(database_url):
    clock = Clock()
    async with running_app(database_url, clock, host_key=HOST_KEY) as api:
        await api.wait_until_ready()
        answers = await _of_a_player(api, clock) | await _of_the_solver(api)
    # The last digits of a chance may differ between machines.
    answers = json.loads(json.dumps(answers), parse_float=lambda text: round(float(text), 12))
    return _with_fixed_ids(json.dumps(answers, indent=2, ensure_ascii=False)) + "\n"


async def _of_a_player(api, clock):
    """One answer for each model's name."""
    ada, host = await api.sign_up("Ada"), Host(api.app)
    await host.log_in("user-4711", guest=ada)
    game = await ada.new_game(**examples.NEW_GAME)
    path = f"/v1/games/{game['id']}"
    moved = ok(await ada.post(f"{path}/moves", json=examples.MOVES))
    clock.advance(seconds=2.5)
    won = await ada.play(game, dig(0, 2))
    daily = await ada.win(await ada.daily(), clock, seconds=84.2)
    player = await ada.read("/v1/players/me")
    answers = {
        "Player": player,
        "Credentials": {"player": player, "token": examples.TOKEN},
        "RecoveryCode": {"code": examples.RECOVERY_CODE},
        "HostPlayer": await host.read(f"/v1/host/players/{ada.id}"),
        "HostEvent": (await host.read("/v1/host/events"))["items"][1],
        "Share": await ada.share(daily),
        "Game": moved["game"],
        "GameStats": won["stats"],
        "MoveResult": moved,
        "Replay": await ada.read(f"{path}/replay"),
        "Daily": await api.read("/v1/daily", tz="Europe/Paris"),
        "PlayedDate": (await ada.read_all("/v1/players/me/daily"))[0],
        "Entry": (await api.read_all("/v1/daily/2026-06-15/leaderboard"))[0],
        "PlayerStats": await ada.stats(),
        "Problem": (await api.get("/v1/nothing")).json(),
    }
    challenge = await ada.new_challenge("intermediate")
    await ada.win(await ada.attempt(challenge), clock)
    await ada.lose(await ada.new_game("expert"))
    clock.advance(seconds=10)
    await ada.win(await ada.new_game("expert"), clock, seconds=95.4)
    return answers | {
        "Challenge": challenge,
        "Standing": (await api.standings(challenge))[0],
        "PlayerRecord": (await ada.read("/v1/players/me/records"))["items"][0],
        "HistoryDay": (await ada.read("/v1/players/me/history", mode="expert"))["items"][0],
    }


async def _of_the_solver(api):
    specification = api.app.openapi()

    async def answer(route, **body):
        """By default, to the first example of the route's request."""
        path = f"/v1/analysis{route}"
        if not body:
            content = specification["paths"][path]["post"]["requestBody"]["content"]
            model = content["application/json"]["schema"]["$ref"].rpartition("/")[2]
            body = {"json": specification["components"]["schemas"][model]["examples"][0]}
        return ok(await api.post(path, **body))

    mine_file = b"4x2x2\n1HHH\n1FHH\n"
    return {
        "Analysis": await answer(""),
        "Advice": await answer("/advice"),
        "Explanation": await answer("/explanation", json=_ONE_MINE),
        "ConstraintAnalysis": await answer("/constraints"),
        "Odds": await answer("/cells"),
        "Samples": await answer("/samples"),
        "Review": await answer("/review"),
        "TextBoard": await answer("/position", content=mine_file),
        "Imported": await answer("/import", content=mine_file),
    }


def _with_fixed_ids(text):
    ids = list(dict.fromkeys(re.findall("[0-9a-f]{32}", text)))
    for number, random_id in enumerate(ids):
        text = text.replace(random_id, hashlib.shake_128(bytes([number])).hexdigest(16))
    return text


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        PATH.write_text(asyncio.run(render(f"sqlite:///{folder}/examples.db")), encoding="utf-8")
