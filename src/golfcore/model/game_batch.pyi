from collections.abc import Sequence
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
    def deal(
        self,
        index: int,
        number: int,
        actions: Sequence[int] = (),
        illegal: int = 0,
        has_ended: bool = False,
    ) -> None: ...
    def history(self, index: int) -> tuple[int, list[int], int, bool]: ...
    def step(self, actions: object, numbers: object, report: object) -> None: ...
