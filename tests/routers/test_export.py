from collections import Counter

from app.engine import dig, flag
from app.services import player_data


async def test_an_export_has_all_that_the_routes_show(api, ada, clock, monkeypatch):
    monkeypatch.setattr("app.services.player_data.store.GAMES_AT_ONCE", 2)
    monkeypatch.setattr("app.services.games.store._LOG_LINES_AT_ONCE", 2)
    await (await api.sign_up()).new_game()
    await ada.win(await ada.daily(offline=True), clock)
    for seconds in (30, 20, 40):
        await ada.win(await ada.new_game(), clock, seconds)
    playing = await ada.play(await ada.new_game(), flag(0, 0))

    lines = await ada.export()
    types = [line.pop("type") for line in lines]
    assert types == ["player", *["game"] * 5, "counted_date", *["score"] * 7]
    assert lines[0] == await ada.read("/v1/players/me")
    for game in lines[1:6]:
        moves, path = game.pop("moves"), f"/v1/games/{game['id']}"
        assert game == await ada.read(path)
        if game["id"] == playing["id"]:
            assert moves == [{"action": "flag", "x": 0, "y": 0, "at_ms": 0}]
        else:
            assert moves == (await ada.read(f"{path}/replay"))["moves"]
    assert lines[6]["date"] == "2026-06-15"
    assert {(each["leaderboard"], each["period"]): each["value"] for each in lines[7:]} == {
        **{("beginner", period): 20_000 for period in ("all", "2026-W25", "2026-06")},
        **{("wins", period): 4 for period in ("all", "2026-W25", "2026-06")},
        ("streak", "all"): 1,
    }


async def test_games_that_change_during_an_export_are_each_in_it_once(ada, clock, monkeypatch):
    monkeypatch.setattr("app.services.player_data.store.GAMES_AT_ONCE", 1)
    games = [await ada.on_layout("*.") for _ in range(3)]
    exported = Counter()
    async for piece in player_data.export(ada.services, player=ada):
        found = [each.game.id for each in piece.items if isinstance(each, player_data.ExportedGame)]
        if found and not exported:
            clock.advance(seconds=1)
            for game in games:
                await ada.play(game, dig(1, 0))
        exported.update(found)
    assert exported == {game["id"]: 1 for game in games}
