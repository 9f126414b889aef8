import json
from collections import Counter

import pytest

from app.db.tables import metadata
from app.engine import dig, flag, unflag
from app.errors import Overloaded
from app.services import player_data
from app.services.games import bulk_store
from tests.support.api import ok


def test_every_table_that_refers_to_players_belongs_to_a_feature():
    def refers_to_players(table):
        owners = {key.column.table.name for key in table.foreign_keys}
        return owners & {"players", "games"} or any("player_id" in each.name for each in table.c)

    registered = [name for feature in player_data.FEATURES for name in feature.tables]
    found = [name for name, table in metadata.tables.items() if refers_to_players(table)]
    assert sorted(registered) == sorted(["players", *found])


async def test_an_export_has_all_that_the_routes_show(host, clock, monkeypatch):
    monkeypatch.setattr(bulk_store, "GAMES_AT_ONCE", 2)
    monkeypatch.setattr("app.services.games.store._LOG_ROWS_AT_ONCE", 2)
    await (await host.sign_up()).new_game()
    ada = await host.log_in("user-1")
    ok(await ada.post("/v1/players/me/tokens", json={"label": "Tablet"}))
    await ada.win(await ada.daily(offline=True), clock)
    won = [await ada.win(await ada.new_game(), clock, seconds) for seconds in (30, 20, 40)]
    playing = await ada.play(await ada.new_game(), flag(0, 0), unflag(1, 1))
    share, challenge = await ada.share(won[0]), await ada.new_challenge()

    lines = await ada.export()
    assert lines[0] == {
        "type": "player",
        "external_id": "user-1",
        **await ada.read("/v1/players/me"),
    }

    def of(kind):
        return [{**line, "type": None} for line in lines if line["type"] == kind]

    assert [token["label"] for token in of("token")] == [None, "Tablet"]
    assert of("share") == [{"type": None, "id": share["id"], "game_id": won[0]["id"]}]
    assert [challenge.items() <= each.items() for each in of("challenge")] == [True]
    assert len(of("game")) == 5
    for game in of("game"):
        clicks, path = (game.pop("moves"), game.pop("wasted")), f"/v1/games/{game['id']}"
        assert game == {"type": None, **await ada.read(path)}
        if game["id"] == playing["id"]:
            assert clicks == (
                [{"action": "flag", "x": 0, "y": 0, "at_ms": 0}],
                [{"action": "unflag", "x": 1, "y": 1, "at_ms": 0, "before_move": 1}],
            )
        else:
            assert clicks == ((await ada.read(f"{path}/replay"))["moves"], [])
    assert [each["date"] for each in of("counted_date")] == ["2026-06-15"]
    scores = [each for each in of("score") if "/" not in each["leaderboard"]]
    assert {(each["leaderboard"], each["period"]): each["value"] for each in scores} == {
        **{("beginner", period): 20_000 for period in ("all", "2026-W25", "2026-06")},
        **{("wins", period): 4 for period in ("all", "2026-W25", "2026-06")},
        ("streak", "all"): 1,
    }


async def test_games_that_change_during_an_export_are_each_in_it_once(ada, clock, monkeypatch):
    monkeypatch.setattr(bulk_store, "GAMES_AT_ONCE", 1)
    games = [await ada.on_layout("*.") for _ in range(3)]
    exported = Counter()
    async for piece in player_data.export(ada.services, player=ada):
        found = [line["id"] for line in piece.lines if piece.type == "game"]
        if found and not exported:
            clock.advance(seconds=1)
            for game in games:
                await ada.play(game, dig(1, 0))
        exported.update(found)
    assert exported == {game["id"]: 1 for game in games}


@pytest.mark.parametrize("exporter", ["guest", "user"])
async def test_an_export_that_a_merge_overtakes_is_broken_off(host, monkeypatch, exporter):
    players = {"user": await host.log_in("user-1"), "guest": await host.sign_up()}
    await players["guest"].new_game()
    export = player_data.export

    async def overtaken(*args, **kwargs):
        async for piece in export(*args, **kwargs):
            yield piece
            if piece.type == "token":
                await host.log_in("user-1", players["guest"])

    monkeypatch.setattr(player_data, "export", overtaken)
    messages = await players[exporter].raw_get("/v1/players/me/export")
    assert json.loads(messages[-1]["body"])["problem"]["code"] == Overloaded.code
    assert messages[-1]["more_body"]
