import asyncio

from app.engine import dig, flag, unflag
from tests.support.api import Player, ok, refusal, running_app

KEY = {"Idempotency-Key": "k"}


async def test_every_change_sent_again_gets_its_first_answer(ada, clock):
    game = await ada.on_layout("*..", "...", "..*")
    path = f"/v1/games/{game['id']}"
    requests = [
        ("/v1/games", {"mode": "expert"}),
        ("/v1/daily/2026-06-15/games", None),
        (f"{path}/moves", {"moves": [dig(1, 0)._asdict()], "expected_version": 1}),
        (f"{path}/moves", {"moves": [unflag(0, 0)._asdict()]}),
        (f"{path}/hint", None),
        (f"{path}/pause", None),
        (f"{path}/resume", None),
        ("/v1/challenges", {"mode": "beginner", "starts_at": "2026-06-15T12:00:10Z"}),
        (f"{path}/moves", {"moves": [flag(0, 0)._asdict()]}),
        (f"{path}/resign", None),
    ]

    async def send_all():
        answers = []
        for number, (url, body) in enumerate(requests):
            clock.advance(seconds=1)
            response = await ada.post(url, json=body, headers={"Idempotency-Key": str(number)})
            answers.append((response.status_code, ok(response)))
        return answers

    assert await send_all() == await send_all()
    assert len(await ada.read_all("/v1/games")) == 3
    assert len(await ada.read_all("/v1/challenges")) == 1


async def test_a_late_duplicate_does_not_undo_what_came_after(ada):
    game = await ada.new_game()
    first = ok(await ada.try_moves(game, flag(0, 0), key="k"))
    latest = await ada.play(game, unflag(0, 0))
    assert ok(await ada.try_moves(game, flag(0, 0), key="k")) == first
    assert await ada.read(f"/v1/games/{game['id']}") == latest


async def test_the_order_of_a_bodys_fields_does_not_matter(ada):
    first = await ada.post("/v1/games", json={"mode": "expert", "seed": "a"}, headers=KEY)
    again = await ada.post("/v1/games", json={"seed": "a", "mode": "expert"}, headers=KEY)
    assert ok(again) == ok(first)


async def test_a_key_is_refused_for_any_other_request(ada):
    game, other = await ada.new_game(), await ada.on_layout("*.")
    ok(await ada.try_moves(game, flag(0, 0), key="k"))
    for response in [
        await ada.try_moves(game, flag(1, 0), key="k"),
        await ada.try_moves(game, flag(0, 0), key="k", expected_version=1),
        await ada.try_moves(other, flag(0, 0), key="k"),
        await ada.try_moves(other, dig(1, 0), key="k"),
        await ada.post("/v1/games", json={"mode": "expert"}, headers=KEY),
        await ada.post("/v1/challenges", json={"mode": "expert"}, headers=KEY),
    ]:
        assert refusal(response) == (409, "idempotency_key_reused")
    assert sorted(game["version"] for game in await ada.read_all("/v1/games")) == [1, 2]
    assert (await ada.stats())["modes"] == []


async def test_a_refusal_does_not_use_up_its_key(ada):
    game = await ada.new_game()
    assert refusal(await ada.try_moves(game, flag(9, 9), key="k")) == (422, "out_of_bounds")
    ok(await ada.try_moves(game, flag(8, 8), key="k"))


async def test_a_key_belongs_to_one_player_for_24_hours(api, ada, clock):
    async def create(player):
        return ok(await player.post("/v1/games", json={"mode": "expert"}, headers=KEY), 201)["id"]

    first = await create(ada)
    assert await create(await api.sign_up()) != first
    clock.advance(hours=24, seconds=-1)
    assert await create(ada) == first
    clock.advance(seconds=1)
    assert first != await create(ada) == await create(ada)


async def test_a_key_has_at_most_255_characters(ada):
    game = await ada.new_game()
    ok(await ada.try_moves(game, flag(0, 0), key="k" * 255))
    assert refusal(await ada.try_moves(game, flag(0, 0), key="k" * 256)) == (422, "invalid_request")


async def test_simultaneous_duplicates_on_two_replicas_wait_for_one_answer(
    database_url, ada, clock
):
    async with running_app(database_url, clock) as replica:
        twin = Player(replica.app, {"player": {"id": ada.id}, "token": ada.token})

        async def at_once(url, body):
            headers = {"Idempotency-Key": url}
            sent = [client.post(url, json=body, headers=headers) for client in [ada, twin] * 4]
            first, *others = [(each.status_code, ok(each)) for each in await asyncio.gather(*sent)]
            assert others == [first] * 7
            return first[1]

        game = await at_once("/v1/games", {"mode": "expert"})
        await at_once("/v1/daily/2026-06-15/games", None)
        moves = [move._asdict() for move in (flag(0, 0), unflag(0, 0))]
        await at_once(f"/v1/games/{game['id']}/moves", {"moves": moves})
    assert sorted(game["version"] for game in await ada.read_all("/v1/games")) == [1, 2]
