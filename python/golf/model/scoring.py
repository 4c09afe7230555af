"""Points for streaks, as TriPeaks games give them."""

from dataclasses import dataclass

from golf.arguments import check_list, check_type, check_whole, settle
from golf.errors import ArgumentError
from golfcore import MOST_BONUS, MOST_PER_CARD, MOST_SLOTS, Scheme


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """A scheme of points, for `points` and `best_points`. More is better.

    Args:
        first: For the first card of a run. The nth scores `first + step * (n - 1)`.
        step: How much more each card of a run scores than the one before.
        peaks: The kth card to go that covers no slot scores `peaks[k - 1]` more, if there is one.
        turn: For a turn of the stock, which also ends the run. It is 0 or less.
        stock: For each stock card left after a clear.

    Raises:
        ArgumentError: `first` or `step` is not from 0 to 100,000, or another is past a million.

    >>> import golf
    >>> scoring = golf.Scoring(first=100, step=200, peaks=(500, 1000, 5000))
    >>> golf.best_points(golf.deal(1, "tripeaks"), scoring).points
    28100
    """

    first: int = 1
    step: int = 1
    peaks: tuple[int, ...] = ()
    turn: int = 0
    stock: int = 0

    def __post_init__(self) -> None:
        peaks = check_list("peaks", self.peaks, MOST_SLOTS)
        if len(peaks) > MOST_SLOTS:
            raise ArgumentError(f"peaks must have at most {MOST_SLOTS} entries.")
        settle(
            self,
            first=check_whole("first", self.first, 0, MOST_PER_CARD),
            step=check_whole("step", self.step, 0, MOST_PER_CARD),
            peaks=tuple(check_whole("Each of peaks", peak, 0, MOST_BONUS) for peak in peaks),
            turn=check_whole("turn", self.turn, -MOST_BONUS, 0),
            stock=check_whole("stock", self.stock, 0, MOST_BONUS),
        )


def scheme_of(scoring: Scoring) -> Scheme:
    """The same, as the core has it."""
    check_type("scoring", scoring, Scoring)
    return Scheme(scoring.first, scoring.step, scoring.peaks, scoring.turn, scoring.stock)
