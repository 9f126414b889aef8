"""Every file or answer that holds a board or a game can be imported again."""

import json

import pytest

from app.engine import chord, dig, flag, unflag
from app.formats.registry import WRITTEN_FORMATS
from tests.support.api import as_json, ok, refusal

LAYOUT = ["*...", "....", "...*"]
GAME = ("layout", "first_dig", "moves", "wasted")
CLICKS = [dig(1, 1), chord(1, 1), flag(0, 0), flag(0, 0), unflag(3, 2), dig(1, 1), chord(1, 1)]


@pytest.fixture
async def ada(sqlite_api):
    return await sqlite_api.sign_up("Ada")


@pytest.fixture
async def won(ada, clock):
    game = await ada.on_layout(*LAYOUT)
    for click in CLICKS:
        game = await ada.play(game, click)
        clock.advance(seconds=1)
    return game


async def imported(client, file):
    content = file if isinstance(file, bytes) else json.dumps(file, indent=2)
    return ok(await client.post("/v1/analysis/import", content=content))


def only(answer, *names):
    return {name: answer[name] for name in names}


async def test_a_replay_reads_back_in_every_form(ada, won):
    replay = await ada.read(f"/v1/games/{won['id']}/replay")
    assert (len(replay["moves"]), len(replay["wasted"])) == (3, 4)
    video = await ada.get(f"/v1/games/{won['id']}/replay?format=rawvf")
    assert video.headers["Content-Disposition"].endswith(f'{won["id"]}.rawvf"')
    exported = await ada.post(
        "/v1/analysis/export", json={"format": "rawvf", **only(replay, *GAME)}
    )
    assert exported.content == video.content
    share = await ada.read(f"/v1/shares/{(await ada.share(won))['id']}")
    review = ok(await ada.post("/v1/analysis/review", json=replay))
    for file in replay, share, video.content, only(replay, *GAME), await imported(ada, replay):
        answer = await imported(ada, file)
        assert only(answer, *GAME) == only(replay, *GAME)
        assert only(answer, "status", "elapsed_ms", "stats") == only(
            won, "status", "elapsed_ms", "stats"
        )
        assert ok(await ada.post("/v1/analysis/review", json=answer)) == review


async def test_a_game_that_was_handed_out_open_reads_back(ada, clock):
    game = await ada.win(await ada.new_game(seed="a"), clock)
    replay = await ada.read(f"/v1/games/{game['id']}/replay")
    answer = await imported(ada, replay)
    assert only(answer, "opening", "stats") == {
        "opening": replay["opening"],
        "stats": game["stats"],
    }
    video = await imported(
        ada, (await ada.get(f"/v1/games/{game['id']}/replay?format=rawvf")).content
    )
    assert (video["moves"][0]["at_ms"], video["moves"][1:]) == (0, replay["moves"])
    assert only(video, "status", "elapsed_ms") == only(game, "status", "elapsed_ms")


async def test_a_resigned_game_reads_back_unfinished(ada):
    game = await ada.resign(await ada.play(await ada.on_layout(*LAYOUT), dig(1, 1)))
    for query in "", "?format=rawvf":
        answer = await imported(
            ada, (await ada.get(f"/v1/games/{game['id']}/replay{query}")).content
        )
        assert (len(answer["moves"]), answer["status"]) == (1, None)


async def test_a_video_is_refused_where_a_replay_is_or_has_no_times(ada, won):
    playing = await ada.play(await ada.on_layout(*LAYOUT), dig(1, 1))
    unplayed = await ada.resign(await ada.new_game())
    for game, query, expected in [
        (playing, "format=rawvf", (409, "game_not_finished")),
        (unplayed, "format=rawvf", (422, "invalid_request")),
        (won, "format=avf", (422, "invalid_request")),
    ]:
        assert refusal(await ada.get(f"/v1/games/{game['id']}/replay?{query}")) == expected


async def test_a_game_reads_back_as_its_board(ada):
    answer = ok(await ada.try_moves(await ada.on_layout(*LAYOUT), dig(1, 1), flag(1, 0)))
    lost = await ada.play(answer["game"], dig(0, 0))
    for file in answer, answer["game"], lost:
        assert only(await imported(ada, file), "board", "mines") == {
            "board": ["#F##", "#1##", "####"],
            "mines": 2,
        }


@pytest.mark.parametrize("format", WRITTEN_FORMATS)
async def test_every_export_reads_back_and_so_does_its_import(ada, format):
    moves = [move | {"at_ms": 0} for move in as_json([dig(1, 1)])]
    given = {"board": ["####", "#1##", "####"], "mines": 2, "layout": LAYOUT, "moves": moves}
    file = await ada.post("/v1/analysis/export", json={"format": format, **given})
    answer = await imported(ada, file.content)
    held = {"mine": "board", "emoji": "board", "rawvf": "moves"}.get(format, "layout")
    assert only(answer, "format", "mines", held) == {"format": format, **only(given, "mines", held)}
    assert await imported(ada, answer) == answer | {"format": "json", "warnings": []}
