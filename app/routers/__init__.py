"""HTTP, one module a feature. A handler settles who is calling, calls a service and returns."""

from app.routers import (
    analysis,
    challenges,
    coaching,
    daily,
    files,
    games,
    health,
    host,
    leaderboards,
    learning,
    players,
    puzzles,
    shares,
    socket,
)

# Routes are tried in this order, so the busiest come first.
ROUTERS = [
    analysis.router,
    games.router,
    daily.router,
    coaching.router,
    players.router,
    leaderboards.router,
    challenges.router,
    learning.router,
    puzzles.router,
    shares.router,
    files.router,
    host.router,
    challenges.host_router,
    socket.router,
    health.router,
]
