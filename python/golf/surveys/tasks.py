"""The work that a survey asks of each deal. This is what runs on the workers."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from golf.errors import SearchLimitError, SurveyError
from golf.limits import Limit, is_the_limits_doing
from golf.model.deals import deal
from golf.model.variants import Variant
from golf.play.autoplay import play_out
from golf.search.batches import solve_many
from golf.search.players import Player

Answer = tuple[bool | None, int | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class SurveyRow:
    """One deal's result; for a player, whether it cleared the deal and what it scored.

    Attributes:
        deal: The deal's number.
        clearable: None when the limit left it undecided.
        strokes: None then too, and in a survey of verdicts.
    """

    deal: int
    clearable: bool | None
    strokes: int | None


@dataclass(frozen=True, kw_only=True)
class Task:
    variant: Variant
    verdict_only: bool
    player: str | Player | None
    limit: Limit  # for each deal

    def possible_answers(self) -> set[Answer]:
        if self.verdict_only:
            return {(None, None), (False, None), (True, None)}
        scores = range(-self.variant.stock_size, self.variant.tableau_size + 1)
        return {(None, None), *((strokes <= 0, strokes) for strokes in scores)}

    def answer(self, number: int) -> Answer:
        try:
            if self.player is not None:
                dealt = deal(number, self.variant)
                strokes = play_out(dealt, self.player, limit=self.limit).strokes
            elif self.verdict_only:
                return bool(self._solve(number)), None
            else:
                strokes = self._solve(number)
        except SearchLimitError as error:
            if error.reason == "cancelled":
                raise
            if not is_the_limits_doing(error):  # so it must not be stored: it may pass
                raise SurveyError(
                    f"The system ran out of memory on deal {number}. Free some, or use fewer "
                    "workers, and run the survey again."
                ) from error
            return None, None
        return strokes <= 0, strokes

    def _solve(self, number: int) -> int:
        # One at a time, since the limit is for each deal.
        return solve_many(
            [number], self.variant, verdict_only=self.verdict_only, threads=1, limit=self.limit
        )[0]


def answer_batch(task: Task, numbers: Sequence[int]) -> tuple[list[Answer], float]:
    """The answers, and the seconds they took."""
    started = time.perf_counter()
    return [task.answer(number) for number in numbers], time.perf_counter() - started
