from typing import final

from golfcore.model.dealer import Dealer

FACE_DOWN_RANK: int

@final
class GameBatch:
    def __new__(
        cls,
        dealer: Dealer,
        count: int,
        numbers: tuple[int, ...],
        *,
        hides_covered: bool,
        shows_stock: bool,
    ) -> GameBatch: ...
    @property
    def count(self) -> int: ...
    @property
    def fields(self) -> dict[str, int]: ...
    def deal(self, index: int, number: int) -> None: ...
    def history(self, index: int) -> tuple[int, list[int]]: ...
    def step(self, actions: object, numbers: object, report: object) -> None: ...
    def __deepcopy__(self, memo: object) -> GameBatch: ...
