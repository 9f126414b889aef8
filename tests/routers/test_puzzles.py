import asyncio
import random
import statistics

import pytest
from sqlalchemy import select

from app import solver
from app.db.tables import puzzle_answers, puzzle_ratings, puzzles
from app.engine import dig
from tests.solver import prover
from tests.support.api import ok, refusal


async def next_puzzle(player, key=None, **body):
    headers = {"Idempotency-Key": key} if key else None
    return ok(await player.post("/v1/puzzles/next", json=body, headers=headers), 200)


async def try_answer(player, puzzle, cell, key=None):
    body, headers = {"cell": dict(zip("xy", cell, strict=True))}, key and {"Idempotency-Key": key}
    return await player.post(f"/v1/puzzles/{puzzle['id']}/answers", json=body, headers=headers)


def safe_cells(puzzle):
    return solver.analyze(puzzle["board"], puzzle["mines"]).safe_cells


def wrong_cells(puzzle):
    return sorted(prover.covered_cells(puzzle["board"]) - set(safe_cells(puzzle)))


async def answer(player, puzzle, correct=True, key=None):
    cells = safe_cells(puzzle) if correct else wrong_cells(puzzle)
    return ok(await try_answer(player, puzzle, cells[0], key), 200)


async def rating_of(api, puzzle):
    return (await api.read(f"/v1/puzzles/{puzzle['id']}"))["rating"]


async def test_a_new_installation_serves_a_puzzle_that_anyone_can_open(api, ada):
    puzzle = ok(await ada.post("/v1/puzzles/next"))
    assert puzzle.keys() == {"id", "board", "mines", "rating", "source"}
    assert puzzle["source"] == "pool"
    assert safe_cells(puzzle)
    assert await api.read(f"/v1/puzzles/{puzzle['id']}") == puzzle
    for unknown in "0" * 32, "a%00b":
        assert refusal(await api.get(f"/v1/puzzles/{unknown}")) == (404, "not_found")


@pytest.mark.parametrize("technique", solver.PUZZLE_TECHNIQUES)
async def test_each_safe_cell_is_correct_and_gets_its_own_proof(sqlite_api, technique):
    ada = await sqlite_api.sign_up()
    puzzle = await next_puzzle(ada, technique=technique)
    for cell in safe_cells(puzzle):
        verdict = ok(await try_answer(ada, puzzle, cell))
        assert (verdict["correct"], verdict["mine_probability"]) == (True, 0)
        assert verdict["technique"] == technique
        assert verdict["safe_cells"] == [each._asdict() for each in safe_cells(puzzle)]
        assert verdict["lesson"]["cell"] == cell._asdict()
        assert cell._asdict() in verdict["lesson"]["steps"][-1]["safe_cells"]


async def test_any_other_covered_cell_is_wrong_and_gets_the_easiest_proof(sqlite_api):
    ada = await sqlite_api.sign_up()
    puzzle = await next_puzzle(ada, technique="mine_count")
    analysis = solver.analyze(puzzle["board"], puzzle["mines"])
    for cell in wrong_cells(puzzle):
        verdict = ok(await try_answer(ada, puzzle, cell))
        assert not verdict["correct"]
        assert verdict["mine_probability"] == analysis.risk(cell) > 0
        assert verdict["lesson"] == solver.lesson(puzzle["board"], puzzle["mines"]).as_dict()


async def test_a_cell_that_is_opened_or_off_the_board_is_no_answer(ada):
    puzzle = await next_puzzle(ada)
    y, x = divmod("".join(puzzle["board"]).index("0"), len(puzzle["board"][0]))
    assert refusal(await try_answer(ada, puzzle, (x, y))) == (422, "invalid_request")
    for cell in (-1, 0), (0, 8), (2**70, 0):
        assert refusal(await try_answer(ada, puzzle, cell)) == (422, "out_of_bounds")
    assert (await ada.read("/v1/players/me/puzzles"))["answered"] == 0


@pytest.mark.parametrize("correct", [True, False])
async def test_only_the_first_answer_moves_the_two_ratings(api, ada, correct):
    puzzle = await next_puzzle(ada, technique="overlap")
    first = await answer(ada, puzzle, correct)
    moved = await rating_of(api, puzzle)
    assert first["rating_before"] == 1500 != first["rating_after"]
    assert moved != puzzle["rating"]
    assert (first["rating_after"] > 1500) == (moved < puzzle["rating"]) == correct

    second = await answer(ada, puzzle, not correct)
    assert second["rating_before"] == second["rating_after"] == first["rating_after"]
    assert await rating_of(api, puzzle) == moved
    counts = {"answered": 1, "solved": int(correct)}
    assert await ada.read("/v1/players/me/puzzles") == {
        "rating": first["rating_after"],
        **counts,
        "techniques": [
            {"technique": name, **(counts if name == "overlap" else dict.fromkeys(counts, 0))}
            for name in solver.PUZZLE_TECHNIQUES
        ],
    }


async def test_a_bot_is_rated_but_does_not_rate_the_puzzle(api):
    bot = await api.sign_up(kind="bot")
    puzzle = await next_puzzle(bot)
    assert (await answer(bot, puzzle))["rating_after"] > 1500
    assert await rating_of(api, puzzle) == puzzle["rating"]


async def test_answers_at_the_same_moment_each_count_once(api, ada):
    puzzle = await next_puzzle(ada, technique="overlap")
    others = [await api.sign_up() for _ in range(3)]
    verdicts = await asyncio.gather(*(answer(each, puzzle) for each in [ada, ada, ada, *others]))
    gains = [each["rating_after"] - each["rating_before"] for each in verdicts]
    assert gains.count(0) == 2
    # Each met the puzzle as the one before had left it, so no two gained alike.
    assert len(set(gains) - {0}) == 4


async def test_a_key_repeats_the_first_answer(ada):
    for _ in range(3):
        await next_puzzle(ada)
    puzzle = await next_puzzle(ada, key="next")
    verdict = await answer(ada, puzzle, key="answer")
    assert (await next_puzzle(ada, key="next"))["id"] == puzzle["id"]
    assert await answer(ada, puzzle, key="answer") == verdict
    other = await try_answer(ada, puzzle, wrong_cells(puzzle)[0], key="answer")
    assert refusal(other) == (409, "idempotency_key_reused")


async def test_the_pool_grows_only_as_it_is_used_up_and_never_repeats_an_answered_puzzle(api, ada):
    skipped = {(await next_puzzle(ada, technique="subset"))["id"] for _ in range(10)}
    assert len(skipped) == len(await api.rows(select(puzzles))) == 3

    answered = set()
    for _ in range(12):
        puzzle = await next_puzzle(ada, technique="subset")
        assert puzzle["id"] not in answered
        answered.add(puzzle["id"])
        await answer(ada, puzzle)
    size = len(await api.rows(select(puzzles)))
    await next_puzzle(await api.sign_up(), technique="subset")
    assert len(await api.rows(select(puzzles))) == size <= 15


async def test_a_full_pool_is_served_to_its_last_puzzle(ada, monkeypatch):
    ids = {(await next_puzzle(ada, technique="subset"))["id"] for _ in range(3)}
    monkeypatch.setattr("app.services.puzzles.choosing.MOST_IN_POOL", 3)
    while ids:
        puzzle = await next_puzzle(ada)
        ids.remove(puzzle["id"])
        await answer(ada, puzzle)
    assert refusal(await ada.post("/v1/puzzles/next")) == (409, "no_puzzles")


async def test_the_ratings_of_simulated_players_settle_in_order(sqlite_api):
    """Each knows the techniques up to one, and slips or is lucky one time in ten."""
    rng, order = random.Random(0), solver.PUZZLE_TECHNIQUES
    players = {known: await sqlite_api.sign_up() for known in (0, 3, 6)}
    met = {known: [] for known in players}
    for _ in range(25):
        for known, player in players.items():
            puzzle = await next_puzzle(player)
            knows = solver.lesson(puzzle["board"], puzzle["mines"]).technique in order[:known]
            await answer(player, puzzle, correct=knows != (rng.random() < 0.1))
            met[known].append(puzzle["rating"])
    ratings = [(await each.read("/v1/players/me/puzzles"))["rating"] for each in players.values()]
    assert ratings == sorted(ratings)
    assert statistics.mean(met[6][10:]) > statistics.mean(met[0][10:]) + 200


async def test_a_merge_keeps_all_answers_and_the_more_certain_rating(host):
    user, guest = await host.log_in("ada"), await host.sign_up()
    shared = await next_puzzle(user, technique="overlap")
    await answer(user, shared, correct=True)
    await answer(guest, shared, correct=False)
    for _ in range(4):
        last = await answer(guest, await next_puzzle(guest, technique="overlap"), correct=False)

    await host.log_in("ada", guest=guest)
    record = await user.read("/v1/players/me/puzzles")
    assert (record["answered"], record["solved"]) == (5, 1)
    assert record["rating"] == last["rating_after"]
    for table in puzzle_answers, puzzle_ratings:
        assert set(await host.rows(select(table.c.player_id))) == {(user.id,)}


async def test_answers_are_exported_and_erased_but_the_pool_stays(api, ada, monkeypatch):
    monkeypatch.setattr("app.services.puzzles.answers._LINES_AT_ONCE", 2)
    answered = {}
    for correct in True, False, True:
        puzzle = await next_puzzle(ada)
        verdict = await answer(ada, puzzle, correct)
        answered[puzzle["id"]] = correct

    lines = await ada.export()
    assert {"type": "puzzle_rating", "rating": verdict["rating_after"]} in lines
    exported = [line for line in lines if line["type"] == "puzzle_answer"]
    assert [(line["puzzle_id"], line["correct"]) for line in exported] == sorted(answered.items())

    assert (await ada.delete("/v1/players/me")).status_code == 204
    assert await api.rows(select(puzzle_answers)) == await api.rows(select(puzzle_ratings)) == []
    assert await rating_of(api, puzzle)


async def miss_a_one_two_one(player):
    game = await player.on_layout(".....", ".*.*.", ".....", ".....")
    game = await player.play(game, dig(0, 3))
    assert game["board"] == ["#####", "#####", "11211", "00000"]
    assert (await player.play(game, dig(1, 1)))["status"] == "lost"


async def try_mistakes(player, **body):
    return await player.post("/v1/puzzles/next", json={"source": "mistakes", **body})


async def test_a_mistake_becomes_an_unrated_puzzle_for_its_player_alone(api, ada):
    assert refusal(await try_mistakes(ada)) == (409, "no_puzzles")
    await miss_a_one_two_one(ada)
    assert refusal(await try_mistakes(ada, technique="overlap")) == (409, "no_puzzles")
    puzzle = ok(await try_mistakes(ada, technique="one_two_one"))
    assert (puzzle["board"], puzzle["mines"]) == (["#####", "#####", "11211", "00000"], 2)
    assert puzzle["source"] == "mistakes"

    path, other = f"/v1/puzzles/{puzzle['id']}", await api.sign_up()
    assert await ada.read(path) == ok(await try_mistakes(ada)) == puzzle
    for refused in (
        await api.get(path),
        await other.get(path),
        await try_answer(other, puzzle, (0, 0)),
    ):
        assert refusal(refused) == (404, "not_found")
    assert refusal(await try_mistakes(other)) == (409, "no_puzzles")
    for _ in range(4):
        assert (await next_puzzle(other, technique="one_two_one"))["id"] != puzzle["id"]

    verdict = await answer(ada, puzzle)
    assert (verdict["correct"], verdict["technique"]) == (True, "one_two_one")
    assert verdict["rating_before"] == verdict["rating_after"] == 1500
    assert (await ada.read("/v1/players/me/puzzles"))["solved"] == 1
    assert refusal(await try_mistakes(ada)) == (409, "no_puzzles")


async def test_a_missed_pattern_comes_before_a_newer_slip(ada, clock):
    await miss_a_one_two_one(ada)
    clock.advance(seconds=1)
    await ada.play(await ada.on_layout("..*..*"), dig(0, 0), dig(3, 0), dig(2, 0))
    for technique in "one_two_one", "satisfied":
        puzzle = ok(await try_mistakes(ada))
        assert (await answer(ada, puzzle))["technique"] == technique
    assert puzzle["board"] == ["01F1##"]
    record = await ada.read("/v1/players/me/puzzles")
    assert record["techniques"][0] == {"technique": "satisfied", "answered": 1, "solved": 1}


async def test_a_mistake_at_a_live_daily_board_gives_no_puzzle_until_it_closes(ada, clock):
    game = await ada.begin(await ada.daily())
    assert safe_cells(game)
    mine = solver.analyze(game["board"], game["mines"]).mine_cells[0]
    assert (await ada.play(game, dig(*mine)))["status"] == "lost"
    assert refusal(await try_mistakes(ada)) == (409, "no_puzzles")
    clock.advance(days=3)
    assert [row.replace("F", "#") for row in ok(await try_mistakes(ada))["board"]] == game["board"]


async def test_a_puzzle_from_a_mistake_is_merged_exported_and_erased(host):
    guest = await host.sign_up()
    await miss_a_one_two_one(guest)
    puzzle = ok(await try_mistakes(guest))
    await host.log_in("ada")
    user = await host.log_in("ada", guest=guest)
    assert ok(await try_mistakes(user)) == puzzle
    shown = {name: puzzle[name] for name in ("id", "board", "mines")}
    assert {"type": "puzzle", "technique": "one_two_one", **shown} in await user.export()
    await user.delete("/v1/players/me")
    assert await host.rows(select(puzzles)) == []
