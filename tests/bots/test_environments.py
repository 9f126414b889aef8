import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given, settings
from hypothesis import strategies as st

from app import solver
from app.engine import Size
from app.errors import InvalidRequest, OutOfBounds

NAME = "app.bots:Minesweeper-v0"


@pytest.mark.parametrize("options", [{}, {"mode": "expert", "first_dig": "safe"}])
def test_gymnasiums_checker_passes(options):
    check_env(gymnasium.make(NAME, probabilities=True, **options).unwrapped)


@st.composite
def sizes(draw):
    width = draw(st.integers(1, 12))
    height = draw(st.integers(9 // width + 1, 12))
    most = width * height - 9
    return Size(width, height, draw(st.integers(1, min(3, most)) | st.integers(1, most)))


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    size=sizes(),
    rule=st.sampled_from(["opening", "safe", "any"]),
    seed=st.integers(0, 2**32),
    limit=st.sampled_from([None, 3]),
)
def test_the_compiled_games_are_the_engines(size, rule, seed, limit):
    options = {"mode": size, "first_dig": rule, "max_episode_steps": limit}
    compiled = gymnasium.make_vec(NAME, 3, **options)
    on_engine = gymnasium.make_vec(NAME, 3, vectorization_mode="sync", **options)
    assert data_equivalence(compiled.reset(seed=seed), on_engine.reset(seed=seed), exact=True)
    compiled.action_space.seed(seed)
    for turn in range(40):
        actions = compiled.action_space.sample()
        step = compiled.step(actions)
        assert data_equivalence(step, on_engine.step(actions), exact=True)
        assert step[0] in compiled.observation_space
        if turn == 20:
            mask = np.array([True, False, True])
            boards = [env.reset(options={"reset_mask": mask})[0] for env in (compiled, on_engine)]
            assert np.array_equal(*boards)


@pytest.mark.parametrize(("rule", "loses"), [("safe", 0), ("any", 10 / 81)])
def test_a_first_dig_meets_the_odds_of_its_rule(rule, loses):
    envs = gymnasium.make_vec(NAME, 4000, first_dig=rule)
    envs.reset(seed=1)
    boards, rewards, *_ = envs.step(np.full(4000, 80, np.uint8))
    assert (rewards == -1).mean() == pytest.approx(loses, rel=0.15)
    corner_is_zero = (1 - loses) * np.prod([(70 - k) / (80 - k) for k in range(3)])
    assert (boards[:, 8, 8] == 0).mean() == pytest.approx(corner_is_zero, abs=0.025)


def test_the_probabilities_are_the_solvers_and_digging_the_lowest_wins():
    env = gymnasium.make(NAME, probabilities=True, render_mode="ansi")
    env.reset(seed=1)
    board, reward, over, _, info = env.step(40)
    assert board[4, 4] == 0
    assert data_equivalence(env.step(40), (board, 0.0, False, False, info))
    while not over:
        exact = solver.analyze(env.render().split(), 10).probabilities
        assert np.array_equal(info["probabilities"], np.where(board < 0, exact, 0))
        risks = np.where(info["action_mask"], info["probabilities"].ravel(), 2)
        board, reward, over, _, info = env.step(risks.argmin())
    assert (reward, (board == -1).sum()) == (1, 10)


def test_an_image_has_one_tile_for_each_symbol():
    envs = gymnasium.make_vec(NAME, 40, mode="expert", render_mode="rgb_array")
    envs.reset(seed=1)
    boards = envs.step(np.full(40, 100))[0]
    tiles = {
        (shown, frame[16 * y : 16 * y + 16, 16 * x : 16 * x + 16].tobytes())
        for board, frame in zip(boards, envs.render(), strict=True)
        for (y, x), shown in np.ndenumerate(board)
    }
    assert len(tiles) == len(np.unique(boards)) == len({tile for _, tile in tiles}) > 6


def test_wrong_actions_never_reach_the_kernel():
    envs = gymnasium.make_vec(NAME, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    for actions in [0, 81], [-1, 0]:
        with pytest.raises(OutOfBounds):
            envs.step(actions)
    for actions in [0], [0.0, 1.0], [[0], [1]]:
        with pytest.raises(InvalidRequest):
            envs.step(actions)
