"""Games played elsewhere."""

import asyncio
from pathlib import Path

import pytest
from sqlalchemy import select

from app.db.tables import game_summaries
from tests.support.api import ok, refusal

VIDEO = Path(__file__).parents[1] / "formats/files/small.rawvf"


def click(action, x, y, at_ms=None, **rest):
    return {"action": action, "x": x, "y": y, "at_ms": at_ms, **rest}


MOVES = [click("dig", 2, 0, 0), click("flag", 0, 0, 900), click("dig", 0, 2, 2500)]
WON = {"layout": ["*..", "...", "..*"], "moves": MOVES}


async def send(player, body, **options):
    return await player.post("/v1/games/import", json=body, **options)


async def test_an_imported_game_keeps_its_own_clicks_and_times(ada):
    wasted = [click("chord", 1, 0, 1200, before_move=2)]
    game = ok(await send(ada, WON | {"wasted": wasted}), 201)
    assert (game["mode"], game["status"], game["elapsed_ms"]) == ("imported", "won", 2500)
    assert (game["unranked_reason"], game["stats"]["total_clicks"]) == ("imported", 4)
    assert await ada.read_all("/v1/games", mode="imported") == [game]

    replay = await ada.read(f"/v1/games/{game['id']}/replay")
    assert (replay["moves"], replay["wasted"]) == (MOVES, wasted)
    review = await ada.read(f"/v1/games/{game['id']}/review")
    assert review["moves"] == ok(await ada.post("/v1/analysis/review", json=replay))["moves"]
    assert ok(await ada.post(f"/v1/games/{game['id']}/practice"))["board"][0] == "F10"


async def test_the_same_game_is_stored_once_however_it_is_written(api, ada):
    repeated = WON | {"moves": [MOVES[0], *MOVES]}
    answers = await asyncio.gather(send(ada, repeated), send(ada, repeated))
    assert sorted(each.status_code for each in answers) == [200, 201]
    game = answers[0].json()
    replay = await ada.read(f"/v1/games/{game['id']}/replay")
    assert (replay["moves"], len(replay["wasted"])) == (MOVES, 1)
    assert ok(await send(ada, replay), 200) == game

    assert ok(await send(ada, WON), 201)["id"] != game["id"]
    assert ok(await send(await api.sign_up(), repeated), 201)["id"] != game["id"]


async def test_a_long_game_fits_the_body_as_it_does_for_a_review(sqlite_api):
    wasted = [click("chord", 1, 0, 1200, before_move=2)] * 3000
    game = ok(await send(await sqlite_api.sign_up(), WON | {"wasted": wasted}), 201)
    assert game["stats"]["total_clicks"] == 3003


async def test_a_key_gets_its_first_answer(ada):
    first = ok(await send(ada, WON, headers={"Idempotency-Key": "a"}), 201)
    assert ok(await send(ada, WON, headers={"Idempotency-Key": "a"}), 201) == first


async def test_a_file_and_a_game_with_an_opening_are_posted_as_they_are(ada):
    read = ok(await ada.post("/v1/analysis/import", content=VIDEO.read_bytes()))
    game = ok(await send(ada, read), 201)
    assert [game[name] for name in ("status", "elapsed_ms", "stats")] == [
        read[name] for name in ("status", "elapsed_ms", "stats")
    ]
    seeded = await ada.lose(await ada.new_game(seed="a"))
    replay = await ada.read(f"/v1/games/{seeded['id']}/replay")
    assert ok(await send(ada, replay), 201)["board"] == seeded["board"]


@pytest.mark.parametrize(
    ("times", "elapsed_ms"), [((None, None, None), None), ((-5, 800, 300), 800)]
)
async def test_times_may_be_missing_but_never_run_backwards(sqlite_api, times, elapsed_ms):
    moves = [move | {"at_ms": at_ms} for move, at_ms in zip(MOVES, times, strict=True)]
    game = ok(await send(await sqlite_api.sign_up(), WON | {"moves": moves}), 201)
    assert game["elapsed_ms"] == elapsed_ms


@pytest.mark.parametrize(
    ("fields", "code", "says"),
    [
        ({"moves": []}, "invalid_request", "neither win nor lose"),
        ({"moves": MOVES[:2]}, "invalid_request", "neither win nor lose"),
        ({"moves": [*MOVES, MOVES[0]]}, "invalid_request", "Move 3"),
        ({"moves": [click("dig", 0, 0)]}, "invalid_request", "first_dig"),
        ({"moves": [click("dig", 3, 0)]}, "out_of_bounds", "Move 0"),
        ({"moves": [*MOVES[:2], click("dig", 0, 2, 2**52)]}, "invalid_request", "over a year"),
        ({"wasted": [click("dig", 0, 9, before_move=0)]}, "out_of_bounds", "wasted.0"),
        ({"layout": ["*.", "."]}, "invalid_board", "ow"),
    ],
)
async def test_a_game_that_does_not_add_up_is_refused(sqlite_api, fields, code, says):
    ada = await sqlite_api.sign_up()
    response = await send(ada, WON | fields)
    assert refusal(response)[1] == code
    assert says in response.json()["detail"]
    assert await ada.read_all("/v1/games") == []


async def test_it_counts_for_nothing_and_follows_its_player(host):
    guest = await host.sign_up()
    before = await guest.stats(), await host.events()
    game = ok(await send(guest, WON), 201)
    assert (await guest.stats(), await host.events()) == before
    assert (await guest.read("/v1/players/me/insights"))["won"] == 1

    await host.log_in("ada")
    ada = await host.log_in("ada", guest=guest)
    assert ok(await send(ada, WON), 200)["id"] == game["id"]
    assert (await ada.read("/v1/players/me/insights"))["won"] == 1
    [line] = [line for line in await ada.export() if line["type"] == "game"]
    assert line["moves"] == MOVES

    assert (await ada.delete("/v1/players/me")).is_success
    assert await host.rows(select(game_summaries)) == []
