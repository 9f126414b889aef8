"""Stats, records and leaderboards worked out the slow, plain way, from each player's games."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from fractions import Fraction
from itertools import product
from math import floor
from zoneinfo import ZoneInfo

SIZES = ("beginner", "intermediate", "expert")
RULES = ("standard", "no_guess", "classic")


@dataclass
class History:
    """`games` are as the API shows them. `mended` has the time at which each date was mended.

    `brought` has the win streaks and mastery that guests had when they were merged in.
    """

    id: str
    games: list = field(default_factory=list)
    mended: dict = field(default_factory=dict)
    hidden: bool = False
    brought: list = field(default_factory=list)

    def absorb(self, guest):
        self.brought += [*guest.brought, *_streaks_and_mastery(guest).items()]
        self.games += [game | {"fair": game["fair"] and False} for game in guest.games]


def _periods(moment):
    return "all", moment.strftime("%G-W%V"), moment.strftime("%Y-%m")


def _longest_run(days):
    def run_from(day):
        return 1 + run_from(day + timedelta(1)) if day in days else 0

    return max(map(run_from, days), default=0)


def _at(game, name="updated_at"):
    return datetime.fromisoformat(game[name])


def _path(mode, rules, by):
    return f"leaderboards/{mode}?rules={rules}&by={by}"


def url_of(path, period, *, kind):
    return f"/v1/{path}{'&' if '?' in path else '?'}period={period}&kind={kind}&limit=100"


def sign_of(path):
    return 1 if path.endswith(("leaderboard", "time", "flagless")) else -1


def _measures(game):
    """Of a ranked win."""
    stats, ms = game["stats"], game["elapsed_ms"]
    values = {"time": ms}
    if stats["flagless"]:
        values["flagless"] = ms
    if ms:
        values["speed"] = floor(Fraction(stats["bbbv"] * 10**6, ms) + Fraction(1, 2))
    if game["fair"] is not None:
        efficiency = Fraction(stats["bbbv"] * 1000, stats["total_clicks"])
        values["efficiency"] = floor(efficiency + Fraction(1, 2))
    return values


def _fair_games(history, mode, rules):
    games = [game for game in history.games if (game["mode"], game["rules"]) == (mode, rules)]
    started = [game for game in games if game["fair"] and game["started_at"]]
    return sorted(started, key=lambda game: (_at(game, "started_at"), game["id"]))


def _is_win(game):
    return game["status"] == "won" and not game["disqualified"]


def streak_and_mastery(results):
    """Of games that are spelt out, as in "WWLW"."""
    windows = (results[first : first + 100] for first in range(len(results)))
    return max(map(len, results.split("L"))), max(window.count("W") for window in windows)


def _streaks_and_mastery(history):
    """Each is worked out anew after every win, to find when it was first reached."""
    scores = {}
    for mode, rules in product(SIZES, RULES):
        games = _fair_games(history, mode, rules)
        for at in sorted(_at(game) for game in games if _is_win(game)):
            results = "".join("W" if _is_win(game) and _at(game) <= at else "L" for game in games)
            for by, value in zip(
                ("win_streak", "mastery"), streak_and_mastery(results), strict=True
            ):
                _keep_best(scores, (_path(mode, rules, by), "all"), (value, at, None))
    return scores


def _keep_best(scores, board, score):
    both = [scores.get(board, score), score]
    scores[board] = min(both, key=lambda each: (sign_of(board[0]) * each[0], each[1]))


def scores_of(history):
    """`{(leaderboard path, period): (value, achieved_at, game_id)}`"""
    scores, clears = _streaks_and_mastery(history), {}
    for board, score in history.brought:
        _keep_best(scores, board, score)

    def add_win(at):
        for period in _periods(at):
            wins = scores.get(("leaderboards/wins", period), [0])[0]
            scores["leaderboards/wins", period] = (wins + 1, at, None)

    won = [game for game in history.games if game["status"] == "won"]
    for game in sorted(won, key=_at):
        at = _at(game)
        if game["mode"] in SIZES:
            values = {
                (_path(game["mode"], game["rules"], by), period): value
                for by, value in _measures(game).items()
                for period in _periods(at)
            }
            if game["seed"] is None:
                add_win(at)
        elif game["date"]:
            day = date.fromisoformat(game["date"])
            values = {(f"daily/{day}/leaderboard", "all"): game["elapsed_ms"]}
            closes_at = datetime.combine(day, time(), UTC) + timedelta(hours=36)
            if day not in clears and at < closes_at + timedelta(7 if game["layout"] else 0):
                clears[day] = at
                add_win(at)
        else:
            values = {(f"challenges/{game['challenge_id']}/leaderboard", "all"): game["elapsed_ms"]}
        for board, value in values.items() if game["ranked"] else ():
            _keep_best(scores, board, (value, at, game["id"]))

    counted = set()
    for at, day in sorted((at, day) for day, at in [*clears.items(), *history.mended.items()]):
        counted.add(day)
        if _longest_run(counted) > scores.get(("leaderboards/streak", "all"), [0])[0]:
            scores["leaderboards/streak", "all"] = (_longest_run(counted), at, None)
    return scores


def modes_of(history):
    modes = {}
    for mode in {game["mode"] for game in history.games} - {"practice", "imported"}:
        games = [game for game in history.games if game["mode"] == mode]
        # An offline game shows no start.
        started = [
            game for game in games if game["started_at"] or game["status"] in ("won", "lost")
        ]
        played = [game for game in started if game["status"] not in ("ready", "playing")]
        won = [game for game in played if game["status"] == "won"]
        timed = [game for game in won if mode not in SIZES or game["rules"] == "standard"]
        times = [game["elapsed_ms"] for game in timed if game["ranked"]]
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


def records_of(history):
    scores, records = scores_of(history), []
    for mode, rules in product(SIZES, RULES):
        best = {
            path.rpartition("=")[2]: value
            for (path, period), (value, _, _) in scores.items()
            if path.startswith(_path(mode, rules, "")) and period == "all"
        }
        games = _fair_games(history, mode, rules)
        results = "".join("W" if _is_win(game) else "L" for game in games)
        current = results[:-1] if games and not games[-1]["finished_at"] else results
        record = {
            "mode": mode,
            "rules": rules,
            "started": len(games),
            "won": results.count("W"),
            "best_ms": best.get("time"),
            "best_flagless_ms": best.get("flagless"),
            "best_speed": best["speed"] / 1000 if "speed" in best else None,
            "best_efficiency": best["efficiency"] / 1000 if "efficiency" in best else None,
            "win_streak": len(current.split("L")[-1]),
            "best_win_streak": best.get("win_streak", 0),
            "best_mastery": best.get("mastery", 0),
        }
        records += [record] if games or best else []
    return records


def days_of(history, mode, rules, tz):
    by_date = defaultdict(list)
    for game in _fair_games(history, mode, rules):
        by_date[str(_at(game, "started_at").astimezone(ZoneInfo(tz)).date())].append(game)
    days = []
    for day, games in by_date.items():
        wins = list(filter(_is_win, games))
        ranked = [_measures(game) for game in wins if game["ranked"]]
        means = {
            by: round(sum(each[by] for each in ranked) / len(ranked)) if ranked else None
            for by in ("time", "speed", "efficiency")
        }
        days.append(
            {
                "date": day,
                "started": len(games),
                "won": len(wins),
                "best_ms": min((each["time"] for each in ranked), default=None),
                "mean_ms": means["time"],
                "mean_speed": means["speed"] and means["speed"] / 1000,
                "mean_efficiency": means["efficiency"] and means["efficiency"] / 1000,
            }
        )
    return days


async def check_days(player, history, tz="Asia/Kathmandu"):
    for record in records_of(history):
        track = {name: record[name] for name in ("mode", "rules")}
        found = await player.read("/v1/players/me/history", **track, tz=tz)
        assert found["items"] == days_of(history, **track, tz=tz)


async def check_against_recount(api, histories, *, kind="human", also=()):
    """For all the players of that kind. Boards in `also` are checked even if they are empty."""
    boards = defaultdict(list, {board: [] for board in also})
    for history in histories:
        scores = scores_of(history)
        stats = await api.read(f"/v1/players/{history.id}/stats")
        assert {mode["mode"]: mode for mode in stats["modes"]} == modes_of(history)
        assert stats["games_won"] == scores.get(("leaderboards/wins", "all"), [0])[0]
        assert stats["streak"]["best"] == scores.get(("leaderboards/streak", "all"), [0])[0]
        records = await api.read(f"/v1/players/{history.id}/records")
        assert records["items"] == records_of(history)
        for board, (value, at, game_id) in scores.items():
            boards[board] += [] if history.hidden else [(value, at, history.id, game_id)]

    for (path, period), entries in boards.items():
        entries.sort(key=lambda entry: (sign_of(path) * entry[0], *entry[1:3]))
        page = await api.read(url_of(path, period, kind=kind))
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
