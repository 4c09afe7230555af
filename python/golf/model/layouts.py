"""Where a tableau's cards lie, for games that are not in columns."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

from golf.arguments import check_list, is_whole, settle
from golf.errors import ArgumentError, quoted
from golfcore import MOST_SLOTS

Place = tuple[float, float]
Covers = tuple[tuple[int, ...], ...]

_FURTHEST = 100  # from the origin, so that any layout can be drawn
_ROUNDING_ERROR = 1e-4  # several times a 32-bit float's, that far out


@dataclass(frozen=True, init=False)
class Layout:
    """The places of a tableau's cards, and which cover which. The move `n` plays the nth slot.

    Args:
        slots: Each card's (x, y) in dealing order, with x in card widths and y in rows. A later
            slot covers an earlier one that is less than 1 from it in x and less than 2 in y.
        covered_by: To override that rule: for each slot, the indexes of the later slots that cover
            it, counting from 0.

    Raises:
        ArgumentError: There are over 64 slots, or one is wrong. The message names it.

    Warns:
        UserWarning: A slot covers another only by the rounding error of a 32-bit float.

    >>> import golf
    >>> hill = golf.Layout([(0.5, 0), (0, 1), (1, 1)])
    >>> hill.covered_by
    ((1, 2), (), ())
    """

    slots: tuple[Place, ...]
    covered_by: Covers

    def __init__(
        self,
        slots: Iterable[Sequence[float]],
        *,
        covered_by: Iterable[Iterable[int]] | None = None,
    ) -> None:
        listed = check_list("slots", slots, MOST_SLOTS)
        if not 1 <= len(listed) <= MOST_SLOTS:
            count = "more" if listed else "none"
            raise ArgumentError(f"slots must have 1 to {MOST_SLOTS} places, but it has {count}.")
        places = tuple(_place(index, slot) for index, slot in enumerate(listed))
        covers = covers_by_place(places) if covered_by is None else _covers(covered_by, len(places))
        if covered_by is None:
            _warn_of_rounding(places)
        settle(self, slots=places, covered_by=covers)


def covers_by_place(places: Sequence[Place], *, margin: float = 0) -> Covers:
    """With a margin, an overlap that is thinner than it does not count."""

    def overlap(one: Place, other: Place) -> bool:
        # Rounded, so that 1.1 and 0.1 are a whole card apart.
        across, down = round(abs(one[0] - other[0]), 9), round(abs(one[1] - other[1]), 9)
        return across < 1 - margin and down < 2 - margin

    return tuple(
        tuple(later for later in range(index + 1, len(places)) if overlap(place, places[later]))
        for index, place in enumerate(places)
    )


def _warn_of_rounding(places: Sequence[Place]) -> None:
    """The covers stay as they are, since stored games and deal numbers rest on them."""
    meant = covers_by_place(places, margin=_ROUNDING_ERROR)
    slivers = [
        f"slots[{later}] covers slots[{index}]"
        for index, above in enumerate(covers_by_place(places))
        for later in above
        if later not in meant[index]
    ]
    if slivers:
        more = f" (and {len(slivers) - 5} more)" if slivers[5:] else ""
        warnings.warn(
            f"{', '.join(slivers[:5])}{more} only by a rounding error, as when coordinates are "
            "saved as 32-bit floats. Round them, to three decimals for instance.",
            stacklevel=3,
        )


def _place(index: int, slot: object) -> Place:
    pair = check_list(f"slots[{index}]", slot, MOST_SLOTS)
    if len(pair) != 2:
        raise ArgumentError(f"slots[{index}] must be two numbers, x and y.")
    for name, value in zip("xy", pair, strict=True):
        if isinstance(value, bool) or not (isinstance(value, Real) and _is_near(value)):
            raise ArgumentError(
                f"In slots[{index}], {name} must be a number from -{_FURTHEST} to {_FURTHEST}, "
                f"not {quoted(value)}."
            )
    x, y = (float(value) + 0.0 for value in pair)  # adding 0 leaves no -0
    return x, int(y) if y.is_integer() else y


def _is_near(value: Any) -> bool:
    return bool(-_FURTHEST <= value <= _FURTHEST)


def _covers(covered_by: object, size: int) -> Covers:
    lists = check_list("covered_by", covered_by, MOST_SLOTS)
    if len(lists) != size:
        raise ArgumentError(f"covered_by must have a list for each of the {size} slots.")
    lists = [
        check_list(f"covered_by[{index}]", above, MOST_SLOTS) for index, above in enumerate(lists)
    ]
    for index, above in enumerate(lists):
        for other in above:
            if not (is_whole(other) and 0 <= other < size):
                cause = f"the slots' indexes run from 0 to {size - 1}"
            elif other <= index:
                cause = f"only a later slot may cover slot {index}, so that there is no cycle"
            else:
                continue
            raise ArgumentError(f"covered_by[{index}] has {quoted(other)}, but {cause}.")
    return tuple(tuple(sorted(set(map(int, above)))) for above in lists)


def _in_rows(*rows: Iterable[float]) -> Layout:
    return Layout([(x, y) for y, row in enumerate(rows) for x in row])


PEAKS = _in_rows([1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], [x + 0.5 for x in range(9)], range(10))
PYRAMID = _in_rows(*([3 - y / 2 + x for x in range(y + 1)] for y in range(7)))
