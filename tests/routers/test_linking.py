"""A guest who logs in to the host's site. test_accounts_model.py checks the sums at random."""

import asyncio

import pytest
from sqlalchemy import select

from app.db.tables import players
from app.engine import dig, flag, unflag
from app.errors import DatabaseUnavailable
from app.services.games import bulk_store as store
from app.services.upkeep import prune
from tests.support.api import HOST_KEY, Host, Player, ok, refusal, running_app, winning_digs
from tests.support.recount import History, check_against_recount


async def test_a_new_user_adopts_their_guest(host, clock):
    guest = await host.sign_up("Guest")
    await guest.win(await guest.daily(), clock)
    before = await guest.stats()
    for _ in range(2):
        user = await host.log_in("user-1", guest)
        assert (user.id, await user.stats(), await guest.stats()) == (guest.id, before, before)
    assert (await host.log_in("user-1")).id == guest.id


async def test_a_known_user_absorbs_their_guest_and_loses_nothing(host, clock):
    user, guest = await host.log_in("user-1"), await host.sign_up()
    earlier = await guest.win(await guest.daily(), clock, seconds=90)
    later = await user.win(await user.daily(), clock, seconds=30)
    await guest.win(await guest.daily("2026-06-16"), clock)
    shared = await guest.share(await guest.win(await guest.new_game(), clock, seconds=20))
    unfinished = await guest.new_game()
    first_answer = ok(await guest.try_moves(unfinished, flag(0, 0), key="k"))
    code = ok(await guest.post("/v1/players/me/recovery-code"))["code"]

    for _ in range(2):
        assert (await host.log_in("user-1", guest)).id == user.id
    assert (await guest.read("/v1/players/me"))["id"] == user.id
    stats = await user.stats()
    assert (stats["games_won"], stats["streak"]["best"]) == (3, 2)
    [entry] = await host.read_all("/v1/daily/2026-06-15/leaderboard")
    assert (entry["player"]["id"], entry["game_id"]) == (user.id, earlier["id"])
    demoted = await guest.read(f"/v1/games/{later['id']}")
    assert (demoted["attempt"], demoted["unranked_reason"]) == (2, "retry")
    assert ok(await guest.try_moves(unfinished, flag(0, 0), key="k")) == first_answer
    assert (await host.read(f"/v1/shares/{shared['id']}"))["player"]["id"] == user.id
    recovered = ok(await host.post("/v1/players/recover", json={"code": code}))
    assert recovered["player"]["id"] == user.id
    assert refusal(await host.get(f"/v1/players/{guest.id}")) == (404, "not_found")

    await user.delete("/v1/players/me")
    assert await host.rows(select(players)) == []


@pytest.mark.parametrize("seen", ["offline", "lose", "leave"])
async def test_an_attempt_loses_its_rank_if_a_merged_guest_can_have_shown_the_mines(
    database_url, clock, seen
):
    async with running_app(database_url, clock, host_key=HOST_KEY, offline_daily=True) as api:
        host = Host(api.app)
        user, guest = await host.log_in("user-1"), await api.sign_up()
        first = await user.begin(await user.daily())
        clock.advance(seconds=1)
        other = await guest.daily(offline=seen == "offline")
        if seen == "lose":
            await guest.lose(other)
        await host.log_in("user-1", guest)
        clock.advance(seconds=60)
        won = await user.finish(first)
        assert (won["status"], won["attempt"], won["ranked"]) == ("won", 1, False)
        assert await api.read_all("/v1/daily/2026-06-15/leaderboard") == []


async def test_a_win_loses_its_rank_if_a_merged_guest_played_the_board_during_it(host, clock):
    user, guest = await host.log_in("user-1"), await host.sign_up()
    first = await user.begin(await user.daily())
    clock.advance(seconds=1)
    await guest.lose(await guest.daily())
    clock.advance(seconds=60)
    assert (await user.finish(first))["ranked"]
    await host.log_in("user-1", guest)
    assert await host.read_all("/v1/daily/2026-06-15/leaderboard") == []


async def test_a_merge_revokes_the_oldest_tokens_but_not_the_one_that_was_given(host, clock):
    guest = await host.sign_up()
    clock.advance(seconds=1)
    user = await host.log_in("user-1")
    for number in range(15):
        for name, player in [("guest", guest), ("user", user)]:
            clock.advance(seconds=1)
            ok(await player.post("/v1/players/me/tokens", json={"label": f"{name} {number}"}))
    await host.log_in("user-1", guest)
    labels = [token["label"] for token in await guest.read_all("/v1/players/me/tokens")]
    newest = [f"{name} {number}" for number in range(6, 15) for name in ("guest", "user")]
    assert labels == [None, *newest, None]


@pytest.mark.parametrize("way", ["merge", "return", "return as a guest"])
async def test_a_name_lock_outlives_a_merge_and_an_erasure(host, way):
    user, guest = await host.log_in("user-1"), await host.sign_up("Rude")
    await host.change(guest if way == "merge" else user, name="Polite", name_locked=True)
    if way != "merge":
        await user.delete("/v1/players/me")
    user = await host.log_in("user-1", None if way == "return" else guest)
    assert refusal(await user.patch("/v1/players/me", json={"name": "X"})) == (403, "name_locked")
    assert (await user.read("/v1/players/me"))["name"] != "Rude"


async def test_a_user_who_returns_after_erasing_has_a_standing(host, clock):
    user = await host.log_in("user-1")
    challenge = await user.new_challenge()
    await user.attempt(challenge)
    await user.delete("/v1/players/me")
    user = await host.log_in("user-1")
    await user.win(await user.attempt(challenge), clock)
    [standing] = await host.standings(challenge)
    assert (standing["status"], standing["ranked"]) == ("won", False)


async def test_the_host_hears_of_a_users_date_once_though_they_erase_and_return(host, clock):
    for _ in range(2):
        user = await host.log_in("user-1")
        await user.win(await user.daily(), clock)
        await host.mend(user, "2026-02-01")
        assert (await user.stats())["streak"]["last_cleared"] == "2026-06-15"
        await user.delete("/v1/players/me")
    events, _ = await host.events()
    counted = [event["date"] for event in events if event["type"] == "date_counted"]
    assert counted == ["2026-06-15", "2026-02-01"]


async def test_only_a_human_guest_can_be_linked(host):
    other, bot, revoked = (
        await host.log_in("other"),
        await host.sign_up(kind="bot"),
        await host.sign_up(),
    )
    await revoked.delete("/v1/players/me")
    await host.log_in("known")
    for user in ["known", "new"]:
        for guest in [other, bot, revoked]:
            assert refusal(await host.try_log_in(user, guest)) == (409, "cannot_link")
    assert await host.read_all("/v1/host/players", external_id="new") == []


async def test_of_simultaneous_links_of_one_guest_only_one_user_gets_them(host, clock):
    guest = await host.sign_up()
    await guest.win(await guest.new_game(), clock)
    await host.log_in("a")
    users = ["a", "b", "a", "c", "b"]
    responses = await asyncio.gather(*(host.try_log_in(user, guest) for user in users))
    [winner] = {user for user, each in zip(users, responses, strict=True) if each.is_success}
    assert [each.status_code for each in responses] == [201 if u == winner else 409 for u in users]
    assert (await (await host.log_in(winner)).stats())["games_won"] == 1


async def test_guests_who_win_while_they_are_merged_lose_no_move(host, clock):
    guests = [await host.sign_up() for _ in range(4)]
    requests = []
    for wasted, guest in enumerate(guests, 1):
        game = await guest.begin(await guest.daily())
        other = await guest.begin(await guest.new_game())
        await guest.play(other, *[unflag(0, 0)] * wasted)  # So that no two efficiencies tie.
        clock.advance(seconds=30)
        requests += [
            guest.try_moves(game, *winning_digs(await guest.state(game)), key=guest.id),
            host.try_log_in("user-1", guest),
            guest.try_moves(other, *winning_digs(await guest.state(other))),
            guest.post("/v1/games", json={"mode": "expert"}),
        ]
    answers = [ok(response) for response in await asyncio.gather(*requests)]
    user = await host.log_in("user-1")
    assert len(await user.read_all("/v1/games")) == 12
    assert (await user.stats())["games_won"] == 4 + 1
    history = History(user.id)
    for won in answers[2::4]:  # A game that was won before its merge brings a streak along.
        history.absorb(History("guest", [won["game"]]))
    history.games = await user.read_all("/v1/games")
    await check_against_recount(host, [history])


async def test_a_move_that_waits_for_a_merge_lands_on_the_merged_player(postgres, postgres_url):
    async with running_app(postgres_url, host_key=HOST_KEY) as api:
        host = Host(api.app)
        user, guest = await host.log_in("user-1"), await api.sign_up()
        game = await guest.on_layout("*.")
        async with api.db.write() as blocker:
            await blocker.execute(select(players).with_for_update())
            merge = asyncio.create_task(host.log_in("user-1", guest))
            await postgres.until_blocked(1)
            move = asyncio.create_task(guest.try_moves(game, dig(1, 0), key="k"))
            assert not (await asyncio.wait([move], timeout=0.2))[0]
        await merge
        assert ok(await move) == ok(await user.try_moves(game, dig(1, 0), key="k"))
        assert (await user.stats())["modes"][0]["won"] == 1


async def test_a_guests_late_request_does_not_deadlock_with_an_erasure(postgres, postgres_url):
    async with running_app(postgres_url, host_key=HOST_KEY) as api:
        host = Host(api.app)
        user, guest = await host.log_in("user-1"), await api.sign_up()
        guests_row = select(players).filter_by(id=guest.id)
        async with api.db.write() as erasure:
            await erasure.execute(select(players).filter_by(id=user.id).with_for_update())
            async with api.db.write() as merge:
                await merge.execute(guests_row.with_for_update())
                late = asyncio.create_task(guest.new_game())
                await postgres.until_blocked(1)
                await merge.execute(
                    players.update().filter_by(id=guest.id).values(merged_into=user.id)
                )
            await postgres.until_blocked(1)
            await erasure.execute(guests_row.with_for_update())
        assert [await late] == await user.read_all("/v1/games")


@pytest.mark.parametrize("finisher", ["retry", "prune"])
async def test_a_merge_that_is_cut_off_counts_at_once_and_is_finished_later(
    host, monkeypatch, finisher
):
    async def crash(*_):
        raise DatabaseUnavailable("A crash.")

    user, guest = await host.log_in("user-1"), await host.sign_up()
    games = [await guest.play(await guest.on_layout("*."), dig(1, 0)) for _ in range(7)]
    monkeypatch.setattr(store, "GAMES_AT_ONCE", 2)
    with monkeypatch.context() as broken:
        broken.setattr(store, "list_next_batch", crash)
        assert refusal(await host.try_log_in("user-1", guest)) == (503, "database_unavailable")
    assert (await guest.stats())["modes"][0]["won"] == 7
    assert len(await user.read_all("/v1/games")) == 2
    for game in games:
        assert (await user.read(f"/v1/games/{game['id']}/replay"))["player"]["id"] == user.id

    await (host.log_in("user-1", guest) if finisher == "retry" else prune(host.services))
    assert len(await user.read_all("/v1/games")) == 7


async def test_a_merge_that_fails_in_its_first_step_changes_nothing(host, clock, monkeypatch):
    async def crash(*_, **__):
        raise DatabaseUnavailable("A crash.")

    user, guest = await host.log_in("user-1"), await host.sign_up()
    await guest.win(await guest.daily(), clock)
    before = await guest.export(), await user.export()
    monkeypatch.setattr(store, "move_current_games", crash)
    assert (await host.try_log_in("user-1", guest)).status_code == 503
    assert (await guest.export(), await user.export()) == before


async def test_a_recovery_code_works_however_it_is_copied_until_it_is_replaced(api, ada):
    async def recover(code):
        return await api.post("/v1/players/recover", json={"code": code})

    old = ok(await ada.post("/v1/players/me/recovery-code"), 201)["code"]
    code = ok(await ada.post("/v1/players/me/recovery-code"), 201)["code"]
    assert code.replace("-", "") not in repr(await api.rows(select(players)))
    misread = code.replace("0", "O").replace("1", "l")
    for typed in [
        code,
        code.lower(),
        code.replace("-", ""),
        f" {code.replace('-', ' – ')}\n",
        misread,
    ]:
        assert (await Player(api.app, ok(await recover(typed), 201)).read("/v1/players/me"))[
            "id"
        ] == ada.id
    for wrong in [old, code[:-1], "", "\0", "地雷"]:
        assert refusal(await recover(wrong)) == (401, "unauthorized")
    await ada.delete("/v1/players/me")
    assert refusal(await recover(code)) == (401, "unauthorized")


async def test_guessing_codes_uses_up_the_sign_up_rate(clock):
    async with running_app("sqlite://", clock, rate_limits=True, signups_per_hour=2) as api:
        await api.sign_up()
        tries = [await api.post("/v1/players/recover", json={"code": "A"}) for _ in range(2)]
    assert [each.status_code for each in tries] == [401, 429]


async def test_tokens_have_labels_and_the_current_one_is_marked(ada):
    ok(await ada.post("/v1/players/me/tokens", json={"label": "Tablet"}), 201)
    listed = await ada.read_all("/v1/players/me/tokens")
    assert [(each["label"], each["current"]) for each in listed] == [
        (None, True),
        ("Tablet", False),
    ]
    response = await ada.post("/v1/players/me/tokens", json={"label": "a\0"})
    assert refusal(response) == (422, "invalid_request")
