from app.engine import dig, flag, unflag
from tests.support.api import ok, refusal


async def test_a_share_is_the_same_until_it_is_withdrawn(host, clock):
    ada = await host.sign_up()
    game = await ada.on_layout("*.*.", "....")
    path = f"/v1/games/{game['id']}"
    assert refusal(await ada.post(f"{path}/share")) == (409, "game_not_finished")
    await ada.play(game, dig(1, 0), dig(3, 0), dig(0, 1))
    clock.advance(seconds=7.25)
    await ada.play(game, dig(0, 0))

    share = await ada.share(game)
    assert share["text"].splitlines() == [
        "Minesweeper custom (4×2, 2 mines)",
        "Opened 50% in 7.2 s, then hit a mine",
        "🟩🟩🟩🟩🟩💥⬜⬜⬜⬜",
    ]
    clock.advance(days=400)
    assert await ada.share(game) == share
    assert await host.read(f"/v1/shares/{share['id']}") == {
        **share,
        "player": await ada.read("/v1/players/me"),
        "mode": "custom",
        "date": None,
        "status": "lost",
        "elapsed_ms": 7250,
        "ranked": False,
        "replay": await ada.read(f"{path}/replay"),
    }

    for hidden, status in [(True, 404), (False, 200)]:
        await host.change(ada, hidden=hidden)
        assert (await host.get(f"/v1/shares/{share['id']}")).status_code == status
    for _ in range(2):
        assert (await ada.delete(f"{path}/share")).status_code == 204
    assert (await ada.share(game))["id"] != share["id"]
    for share_id in [share["id"], "%00"]:
        assert refusal(await host.get(f"/v1/shares/{share_id}")) == (404, "not_found")


async def test_a_pause_stops_the_clock_until_the_board_changes(ada, clock):
    async def pause():
        return ok(await ada.post(f"/v1/games/{game['id']}/pause"))

    game = await ada.begin(await ada.new_game("expert"))
    y, x = divmod("".join(game["board"]).index("#"), game["width"])
    clock.advance(seconds=10)
    paused = await pause()
    assert (paused["paused"], paused["unranked_reason"]) == (True, "paused")
    clock.advance(days=30)
    assert await pause() == await ada.play(game, unflag(x, y)) == paused

    assert not (await ada.play(game, flag(x, y), unflag(x, y)))["paused"]
    clock.advance(seconds=5)
    await pause()
    clock.advance(hours=1)
    won = await ada.finish(game)
    assert (won["elapsed_ms"], won["paused"], won["unranked_reason"]) == (15_000, False, "paused")
    moves = (await ada.read(f"/v1/games/{game['id']}/replay"))["moves"]
    assert sorted({move["at_ms"] for move in moves}) == [0, 10_000, 15_000]
    assert refusal(await ada.post(f"/v1/games/{game['id']}/pause")) == (409, "game_over")


async def test_a_pause_before_the_first_dig_takes_no_time_off(ada, clock):
    game = await ada.new_game()
    await ada.post(f"/v1/games/{game['id']}/pause")
    clock.advance(hours=1)
    assert (await ada.win(game, clock, seconds=30))["elapsed_ms"] == 30_000


async def test_the_classic_first_dig_is_safe_but_unranked(sqlite_api):
    ada = await sqlite_api.sign_up()
    game = await ada.new_game("expert", first_dig="safe")
    assert (game["first_dig"], game["rules"], game["ranked"]) == ("safe", "classic", True)
    crowded = await ada.new_game("custom", width=20, height=20, mines=391, first_dig="safe")
    assert (await ada.play(crowded, dig(9, 9)))["board"][9][9] in "345678"
    for fields in [{"seed": "a"}, {"no_guess": True}]:
        response = await ada.post(
            "/v1/games", json={"mode": "expert", "first_dig": "safe", **fields}
        )
        assert response.json()["errors"][0]["field"] == "first_dig"
