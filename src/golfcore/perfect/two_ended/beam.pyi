from typing import final

from golfcore.model.board import Board

@final
class Beam:
    def __new__(cls, board: Board) -> Beam: ...
