"""The API as tests use it: an app in this process, and players who can see through the board."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from functools import cache

import httpx
from sqlalchemy import select

from app import engine
from app.config import Settings
from app.db.tables import games
from app.main import create_app

# Without a fixed secret, each run would find other cells open on the daily board.
# The timeout is long, so that a machine that stalls fails no test.
TEST_SETTINGS = {"rate_limits": False, "daily_secret": "example", "database_timeout": 60}
HOST_KEY = "the-host-key"


@asynccontextmanager
async def running_app(database_url, clock=None, **settings):
    """An `Api` on a started app. Keywords are settings, and replace those of TEST_SETTINGS."""
    settings = Settings(database_url=database_url, **{**TEST_SETTINGS, **settings})
    app = create_app(settings, clock)
    app.router.routes = list(_prepared_routes())
    async with app.router.lifespan_context(app), Api(app) as api:
        yield api


@cache
def _prepared_routes():
    """FastAPI prepares an app's routes at their first use, which takes longer than most tests.

    Routes hold no state, so all apps can share one set.
    """
    return create_app(Settings(**TEST_SETTINGS)).router.routes


def ok(response, status=None):
    """The body of an answer that must be a success."""
    assert response.status_code == status if status else response.is_success, response.text
    return response.json()


def refusal(response):
    """The status and code of an answer that must be a problem."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def as_json(moves):
    return [move._asdict() for move in moves]


def winning_digs(state):
    """Digs that clear a game whose mines are placed. Each opens something."""
    digs = []
    for y, row in enumerate(state.layout.rows):
        for x, cell in enumerate(row):
            if cell == "." and state.cells[y * state.width + x] == ord("#"):
                digs.append(engine.dig(x, y))
                state = engine.apply(state, digs[-1])
    return digs


class Api(httpx.AsyncClient):
    """A client with no token."""

    def __init__(self, app, **options):
        super().__init__(transport=httpx.ASGITransport(app), base_url="http://test", **options)
        self.app = app
        self.services = app.state.services
        self.db = self.services.db

    async def wait_until_ready(self):
        """Until the solver has loaded, which in a fresh clone means compiled."""
        async with asyncio.timeout(600):
            while not (await self.get("/readyz")).is_success:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    async def sign_up(self, name=None, kind="human"):
        return Player(
            self.app, ok(await self.post("/v1/players", json={"name": name, "kind": kind}))
        )

    async def as_host_user(self, host_key, external_id):
        headers, body = {"Authorization": f"Bearer {host_key}"}, {"external_id": external_id}
        return Player(self.app, ok(await self.post("/v1/host/tokens", json=body, headers=headers)))

    async def read(self, path, **params):
        return ok(await self.get(path, params=params or None))

    async def read_all(self, path, **params):
        """The items of every page."""
        page = await self.read(path, **params)
        items = page["items"]
        while page["next_cursor"]:
            page = await self.read(path, **params, cursor=page["next_cursor"])
            items += page["items"]
        return items

    async def raw_get(self, path):
        """The ASGI messages of an answer, which show whether it was completed."""
        messages = []

        async def recording(scope, receive, send):
            async def record(message):
                messages.append(message)
                await send(message)

            await self.app(scope, receive, record)

        headers = {**self.headers, "accept-encoding": "identity"}
        async with httpx.AsyncClient(transport=httpx.ASGITransport(recording)) as client:
            with suppress(AssertionError):  # httpx insists on a complete answer.
                await client.get(f"http://test{path}", headers=headers)
        return messages

    async def standings(self, challenge):
        return (await self.read(f"/v1/challenges/{challenge['id']}/standings"))["items"]

    async def rows(self, query):
        async with self.db.read() as connection:
            return (await connection.execute(query)).all()

    async def state(self, game):
        """The stored game, mines and all."""
        [(packed,)] = await self.rows(select(games.c.state).filter_by(id=game["id"]))
        return engine.unpack(packed)


class Player(Api):
    """A client with a token. Methods that return a game expect success."""

    def __init__(self, app, credentials):
        super().__init__(app, headers={"Authorization": f"Bearer {credentials['token']}"})
        self.id = credentials["player"]["id"]
        self.token = credentials["token"]

    async def new_game(self, mode="beginner", **fields):
        return ok(await self.post("/v1/games", json={"mode": mode, **fields}), 201)

    async def on_layout(self, *rows):
        return await self.new_game("custom", layout=rows)

    async def daily(self, date="2026-06-15", **fields):
        return ok(await self.post(f"/v1/daily/{date}/games", json=fields))

    async def new_challenge(self, mode="beginner", **fields):
        return ok(await self.post("/v1/challenges", json={"mode": mode, **fields}), 201)

    async def attempt(self, challenge):
        return ok(await self.post(f"/v1/challenges/{challenge['id']}/games"))

    async def share(self, game):
        return ok(await self.post(f"/v1/games/{game['id']}/share"))

    async def export(self):
        response = await self.get("/v1/players/me/export")
        assert response.status_code == 200, response.text
        return [json.loads(line) for line in response.text.splitlines()]

    async def try_moves(self, game, *moves, key=None, **fields):
        """The response to these moves, whatever it is."""
        return await self.post(
            f"/v1/games/{game['id']}/moves",
            json={"moves": as_json(moves), **fields},
            headers={"Idempotency-Key": key} if key else None,
        )

    async def play(self, game, *moves):
        return ok(await self.try_moves(game, *moves))["game"]

    async def resign(self, game):
        return ok(await self.post(f"/v1/games/{game['id']}/resign"))

    async def begin(self, game, layout_seed="a"):
        """Start the clock with a safe dig. A game with no mines yet gets those of that seed."""
        state = await self.state(game)
        if state.layout is None:
            size = engine.Size(state.width, state.height, state.mines)
            state = await self.plant(game, engine.seeded_game(size, layout_seed).layout)
        return await self.play(game, winning_digs(state)[0])

    async def plant(self, game, layout):
        """Stand in for chance, so that a test knows the 3BV of an ordinary game."""
        state = engine.with_layout(await self.state(game), layout)
        async with self.db.write() as connection:
            planted = games.update().filter_by(id=game["id"]).values(state=engine.pack(state))
            await connection.execute(planted)
        return state

    async def finish(self, game):
        """Win in one request."""
        return await self.play(game, *winning_digs(await self.state(game)))

    async def win(self, game, clock, seconds=60):
        await self.begin(game)
        clock.advance(seconds=seconds)
        return await self.finish(game)

    async def lose(self, game):
        await self.begin(game)
        state = await self.state(game)
        y, x = divmod(state.layout.numbers.rindex(b"*"), state.width)
        return await self.play(game, engine.dig(x, y))

    async def stats(self):
        return await self.read("/v1/players/me/stats")


class Host(Api):
    """A client with the host key."""

    def __init__(self, app):
        super().__init__(app, headers={"Authorization": f"Bearer {HOST_KEY}"})

    async def try_log_in(self, external_id, guest=None):
        body = {"external_id": external_id, "guest_token": guest.token if guest else None}
        return await self.post("/v1/host/tokens", json=body)

    async def log_in(self, external_id, guest=None):
        return Player(self.app, ok(await self.try_log_in(external_id, guest), 201))

    async def change(self, player, **fields):
        return ok(await self.patch(f"/v1/host/players/{player.id}", json=fields))

    async def mend(self, player, date):
        response = await self.put(f"/v1/host/players/{player.id}/counted-dates/{date}")
        assert response.status_code == 204, response.text

    async def events(self, cursor=None, limit=100):
        """All the events after that cursor, and the next cursor."""
        found = []
        while True:
            page = await self.read(
                "/v1/host/events", limit=limit, **{"cursor": cursor} if cursor else {}
            )
            cursor = page["next_cursor"]
            if not page["items"]:
                return found, cursor
            found += page["items"]
