"""Random lives of guests and a host's users, against a model that only keeps lists of games."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from datetime import timedelta

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from app.db.tables import metadata
from tests.support.api import HOST_KEY, Host, refusal, running_app
from tests.support.clock import Clock
from tests.support.recount import History, check_against_recount, check_days

USERS = st.sampled_from(["u1", "u2"])
PICK = st.integers(0, 5)


@dataclass
class Person(History):
    devices: list = field(default_factory=list)
    external_id: str | None = None


def contest(game):
    return game["challenge_id"] or game["date"]


class Lives(RuleBasedStateMachine):
    def __init__(self, run, host, clock):
        super().__init__()
        self.run, self.host, self.clock = run, host, clock
        self.people, self.boards = [], set()
        self.hidden_users, self.seen_by_user = set(), {"u1": set(), "u2": set()}
        clock.set("2026-06-28T12:00Z")  # A week and a month are about to end.
        run(self.empty_the_database())
        self.challenge = run(run(host.sign_up()).new_challenge("intermediate"))
        for _ in range(3):
            self.sign_up()

    async def empty_the_database(self):
        async with self.host.db.write() as connection:
            for table in reversed(metadata.sorted_tables):
                await connection.execute(table.delete())

    def pick(self, number):
        self.clock.advance(seconds=1)
        return self.people[number % len(self.people)]

    def is_open(self, game):
        closes_at = self.challenge["closes_at"] if game["challenge_id"] else None
        now = self.clock()
        if closes_at:
            return now.isoformat() < closes_at
        return str((now - timedelta(hours=12)).date()) <= game["date"]

    def keep_only_the_first_attempts_ranked(self, person):
        seen = set(self.seen_by_user.get(person.external_id, ()))
        for game in sorted(filter(contest, person.games), key=lambda game: game["created_at"]):
            game["ranked"] &= contest(game) not in seen
            seen.add(contest(game))

    def sign_up(self):
        device = self.run(self.host.sign_up())
        self.people.append(Person(device.id, devices=[device]))

    @rule(
        who=st.lists(PICK, min_size=1, max_size=3),
        mode=st.sampled_from(["daily", "daily", "standard", "standard", "classic", "challenge"]),
        ending=st.sampled_from(["win", "win", "win", "lose", "leave"]),
        seconds=st.sampled_from([30, 40, 50]),
    )
    def play(self, who, mode, ending, seconds):
        for number in who:
            person = self.pick(number)
            device = person.devices[seconds % len(person.devices)]
            if mode == "daily":
                game = self.run(device.daily(self.clock().date()))
            elif mode == "challenge" and self.is_open({"challenge_id": True}):
                game = self.run(device.attempt(self.challenge))
            else:
                game = self.run(device.new_game(first_dig="safe" if mode == "classic" else None))
            known = next((each for each in person.games if each["id"] == game["id"]), None)
            if known is None:
                person.games.append(known := {**game, "ranked": True})
                self.keep_only_the_first_attempts_ranked(person)
            if game["status"] == "ready":
                game = self.run(device.begin(game))
            self.clock.advance(seconds=seconds)
            if ending != "leave":
                game = self.run(device.finish(game) if ending == "win" else device.resign(game))
            known.update(game, ranked=known["ranked"])

    @rule(who=PICK, which=PICK)
    def win_a_game_that_was_left(self, who, which):
        person = self.pick(who)
        left = [each for each in person.games if not contest(each) and not each["finished_at"]]
        if left:
            game = left[which % len(left)]
            game.update(self.run(person.devices[0].finish(game)), fair=game["fair"])

    @rule(days=st.sampled_from([1, 1, 1, 3]))
    def wait(self, days):
        self.clock.advance(days=days)

    @rule(who=PICK, ago=st.integers(0, 2))
    def mend(self, who, ago):
        person, day = self.pick(who), self.clock().date() - timedelta(ago)
        self.run(self.host.mend(person, day))
        person.mended.setdefault(day, self.clock())

    @rule(who=PICK)
    def hide_or_show(self, who):
        person = self.pick(who)
        person.hidden = not person.hidden
        self.run(self.host.change(person, hidden=person.hidden))

    @rule(who=PICK, user=USERS)
    def link(self, who, user):
        guest = self.pick(who)
        if guest.external_id not in (None, user):
            response = self.run(self.host.try_log_in(user, guest.devices[0]))
            assert refusal(response) == (409, "cannot_link")
            return
        device = self.run(self.host.log_in(user, guest.devices[0]))
        person = next((each for each in self.people if each.external_id == user), guest)
        assert device.id == person.id
        if person is not guest:
            self.people.remove(guest)
            self.sign_up()
            person.absorb(guest)
            person.devices += guest.devices
            person.hidden |= guest.hidden
            for day, at in guest.mended.items():
                person.mended[day] = min(at, person.mended.get(day, at))
        person.external_id = user
        person.hidden |= user in self.hidden_users
        self.hidden_users.discard(user)
        self.seen_by_user[user] &= {contest(game) for game in self.live_attempts()}
        self.keep_only_the_first_attempts_ranked(person)
        self.check()

    def live_attempts(self):
        """One for each contest that is open now."""
        today = self.clock().date()
        games = [{"challenge_id": self.challenge["id"], "date": None}]
        games += [{"challenge_id": None, "date": str(today - timedelta(ago))} for ago in (0, 1)]
        return filter(self.is_open, games)

    @precondition(lambda self: any(person.external_id for person in self.people))
    @rule(who=PICK)
    def erase(self, who):
        person = self.pick(who)
        assert self.run(person.devices[-1].delete("/v1/players/me")).status_code == 204
        self.people.remove(person)
        self.sign_up()
        if person.external_id:
            self.seen_by_user[person.external_id] |= set(map(contest, person.games))
            self.hidden_users |= {person.external_id} if person.hidden else set()

    def check(self):
        self.boards = self.run(check_against_recount(self.host, self.people, also=self.boards))
        for person in self.people:
            finished = {game["id"]: game["ranked"] for game in person.games if game["finished_at"]}
            self.run(check_days(person.devices[0], person))
            for device in person.devices:
                listed = self.run(device.read_all("/v1/games", limit=100))
                assert {game["id"] for game in listed} == {game["id"] for game in person.games}
                assert {g["id"]: g["ranked"] for g in listed if g["finished_at"]} == finished

    def teardown(self):
        self.check()


def test_linking_hiding_and_erasing_always_leave_what_a_recount_gives(database_url):
    clock, stack = Clock(), AsyncExitStack()
    with asyncio.Runner() as runner:
        api = runner.run(
            stack.enter_async_context(running_app(database_url, clock, host_key=HOST_KEY))
        )
        try:
            run_state_machine_as_test(
                seed(1)(lambda: Lives(runner.run, Host(api.app), clock)),
                settings=settings(
                    max_examples=8,
                    stateful_step_count=25,
                    deadline=None,
                    database=None,
                    phases=[Phase.generate],  # Shrinking would take minutes on a database.
                    suppress_health_check=list(HealthCheck),
                ),
            )
        finally:
            runner.run(stack.aclose())
