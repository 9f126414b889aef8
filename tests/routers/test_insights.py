"""Which games a player's insights are of, and when those are reviewed."""

import json
from itertools import count
from statistics import median

from app import solver
from app.engine import dig
from app.services import insights
from tests.support.api import ok
from tests.support.scripted import scripted_game

PATH = "/v1/players/me/insights"


async def all_insights(player, **params):
    while (found := await player.read(PATH, **params))["pending"]:
        pass
    return found


async def test_insights_are_the_reviews_summed_and_the_command_agrees(ada, tmp_path, minesweeper):
    folder, moves = tmp_path / "games", []
    folder.mkdir()
    for seed in range(6):
        body = scripted_game(seed, blind_to="subset")
        (folder / f"{seed}.json").write_text(json.dumps(body))
        game = ok(await ada.post("/v1/games/import", json=body))
        moves += (await ada.read(f"/v1/games/{game['id']}/review"))["moves"]

    found = await all_insights(ada)
    assert (found["games"], found["weakest"]) == (6, "subset")
    losing = [move["verdict"] for move in moves if move["hit_cells"]]
    assert found["won"] == 6 - len(losing) < 6
    assert found["losses"] == {verdict: losing.count(verdict) for verdict in found["losses"]}
    for each in found["techniques"]:
        with_it = [move for move in moves if move["technique"] == each["technique"]]
        times = [move["think_ms"] for move in with_it if move["verdict"] == "safe"]
        assert (each["used"], each["missed"]) == (len(times), len(with_it) - len(times))
        assert each["median_think_ms"] == (round(median(times)) if times else None)
    assert json.loads(minesweeper("sqlite://", "review", str(folder), "--json")[1]) == found


async def test_only_finished_games_with_an_open_replay_are_counted(api, ada, clock, monkeypatch):
    assert (await ada.read(PATH))["games"] == 0
    await (other := await api.sign_up()).lose(await other.new_game())
    lost = await ada.lose(await ada.new_game())
    await ada.begin(await ada.new_game())
    await ada.resign(await ada.new_game())
    await ada.finish(ok(await ada.post(f"/v1/games/{lost['id']}/practice")))
    clock.advance(seconds=1)
    await ada.lose(await ada.daily())

    async def counts(**params):
        found = await all_insights(ada, **params)
        return found["games"], found["won"]

    assert await counts() == await counts(mode="beginner") == (1, 0)
    assert await counts(mode="daily") == (0, 0)
    assert await counts(mode="practice") == (1, 1)
    with monkeypatch.context() as patch:
        patch.setattr(insights, "_GAMES", 1)
        assert await counts() == (1, 0)  # The hidden game does not take the one place.

    await ada.win(await ada.daily(), clock)
    assert await counts(mode="daily") == (2, 1)
    monkeypatch.setattr(insights, "_GAMES", 1)
    assert await counts() == (1, 1)


async def test_a_game_is_reviewed_once_and_a_request_stops_in_time(ada, monkeypatch):
    for _ in range(3):
        await ada.play(await ada.on_layout("*."), dig(1, 0))
    reviews, review = [], solver.review
    monkeypatch.setattr(solver, "review", lambda *a, **k: reviews.append(a) or review(*a, **k))
    monkeypatch.setattr(insights, "monotonic", count(step=1.5).__next__)
    answers = [await ada.read(PATH) for _ in range(4)]
    assert [(each["games"], each["pending"]) for each in answers] == [
        (1, 2),
        (2, 1),
        (3, 0),
        (3, 0),
    ]
    assert (len(reviews), answers[-1]["expected_wins"]) == (3, 1.5)
