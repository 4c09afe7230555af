"""One game, and many at once, as Gymnasium expects them."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from golf.gym.observations import Observation
from golf.gym.tables import Report, Tables
from golf.model.variants import Variant
from golf.play.game import Game

Info = dict[str, Any]


class GolfEnv(gymnasium.Env[Observation, np.int64]):
    """One game at a time. Action 0 turns the stock, and action n is move n.

    Each card played is worth 1, and a clear 1 more for each stock card left. An illegal action
    changes nothing and is worth 0, and 100 in a row truncate the episode.

    Args:
        variant: A `Variant`, or its name.
        see_stock: Whether observations show the order of the stock.
        render_mode: `"ansi"` for `render` to give the board as text.

    >>> import golf.gym
    >>> env = golf.gym.GolfEnv()
    >>> _ = env.reset(options={"deal": 2})
    >>> observation, reward, terminated, truncated, info = env.step(3)
    >>> reward, info["strokes"]
    (1.0, 34)
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        variant: str | Variant = "classic",
        see_stock: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._tables = Tables(1, variant, see_stock, render_mode)
        self.observation_space = self._tables.observation_space
        self.action_space = self._tables.action_space
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Deals at random from beyond number 1,000,000, or else `options["deal"]`."""
        super().reset(seed=seed)
        return self._shown(self._tables.reset(self.np_random, options))

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        """Takes an action. `info` has `action_mask`, `strokes`, and whether it was `illegal`."""
        report = self._tables.step([action], None)
        observation, info = self._shown(report)
        ends = bool(report["terminated"].item()), bool(report["truncated"].item())
        return observation, float(report["reward"].item()), *ends, info

    def render(self) -> Any:
        """The board as text, with hidden cards as `??`, if the render mode is `"ansi"`."""
        return self._tables.text(0) if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal.

        >>> import golf.gym
        >>> env = golf.gym.GolfEnv()
        >>> _ = env.reset(options={"deal": 2})
        >>> env.action_masks().nonzero()[0].tolist()
        [0, 3, 5]
        """
        return np.array(self._tables.legal[0])

    def game(self) -> Game:
        """A copy of the episode so far, hidden cards and all, for the solver or the coach.

        >>> import golf, golf.gym
        >>> env = golf.gym.GolfEnv()
        >>> _ = env.reset(options={"deal": 2})
        >>> golf.solve(env.game()).strokes
        -5
        """
        return self._tables.game(0)

    def _shown(self, report: Report) -> tuple[Observation, Info]:
        observation = {name: rows[0] for name, rows in self._tables.observation(report).items()}
        return observation, {
            "action_mask": report["action_mask"][0],
            "strokes": report["strokes"].item(),
            "illegal": bool(report["illegal"].item()),
        }


class GolfVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many games, stepped in one call to the core. All else is as in `GolfEnv`, with a row each.

    A game that ends is dealt afresh at the next step, which ignores its action.

    Args:
        num_envs: How many games there are.

    >>> import golf.gym
    >>> envs = golf.gym.GolfVectorEnv(2)
    >>> _ = envs.reset(options={"deal": [1, 2]})
    >>> envs.step([0, 3])[1].tolist()
    [0.0, 1.0]
    """

    metadata = {**GolfEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        variant: str | Variant = "classic",
        see_stock: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._tables = Tables(num_envs, variant, see_stock, render_mode)
        self.num_envs, self.render_mode = self._tables.count, render_mode
        self.single_observation_space = self._tables.observation_space
        self.single_action_space = self._tables.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """`options["deal"]` is one number or one for each game, and `"reset_mask"` picks games."""
        super().reset(seed=seed)
        report = self._tables.reset(self.np_random, options)
        return self._tables.observation(report), self._info(report)

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Takes an action in each game."""
        report = self._tables.step(actions, self.np_random)
        return (
            self._tables.observation(report),
            report["reward"][:, 0].astype(np.float64),
            report["terminated"][:, 0] != 0,
            report["truncated"][:, 0] != 0,
            self._info(report),
        )

    def render(self) -> Any:
        """Each board as text, if the render mode is `"ansi"`."""
        return tuple(map(self._tables.text, range(self.num_envs))) if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, with a row for each game.

        >>> import golf.gym
        >>> envs = golf.gym.GolfVectorEnv(100)
        >>> _ = envs.reset()
        >>> envs.action_masks().shape
        (100, 8)
        """
        return self._tables.legal.copy()

    def game(self, index: int) -> Game:
        """As `GolfEnv.game`, for one of the games.

        >>> import golf.gym
        >>> envs = golf.gym.GolfVectorEnv(2)
        >>> _ = envs.reset(options={"deal": [7, 8]})
        >>> envs.game(1).deal.number
        8
        """
        return self._tables.game(index)

    def _info(self, report: Report) -> Info:
        info = {
            "action_mask": report["action_mask"],
            "strokes": report["strokes"][:, 0].astype(np.int64),
            "illegal": report["illegal"][:, 0] != 0,
        }
        # Gymnasium's wrappers look here for which games have each entry.
        return info | {f"_{name}": np.ones(self.num_envs, bool) for name in info}
