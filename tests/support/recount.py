"""Stats and leaderboards worked out the slow, plain way, from a list of each player's games."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta

SIZES = ("beginner", "intermediate", "expert")


@dataclass
class History:
    """`games` are as the API shows them. `mended` has the time at which each date was mended."""

    id: str
    games: list = field(default_factory=list)
    mended: dict = field(default_factory=dict)
    hidden: bool = False


def _periods(moment):
    return "all", moment.strftime("%G-W%V"), moment.strftime("%Y-%m")


def _longest_run(days):
    def run_from(day):
        return 1 + run_from(day + timedelta(1)) if day in days else 0

    return max(map(run_from, days), default=0)


def scores_of(history):
    """`{(leaderboard path, period): (value, achieved_at, game_id)}`"""
    scores, clears = {}, {}

    def add_win(at):
        for period in _periods(at):
            wins = scores.get(("leaderboards/wins", period), [0])[0]
            scores["leaderboards/wins", period] = (wins + 1, at, None)

    won = [game for game in history.games if game["status"] == "won"]
    for game in sorted(won, key=lambda game: datetime.fromisoformat(game["updated_at"])):
        at = datetime.fromisoformat(game["updated_at"])
        if game["mode"] in SIZES:
            boards = [(f"leaderboards/{game['mode']}", period) for period in _periods(at)]
            if game["seed"] is None:
                add_win(at)
        elif game["date"]:
            day = date.fromisoformat(game["date"])
            boards = [(f"daily/{day}/leaderboard", "all")]
            closes_at = datetime.combine(day, time(), UTC) + timedelta(hours=36)
            if day not in clears and at < closes_at + timedelta(7 if game["layout"] else 0):
                clears[day] = at
                add_win(at)
        else:
            boards = [(f"challenges/{game['challenge_id']}/leaderboard", "all")]
        for board in boards if game["ranked"] else ():
            if board not in scores or game["elapsed_ms"] < scores[board][0]:
                scores[board] = (game["elapsed_ms"], at, game["id"])

    counted = set()
    for at, day in sorted((at, day) for day, at in [*clears.items(), *history.mended.items()]):
        counted.add(day)
        if _longest_run(counted) > scores.get(("leaderboards/streak", "all"), [0])[0]:
            scores["leaderboards/streak", "all"] = (_longest_run(counted), at, None)
    return scores


def modes_of(history):
    modes = {}
    for mode in {game["mode"] for game in history.games}:
        games = [game for game in history.games if game["mode"] == mode]
        # An offline game shows no start.
        started = [
            game for game in games if game["started_at"] or game["status"] in ("won", "lost")
        ]
        played = [game for game in started if game["status"] not in ("ready", "playing")]
        won = [game for game in played if game["status"] == "won"]
        times = [game["elapsed_ms"] for game in won if game["ranked"]]
        if played:
            modes[mode] = {
                "mode": mode,
                "started": len(started),
                "played": len(played),
                "won": len(won),
                "ranked_wins": len(times),
                "best_ms": min(times, default=None),
                "mean_ms": round(sum(times) / len(times)) if times else None,
            }
    return modes


async def check_against_recount(api, histories, *, kind="human", also=()):
    """For all the players of that kind. Boards in `also` are checked even if they are empty."""
    boards = defaultdict(list, {board: [] for board in also})
    for history in histories:
        scores = scores_of(history)
        stats = await api.read(f"/v1/players/{history.id}/stats")
        assert {mode["mode"]: mode for mode in stats["modes"]} == modes_of(history)
        assert stats["games_won"] == scores.get(("leaderboards/wins", "all"), [0])[0]
        assert stats["streak"]["best"] == scores.get(("leaderboards/streak", "all"), [0])[0]
        for board, (value, at, game_id) in scores.items():
            boards[board] += [] if history.hidden else [(value, at, history.id, game_id)]

    for (path, period), entries in boards.items():
        sign = -1 if path.endswith(("wins", "streak")) else 1
        entries.sort(key=lambda entry: (sign * entry[0], *entry[1:3]))
        page = await api.read(f"/v1/{path}", period=period, kind=kind, limit=100)
        found = [
            (
                each["value"],
                datetime.fromisoformat(each["achieved_at"]),
                each["player"]["id"],
                each["game_id"],
            )
            for each in page["items"]
        ]
        assert (found, page["total"]) == (entries, len(entries)), (path, period)
    return set(boards)
