from typing import final

from golfcore.model.board import Board
from golfcore.runtime.budget import Budget

def can_mark(board: Board) -> bool: ...

@final
class Marks:
    def __new__(cls, board: Board, budget: Budget) -> Marks: ...
