from typing import Self, final

from typing_extensions import disjoint_base

from golfcore.model.board import Board
from golfcore.perfect.two_ended.marks import Marks
from golfcore.runtime.budget import Budget

@final
class ForkList:
    def __new__(cls, budget: Budget) -> ForkList: ...

@disjoint_base
class Side:
    def __new__(cls, board: Board, marks: Marks, last_card: int, stay: int) -> Self: ...
