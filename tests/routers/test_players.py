import asyncio

import pytest
from sqlalchemy import select

from app.db.tables import metadata, tokens
from app.engine import dig
from tests.support.api import Player, ok, refusal, running_app

HOST = {"Authorization": "Bearer the-host-key"}
BLANK_NAMES = [*"\u3164\uffa0\u115f\u1160\u2800\U0001d159\U000e0fff\u20dd", "\u2800 \u200d\ufe0f"]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def test_signing_up_needs_no_body_and_the_profile_is_public(api):
    credentials = ok(await api.post("/v1/players"), 201)
    player = credentials["player"]
    assert (player["kind"], player["created_at"]) == ("human", "2026-06-15T12:00:00Z")
    assert 0 < len(player["name"]) <= 32
    assert ok(await api.get("/v1/players/me", headers=bearer(credentials["token"]))) == player
    assert await api.read(f"/v1/players/{player['id']}") == player
    assert await api.read(f"/v1/players/{player['id']}/stats") == {
        "games_won": 0,
        "streak": {"current": 0, "best": 0, "last_cleared": None},
        "modes": [],
    }
    for path in ["/v1/players/" + "0" * 32, "/v1/players/%00", "/v1/players/%00/stats"]:
        assert refusal(await api.get(path)) == (404, "not_found")


async def test_names_are_in_any_script_and_need_not_be_unique(api, ada):
    for name in [
        "Ada",
        "地雷掃除",
        "می‌خواهم",
        "👩‍🚀",
        "한글",
        "⠁⠙⠁",
        "a\u3164b",
        "<b>'); DROP TABLE players",
        "x" * 32,
    ]:
        assert ok(await ada.patch("/v1/players/me", json={"name": name}))["name"] == name
        assert (await api.read(f"/v1/players/{ada.id}"))["name"] == name
        assert (await (await api.sign_up(name)).read("/v1/players/me"))["name"] == name


async def test_names_that_cannot_be_shown_are_refused(api, ada):
    for name in [
        "",
        "  ",
        "\u200b",
        "x" * 33,
        "a\nb",
        "a\0",
        "a\x85",
        "\u202eadA",
        7,
        *BLANK_NAMES,
    ]:
        for response in [
            await api.post("/v1/players", json={"name": name}),
            await ada.patch("/v1/players/me", json={"name": name}),
        ]:
            assert refusal(response) == (422, "invalid_request"), name
    headers = {"Content-Type": "application/json"}
    response = await api.post("/v1/players", content=rb'{"name": "\ud800"}', headers=headers)
    assert refusal(response) == (422, "invalid_request")


async def test_kind_never_changes(ada):
    response = await ada.patch("/v1/players/me", json={"name": "Ada", "kind": "bot"})
    assert refusal(response) == (422, "invalid_request")


async def test_a_missing_or_wrong_token_is_unauthorized(api, ada):
    for header in ["", "Bearer", "Bearer nonsense", f"Basic {ada.token}", b"Bearer \xff\x00"]:
        response = await api.get("/v1/players/me", headers={"Authorization": header})
        assert refusal(response) == (401, "unauthorized")
    assert refusal(await api.get("/v1/players/me/stats")) == (401, "unauthorized")


async def test_tokens_are_stored_hashed(ada):
    assert ada.token.removeprefix("ms_") not in repr(await ada.rows(select(tokens)))


async def test_a_second_device_gets_a_token_that_can_be_revoked(api, ada):
    second = ok(await ada.post("/v1/players/me/tokens"), 201)
    assert ok(await api.get("/v1/players/me", headers=bearer(second["token"])))["id"] == ada.id
    listed = await ada.read_all("/v1/players/me/tokens", limit=1)
    assert listed[1:] == [
        {"id": second["id"], "created_at": "2026-06-15T12:00:00Z", "label": None, "current": False}
    ]

    path = f"/v1/players/me/tokens/{second['id']}"
    assert refusal(await (await api.sign_up()).delete(path)) == (404, "not_found")
    assert (await ada.delete(path)).status_code == 204
    assert refusal(await api.get("/v1/players/me", headers=bearer(second["token"])))[0] == 401
    assert refusal(await ada.delete(path)) == (404, "not_found")


async def test_a_revoked_token_can_neither_move_nor_repeat_an_answer(ada):
    game = await ada.new_game()
    ok(await ada.try_moves(game, dig(4, 4), key="k"))
    [token] = await ada.read_all("/v1/players/me/tokens")
    await ada.delete(f"/v1/players/me/tokens/{token['id']}")
    for key in ["k", None]:
        assert refusal(await ada.try_moves(game, dig(4, 4), key=key)) == (401, "unauthorized")


async def test_the_21st_token_revokes_the_oldest(api, ada):
    made = await asyncio.gather(*(ada.post("/v1/players/me/tokens") for _ in range(19)))
    assert len(await ada.read_all("/v1/players/me/tokens")) == 20
    made.append(await ada.post("/v1/players/me/tokens"))
    assert refusal(await ada.get("/v1/players/me")) == (401, "unauthorized")
    listed = ok(await api.get("/v1/players/me/tokens", headers=bearer(ok(made[0])["token"])))
    assert {token["id"] for token in listed["items"]} == {ok(each)["id"] for each in made}


async def test_stats_count_finished_games_whose_clock_started(ada, clock):
    await ada.win(await ada.new_game(), clock, seconds=30)
    await ada.win(await ada.new_game(), clock, seconds=20)
    await ada.win(await ada.new_game(), clock, seconds=40)
    await ada.win(await ada.new_game(seed="a"), clock, seconds=10)
    await ada.lose(await ada.new_game())
    await ada.resign(await ada.begin(await ada.new_game("expert")))
    await ada.resign(await ada.new_game("intermediate"))
    await ada.begin(await ada.new_game("intermediate"))
    await ada.play(await ada.on_layout("*."), dig(1, 0))
    stats = await ada.stats()
    assert stats["games_won"] == 3
    names = ("mode", "started", "played", "won", "ranked_wins", "best_ms", "mean_ms")
    assert stats["modes"] == [
        dict(zip(names, values, strict=True))
        for values in [
            ("beginner", 5, 5, 4, 3, 20_000, 30_000),
            ("expert", 1, 1, 0, 0, None, None),
            ("custom", 1, 1, 1, 0, None, None),
        ]
    ]

    await ada.begin(await ada.new_game())
    await ada.new_game()
    beginner = (await ada.stats())["modes"][0]
    assert (beginner["started"], beginner["played"]) == (6, 5)


async def test_erasure_leaves_no_row_of_the_player(api, clock, monkeypatch):
    monkeypatch.setattr("app.services.games.bulk_store.GAMES_AT_ONCE", 2)

    async def live_a_full_life():
        player = await api.sign_up()
        await player.post("/v1/players/me/tokens")
        await player.win(await player.new_game(), clock)
        await player.win(await player.daily(), clock)
        ok(await player.try_moves(await player.new_game(), dig(0, 0), key="k"))
        return player

    async def everything():
        return {name: set(await api.rows(select(table))) for name, table in metadata.tables.items()}

    bob = await live_a_full_life()
    before = await everything()
    ada = await live_a_full_life()
    assert (await ada.delete("/v1/players/me")).status_code == 204
    assert await everything() == before
    assert refusal(await ada.get("/v1/players/me")) == (401, "unauthorized")
    [entry] = await api.read_all("/v1/leaderboards/wins")
    assert (entry["rank"], entry["player"]["id"]) == (1, bob.id)


async def test_erasure_amid_play_leaves_no_row_either(api, ada):
    games = [await ada.on_layout("*.") for _ in range(4)]
    responses = await asyncio.gather(
        *(ada.try_moves(game, dig(1, 0), key=game["id"]) for game in games[:2]),
        ada.delete("/v1/players/me"),
        *(ada.try_moves(game, dig(1, 0), key=game["id"]) for game in games[2:]),
        ada.post("/v1/games", json={"mode": "beginner"}),
        ada.post("/v1/players/me/tokens"),
    )
    assert {response.status_code for response in responses} <= {200, 201, 204, 401, 404}
    assert not any([await api.rows(select(table)) for table in metadata.tables.values()])


async def test_erasure_does_not_hold_the_player_while_it_waits_for_a_move(postgres, postgres_url):
    """A move that ends its game holds the game and then takes the player: a deadlock."""
    async with running_app(postgres_url) as api:
        ada = await api.sign_up()
        await ada.on_layout("*.")
        async with api.db.write() as move:
            await move.execute(select(metadata.tables["games"]).with_for_update())
            erasure = asyncio.create_task(ada.delete("/v1/players/me"))
            await postgres.until_blocked(1)
            await move.execute(select(metadata.tables["players"]).with_for_update(nowait=True))
        assert (await erasure).status_code == 204


@pytest.fixture
async def hosted(database_url, clock):
    async with running_app(database_url, clock, host_key="the-host-key") as api:
        yield api


async def test_a_hosts_user_is_the_same_player_every_time(hosted):
    async def log_in(external_id, name=None):
        body = {"external_id": external_id, "name": name}
        return ok(await hosted.post("/v1/host/tokens", json=body, headers=HOST), 201)

    first, *others = await asyncio.gather(*(log_in("user-1", "Ada") for _ in range(4)))
    assert [other["player"] for other in others] == [first["player"]] * 3
    assert len({each["token"] for each in [first, *others]}) == 4
    assert (await log_in("user-2"))["player"]["id"] != first["player"]["id"]

    ada = Player(hosted.app, first)
    await ada.patch("/v1/players/me", json={"name": "Countess"})
    assert (await log_in("user-1", "Ada"))["player"]["name"] == "Countess"
    await ada.delete("/v1/players/me")
    assert (await log_in("user-1"))["player"]["id"] != ada.id


async def test_only_the_host_key_gets_host_tokens(hosted):
    body = {"external_id": "user-1"}
    for headers in [{}, bearer("the-host"), bearer((await hosted.sign_up()).token)]:
        response = await hosted.post("/v1/host/tokens", json=body, headers=headers)
        assert refusal(response) == (401, "unauthorized")
    response = await hosted.post("/v1/host/tokens", json={"external_id": "\0"}, headers=HOST)
    assert refusal(response) == (422, "invalid_request")


async def test_host_tokens_do_not_exist_without_a_key(api):
    response = await api.post("/v1/host/tokens", json={"external_id": "user-1"}, headers=HOST)
    assert refusal(response) == (404, "not_found")


async def test_requests_that_arrive_together_each_get_their_own_player(api):
    players = [await api.sign_up() for _ in range(5)]
    assert (await players[2].delete("/v1/players/me")).status_code == 204
    abandoned = asyncio.create_task(players[0].get("/v1/players/me"))
    asking = asyncio.gather(*(player.get("/v1/players/me") for player in players))
    asyncio.get_running_loop().call_soon(abandoned.cancel)
    ids = [response.json().get("id") for response in await asking]
    assert ids == [None if player is players[2] else player.id for player in players]
