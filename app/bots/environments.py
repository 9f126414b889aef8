"""Gymnasium environments: one game on the engine, and its compiled twin for many games.

Seeded alike, the two play the same games.
"""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from app import engine, solver
from app.bots.arguments import as_count, as_rule, as_size
from app.bots.boards import COVERED, MINE, Cells, dig_each, place_mines
from app.bots.frames import as_image, as_rows
from app.engine import FirstDig, GameState, Layout, Size, Status
from app.errors import InvalidRequest, OutOfBounds

Info = dict[str, Any]

_METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
_REACH = {FirstDig.OPENING: 1, FirstDig.SAFE: 0, FirstDig.ANY: -1}
_REWARDS = {Status.WON: 1.0, Status.LOST: -1.0}
_TO_OBSERVATION = bytes.maketrans(b"012345678#X", bytes([*range(9), 255, 255]))


class _Options:
    """What both environments make of their arguments."""

    def __init__(
        self, mode: Size | str, first_dig: str, probabilities: bool, render_mode: str | None
    ) -> None:
        if render_mode not in (None, "ansi", "rgb_array"):
            raise InvalidRequest("`render_mode` must be ansi or rgb_array.", field="render_mode")
        self.size, self.reach = as_size(mode), _REACH[as_rule(first_dig)]
        self.probabilities, self.render_mode = probabilities, render_mode
        self.shape = self.size.height, self.size.width
        self.area = self.size.height * self.size.width

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(COVERED, 8, self.shape, np.int8)

    def info(self, boards: Cells) -> Info:
        """For one board, or for a stack of them."""
        covered = (boards == COVERED).view(np.int8)
        info: Info = {"action_mask": covered.reshape(*boards.shape[:-2], self.area)}
        if self.probabilities:
            chances = [
                solver.analyze(as_rows(board), self.size.mines).probabilities
                for board in boards.reshape(-1, *self.shape)
            ]
            info["probabilities"] = np.nan_to_num(chances).reshape(boards.shape)
        return info

    def frame(self, board: Cells) -> Any:
        return "\n".join(as_rows(board)) + "\n" if self.render_mode == "ansi" else as_image(board)

    def off_the_board(self) -> OutOfBounds:
        return OutOfBounds(f"An action is a cell's index, from 0 to {self.area - 1}.")


class MinesweeperEnv(Env[Cells, int]):
    """One game. An action digs the cell `y * width + x`; a win gives 1 and a loss -1."""

    metadata = _METADATA

    def __init__(
        self,
        mode: Size | str = "beginner",
        first_dig: str = FirstDig.OPENING,
        probabilities: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._options = _Options(mode, first_dig, probabilities, render_mode)
        self.render_mode = render_mode
        self.observation_space = self._options.observation_space()
        self.action_space = spaces.Discrete(self._options.area)  # type: ignore[assignment]
        self._key: np.uint64 | None = None
        self._game: GameState | None = None  # None until the first dig places the mines.

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Cells, Info]:
        super().reset(seed=seed)
        self._key, self._game = np.uint64(self.np_random.bit_generator.random_raw()), None
        board = self._board()
        return board, self._options.info(board)

    def step(self, action: int) -> tuple[Cells, float, bool, bool, Info]:
        index = operator.index(action)
        if not 0 <= index < self._options.area:
            raise self._options.off_the_board()
        game, reward = self._game or self._new_game(index), 0.0
        if not game.is_over:
            game = engine.apply(game, engine.dig(*engine.cell_at(index, game.width)))
            reward = _REWARDS.get(game.status, 0.0)
        self._game = game
        board = self._board()
        return board, reward, game.is_over, False, self._options.info(board)

    def render(self) -> Any:
        return self._options.frame(self._board()) if self.render_mode else None

    def _new_game(self, first: int) -> GameState:
        if self._key is None:
            raise ResetNeeded("Call reset before step.")
        options, layout = self._options, np.empty(self._options.shape, np.int8)
        place_mines(layout, options.size.mines, self._key, first, options.reach)
        mask = (layout >= MINE).tobytes()
        return engine.layout_game(Layout.from_mask(mask, options.size.width).rows)

    def _board(self) -> Cells:
        if self._game is None:
            return np.full(self._options.shape, COVERED, np.int8)
        cells = self._game.cells.translate(_TO_OBSERVATION)
        return np.frombuffer(cells, np.int8).reshape(self._options.shape).copy()


class MinesweeperVectorEnv(VectorEnv[Cells, Any, Any]):
    """Many games. The step after a game's end ignores its action, and starts its next game."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        mode: Size | str = "beginner",
        first_dig: str = FirstDig.OPENING,
        probabilities: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self._options = _Options(mode, first_dig, probabilities, render_mode)
        self.num_envs, self.render_mode = as_count("num_envs", num_envs), render_mode
        self.single_observation_space = self._options.observation_space()
        self.single_action_space = spaces.Discrete(self._options.area)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._most_steps = max_episode_steps or np.inf
        self._generators: list[np.random.BitGenerator] = []
        self._boards = np.full((self.num_envs, *self._options.shape), COVERED, np.int8)
        self._layouts = np.zeros_like(self._boards)
        self._keys = np.zeros(self.num_envs, np.uint64)
        self._safe_left = np.zeros(self.num_envs, np.int64)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._ended = np.zeros(self.num_envs, bool)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Cells, Info]:
        """Game `i` is seeded with `seed + i`. `options["reset_mask"]` restarts only some games."""
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else list(seed)
        everyone = np.ones(self.num_envs, bool)
        chosen = np.asarray((options or {}).get("reset_mask", everyone), bool)
        if len(seeds) != self.num_envs or chosen.shape != everyone.shape:
            raise InvalidRequest(f"A list of seeds or a `reset_mask` must be {self.num_envs} long.")
        if not self._generators:
            self._generators, chosen = [_generator(each) for each in seeds], everyone
        else:
            for index in np.flatnonzero(chosen):
                if seeds[index] is not None:
                    self._generators[index] = _generator(seeds[index])
        self._restart(np.flatnonzero(chosen))
        return self._boards.copy(), self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Cells, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        options, cells = self._options, self._checked(actions)
        ended = np.flatnonzero(self._ended)
        cells[ended] = -1
        self._steps += 1
        self._restart(ended)
        rewards = dig_each(
            self._boards,
            self._layouts,
            self._safe_left,
            self._keys,
            cells,
            options.size.mines,
            options.reach,
        )
        terminated, truncated = rewards != 0, self._steps >= self._most_steps
        self._ended = terminated | truncated
        return self._boards.copy(), rewards, terminated, truncated, self._info()

    def render(self) -> Any:
        return tuple(map(self._options.frame, self._boards)) if self.render_mode else None

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        """A copy of the actions that is safe for the kernel, which checks no bounds."""
        if not self._generators:
            raise ResetNeeded("Call reset before step.")
        cells = np.asarray(actions)
        if cells.shape != (self.num_envs,) or cells.dtype.kind not in "iu":
            raise InvalidRequest(f"Give {self.num_envs} integers: an action for each game.")
        if cells.min() < 0 or cells.max() >= self._options.area:
            raise self._options.off_the_board()
        return cells.astype(np.int64)

    def _restart(self, games: NDArray[np.intp]) -> None:
        self._keys[games] = [self._generators[each].random_raw() for each in games.tolist()]
        self._boards[games] = COVERED
        self._safe_left[games] = self._options.area - self._options.size.mines
        self._steps[games] = 0
        self._ended[games] = False

    def _info(self) -> Info:
        info = self._options.info(self._boards)
        # Gymnasium pairs each key with a mask of the games that have a value for it.
        return info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}


def _generator(seed: int | None) -> np.random.BitGenerator:
    return seeding.np_random(seed)[0].bit_generator
