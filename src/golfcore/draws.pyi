from typing import final

from golfcore.budget import Budget

def exact_layers(unseen: bytes, stock_size: int) -> float: ...

@final
class Draws:
    def __new__(cls, unseen: bytes, stock_size: int, exact: bool, budget: Budget) -> Draws: ...
