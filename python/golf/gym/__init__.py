"""Gymnasium environments for every variant. They need the extra `gym`.

>>> import gymnasium
>>> env = gymnasium.make("golf.gym:Golf-v0", variant="classic")
>>> observation, info = env.reset(options={"deal": 2})
>>> info["action_mask"].tolist()
[1, 0, 0, 1, 0, 1, 0, 0]
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'golf.gym needs Gymnasium. Install it with: pip install "golf-solitaire[gym]" '
        '(or, in a checkout, pip install ".[gym]")',
        name=error.name,
    ) from None

from golf.gym.environments import GolfEnv, GolfVectorEnv
from golf.gym.observations import observe

__all__ = ["GolfEnv", "GolfVectorEnv", "observe"]

gymnasium.register(
    "Golf-v0", entry_point="golf.gym:GolfEnv", vector_entry_point="golf.gym:GolfVectorEnv"
)
