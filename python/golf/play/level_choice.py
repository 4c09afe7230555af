"""Finds clearable deals of one variant whose win rates are near those wanted.

Each level holds the nearest deal so far, and is settled once that is near enough. Most deals suit
no level, so a few games come first, and the whole rate only if the deal might still be of use.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from golf.errors import NoWinnableDealError
from golf.limits import Allowance, Limit
from golf.model.deals import Deal, deal
from golf.model.variants import Variant
from golf.search.playtests import Skill, share_won
from golf.search.solver import is_clearable

_NEAR_ENOUGH = 0.02  # about the error of a win rate itself
_TRIES, _TRIES_PER_LEVEL = 2000, 40
_FIRST_LOOKS = (12, 60)  # games
_DOUBT = 1.5  # the standard errors by which a first look may be out


class Rated(NamedTuple):
    rate: float
    number: int


def choose_deals(
    variant: Variant,
    targets: Sequence[float],
    numbers: Iterator[int],
    *,
    skill: Skill,
    limit: Limit | None,
    report: Callable[[float], None],
) -> list[Rated]:
    """A deal for each target, taken from the numbers. `report` is told how many are done."""
    levels, tries = _Levels(targets), _TRIES + _TRIES_PER_LEVEL * len(targets)
    never_won: list[int] = []
    for tried, number in enumerate(islice(numbers, tries)):
        report(max(len(targets) - len(levels.gaps), len(targets) * tried / tries))
        dealt = deal(number, variant)
        rate = _rate_if_of_use(dealt, levels, skill, Allowance(limit))
        if rate:  # one win is proof enough that it is clearable
            levels.offer(Rated(rate, number))
        elif rate == 0 and not levels.would_settle(0):
            never_won.append(number)  # to be solved only if nothing better turns up
        elif rate == 0 and is_clearable(dealt, limit=limit):
            levels.offer(Rated(0.0, number))
        if not levels.gaps:
            break
    for number in never_won:
        if levels.would_take(0) and is_clearable(deal(number, variant), limit=limit):
            levels.offer(Rated(0.0, number))
    if len(levels.held) < len(targets):
        count = len(levels.held)
        raise NoWinnableDealError(f"Only {count} of {tries} deals of {variant} are clearable.")
    # Paired in order, so that a level which should be harder than another is never easier.
    easiest_last = sorted(range(len(targets)), key=targets.__getitem__)
    chosen = dict(zip(easiest_last, sorted(levels.held.values()), strict=True))
    return [chosen[level] for level in range(len(targets))]


class _Levels:
    def __init__(self, targets: Sequence[float]) -> None:
        self.targets = targets
        self.held: dict[int, Rated] = {}
        # For each level that is not settled: how far its deal's rate is from the target.
        self.gaps = dict.fromkeys(range(len(targets)), math.inf)

    def would_take(self, rate: float, doubt: float = 0) -> bool:
        return any(self._gap(level, rate) - doubt < gap for level, gap in self.gaps.items())

    def would_settle(self, rate: float) -> bool:
        return any(self._gap(level, rate) <= _NEAR_ENOUGH for level in self.gaps)

    def offer(self, rated: Rated | None) -> None:
        """It goes to the nearest level that it improves, whose last deal is offered in turn."""
        while rated and (nearer := self._improved_by(rated.rate)):
            gap, level = min(nearer)
            self.gaps[level] = gap
            if gap <= _NEAR_ENOUGH:
                del self.gaps[level]
            self.held[level], rated = rated, self.held.get(level)

    def _improved_by(self, rate: float) -> list[tuple[float, int]]:
        gaps = ((self._gap(level, rate), level) for level in self.gaps)
        return [(gap, level) for gap, level in gaps if gap < self.gaps[level]]

    def _gap(self, level: int, rate: float) -> float:
        return abs(self.targets[level] - rate)


def _rate_if_of_use(
    dealt: Deal, levels: _Levels, skill: Skill, allowance: Allowance
) -> float | None:
    for games in _FIRST_LOOKS:
        rough = share_won(dealt.position, allowance, skill, games)
        variance = max(rough * (1 - rough), 1 / games) / games  # which is never quite 0
        if not levels.would_take(rough, _DOUBT * math.sqrt(variance)):
            return None
    return share_won(dealt.position, allowance, skill)
