"""The order of a player's wins and losses, from which win streaks and mastery follow.

Games count in the order in which they started, but can finish in any order. An unfinished game
counts as a loss, and if it is won later, it joins the runs of wins on its two sides.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

MASTERY_GAMES = 100


@dataclass(slots=True)
class Runs:
    # The length of each run of wins, with one game that is not a win between each and the next.
    # So "won, won, lost, lost, won" is [2, 0, 1].
    wins: list[int] = field(default_factory=lambda: [0])
    # For each unfinished game, the index of the run that it ends.
    unfinished: dict[str, int] = field(default_factory=dict)

    def start(self, game_id: str) -> None:
        self.unfinished[game_id] = len(self.wins) - 1
        self.wins.append(0)

    def lose(self, game_id: str) -> None:
        del self.unfinished[game_id]

    def win(self, game_id: str) -> tuple[int, int]:
        """Returns the length of the game's run, and the most wins in 100 games that include it."""
        at = self.unfinished.pop(game_id)
        earlier = _spelt_out(reversed(self.wins[: at + 1]))
        nearby = earlier[::-1] + "W" + _spelt_out(self.wins[at + 1 :])
        mastery = max(nearby.count("W", i, i + MASTERY_GAMES) for i in range(len(earlier) + 1))

        self.wins[at : at + 2] = [self.wins[at] + 1 + self.wins[at + 1]]
        self.unfinished = {each: i - (i > at) for each, i in self.unfinished.items()}
        return self.wins[at], mastery

    def trimmed(self) -> "Runs":
        """Without the runs that are too far from any unfinished or future game to matter to it."""
        ended_by = {at: game_id for game_id, at in self.unfinished.items()}
        ends = [*sorted(ended_by), len(self.wins) - 1]
        kept = Runs(self.wins[: ends[0] + 1][-MASTERY_GAMES:])
        for previous, end in pairwise(ends):
            kept.unfinished[ended_by[previous]] = len(kept.wins) - 1
            between = self.wins[previous + 1 : end + 1]
            del between[MASTERY_GAMES:-MASTERY_GAMES]
            kept.wins += between
        return kept


def _spelt_out(runs: Iterable[int]) -> str:
    """The first 99 games of these runs, as in "WWLLW"."""
    games = ""
    for run in runs:
        games += "W" * min(run, MASTERY_GAMES) + "L"
        if len(games) >= MASTERY_GAMES:
            break
    return games[: MASTERY_GAMES - 1]
