"""The vector environment, which the tables set beside the release's `Game.play` and `view()`."""

import time

import gymnasium
import numpy as np

GAMES, STEPS = 4096, 200


def test_steps(figures):
    """Random legal actions, with dealing the next games included and choosing the actions not."""
    envs = gymnasium.make_vec("golf.gym:Golf-v0", num_envs=GAMES)
    chance, passes = np.random.default_rng(1), []
    for _ in range(5):
        _, info = envs.reset(seed=1)
        seconds = episodes = 0
        for _ in range(STEPS):
            actions = (chance.random((GAMES, 8)) * info["action_mask"]).argmax(axis=1)
            started = time.perf_counter()
            _, _, ended, _, info = envs.step(actions)
            seconds += time.perf_counter() - started
            episodes += ended.sum()
        passes.append(seconds)
    figures["vector step"] = min(passes) / (GAMES * STEPS)
    assert episodes > GAMES
