"""An answer is a match between a player and a puzzle, rated by OpenSkill on the Elo scale."""

from random import uniform
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from app import solver


class Rating(NamedTuple):
    value: float
    deviation: float


NEW_PLAYER = Rating(1500, 350)
_NEW_PUZZLE_DEVIATION = 200
# What a puzzle of each technique starts at, if its lesson has two numbers in it.
_BY_TECHNIQUE = {
    "one_two_one": 1000,
    "one_two_two_one": 1100,
    "subset": 1300,
    "overlap": 1500,
    "enumeration": 1800,
    "mine_count": 1650,
}
_SINGLE_NUMBER = 800  # Only a player's own mistake can be this simple.
_PER_CLUE = 40
_MOST_CLUES = 10

# With this beta, a lead of 400 points wins ten times in eleven, as in Elo. Tau keeps a settled
# rating free to follow a player who improves.
_MODEL = BradleyTerryFull(beta=123, tau=5)


def first_rating(puzzle: solver.Puzzle) -> Rating:
    clues = {clue for step in puzzle.lesson.steps for clue in step.clues}
    extra: float = _PER_CLUE * (min(len(clues), _MOST_CLUES) - 2)
    # Equal ratings would make every search by rating find the same few puzzles.
    extra += uniform(-_PER_CLUE, _PER_CLUE)
    base = _BY_TECHNIQUE.get(puzzle.technique, _SINGLE_NUMBER)
    return Rating(base + extra, _NEW_PUZZLE_DEVIATION)


def technique_near(rating: float) -> str:
    return min(_BY_TECHNIQUE, key=lambda technique: abs(_BY_TECHNIQUE[technique] - rating))


def after_answer(player: Rating, puzzle: Rating, *, correct: bool) -> tuple[Rating, Rating]:
    """The player's new rating, and the puzzle's."""
    teams = [[_MODEL.rating(*player)], [_MODEL.rating(*puzzle)]]
    [new_player], [new_puzzle] = _MODEL.rate(teams, ranks=[0, 1] if correct else [1, 0])
    return Rating(new_player.mu, new_player.sigma), Rating(new_puzzle.mu, new_puzzle.sigma)
