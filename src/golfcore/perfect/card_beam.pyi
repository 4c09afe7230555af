from golfcore.model.board import Board
from golfcore.runtime.budget import Budget

def finds_clear(board: Board, budget: Budget, width: int) -> bool: ...
