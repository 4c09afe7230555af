"""Trains a small agent for classic Golf, and compares it with the built-in players.

    pip install ".[gym]" cma
    python examples/train_agent.py

The agent gives each move a score: a weighted sum of a few features. CMA-ES, from the `cma` package,
searches for the weights that clear the most cards.
"""

import argparse
from functools import partial

import cma
import gymnasium
import numpy as np
from numpy.typing import NDArray

import golf
import golf.gym

COLUMNS, DEPTH = 7, 5
FEATURES = 12
Arrays = dict[str, NDArray[np.int8]]


def features(seen: Arrays) -> NDArray[np.float32]:
    """For each game and column, what there is to say for playing its free card."""
    cards = seen["cards"].reshape(-1, DEPTH, COLUMNS)
    heights = (cards > 0).sum(axis=1)
    games = np.arange(len(cards))[:, None]
    # Below an empty column there are ranks that fit nothing.
    padded = np.concatenate([np.full_like(cards[:, :3], -9), cards], axis=1)
    top, second, third = (padded[games, heights + 2 - down, range(COLUMNS)] for down in range(3))
    ranks = top.clip(0)

    left = np.zeros((len(cards), 16), np.int8)
    unseen = np.zeros_like(left)
    left[:, 1:14] = (seen["cards"][:, :, None] == np.arange(1, 14)).sum(axis=1)
    unseen[:, 1:15] = seen["unseen"]

    def beside(counts: NDArray[np.int8]) -> NDArray[np.int8]:
        return counts[games, ranks - 1] + counts[games, ranks + 1]

    # after[game, a, b] is column b's free card once column a has been played.
    same = np.eye(COLUMNS, dtype=bool)
    after = np.where(same, second[:, None, :], top[:, None, :])
    follows = abs(after - top[:, :, None]) == 1
    # And once b has been played too, whether anything at all goes on.
    uncovered = np.where(same, third[:, None, :], second[:, None, :])
    onward = (abs(after[:, :, :, None] - after[:, :, None, :]) == 1).any(axis=3)
    goes_on = follows & (onward | (abs(uncovered - after) == 1))

    return np.stack(
        [
            np.ones_like(top),
            heights / 3,
            heights == 1,
            follows.any(axis=2),
            follows.sum(axis=2),
            goes_on.any(axis=2),
            (follows * heights[:, None, :]).max(axis=2) / 3,
            abs(second - top) == 1,
            beside(unseen) / 2,
            beside(left) / 3,
            left[games, ranks] / 2,
            (top == 1) | (top == 13),
        ],
        axis=2,
        dtype=np.float32,
    )


def choose(
    weights: NDArray[np.float64], seen: Arrays, legal: NDArray[np.int8]
) -> NDArray[np.int64]:
    """Each game's action, by its own row of weights. Turning scores 0."""
    scores = np.einsum("gcf,gf->gc", features(seen), weights)
    return np.where(legal, np.pad(scores, ((0, 0), (1, 0))), -np.inf).argmax(axis=1)


def train(generations: int, deals: int) -> NDArray[np.float64]:
    start = [3.0] + [0.0] * (FEATURES - 1)  # play whatever fits
    search = cma.CMAEvolutionStrategy(start, 0.7, {"popsize": 16, "seed": 1, "verbose": -9})
    envs = gymnasium.make_vec("golf.gym:Golf-v0", num_envs=search.popsize * deals)
    chance = np.random.default_rng(1)
    for generation in range(1, generations + 1):
        candidates = search.ask()
        weights = np.repeat(candidates, deals, axis=0)
        # All candidates play the same deals, which are new each time and beyond the benchmark's.
        numbers = np.tile(chance.integers(10**6 + 1, 10**9, deals), len(candidates))
        seen, info = envs.reset(options={"deal": numbers})
        rewards, is_playing = np.zeros(envs.num_envs), np.ones(envs.num_envs, bool)
        while is_playing.any():
            seen, reward, ended, _, info = envs.step(choose(weights, seen, info["action_mask"]))
            rewards += reward * is_playing
            is_playing &= ~ended
        strokes = COLUMNS * DEPTH - rewards.reshape(-1, deals).mean(axis=1)
        search.tell(candidates, strokes.tolist())
        print(f"Generation {generation}: {strokes.mean():.2f} strokes", flush=True)
    return np.asarray(search.result.xfavorite)


def play(weights: NDArray[np.float64], view: golf.View) -> int | str:
    """The trained agent, as a player."""
    seen = {name: part[None] for name, part in golf.gym.observe(view).items()}
    legal = np.zeros((1, COLUMNS + 1), np.int8)
    legal[0, [move.number or 0 for move in view.legal_moves]] = 1
    return int(choose(weights[None], seen, legal)[0]) or "t"


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains an agent, and compares it.")
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--batch", type=int, default=400, help="deals in each generation")
    parser.add_argument("--deals", type=int, default=2000, help="deals to be judged on")
    options = parser.parse_args()

    agent = partial(play, train(options.generations, options.batch))
    players = {"agent": agent, "longest-run": "longest-run", "random": "random"}
    result = golf.compare(players, range(1, options.deals + 1), workers=1)
    for player in (*result.players, result.solver):
        strokes, share = player.strokes.mean, player.share_cleared
        print(f"{player.name:<12}{strokes:6.2f} strokes, {share:.1%} cleared")
    for pair in result.differences[:2]:
        low, high = pair.strokes.interval
        print(f"agent less {pair.second}: {pair.strokes.mean:+.2f} ({low:+.2f} to {high:+.2f})")


if __name__ == "__main__":
    main()
