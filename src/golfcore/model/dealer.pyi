from typing import final

from golfcore.model.board import Board, Rules

LAST_SHORT_NUMBER: int

@final
class Dealer:
    def __new__(
        cls,
        rules: Rules,
        *,
        decks: int,
        jokers: int,
        stock_size: int,
        has_waste: bool,
        holds_ace: bool,
    ) -> Dealer: ...
    @property
    def rules(self) -> Rules: ...
    def cards(self, number: int) -> bytes: ...
    def board(self, number: int) -> Board: ...
