"""A daily course keeps its cards. The table was written by release 1.1, and must never change.

Few holes would show a small slip, so it also pins what they rest on: which deals the quick proof
accepts, and the rating's cut-offs. Its variants lie on both sides of each of that proof's limits.
"""

import pytest

import golf
from golf.limits import Allowance
from golf.search import frozen_rating
from support import DATA, rows_of

PINNED = rows_of(DATA / "pinned-courses.csv")


def variant_named(name):
    if name.endswith(".json"):
        return golf.Variant.load(DATA / "levels" / name)
    if name.startswith("bricks-"):
        slots = [(x + y / 2, y) for y in range(2) for x in range(int(name.partition("-")[2]))]
        return golf.Variant(layout=golf.Layout(slots), wrap=True, stock=8)
    return golf.Variant.named(name)


def test_every_built_in_variant_is_pinned():
    assert {row["variant"] for row in PINNED} >= set(golf.VARIANTS)


@pytest.mark.parametrize("row", PINNED, ids=lambda row: row["variant"])
def test_daily_courses_keep_their_cards(row):
    variant = variant_named(row["variant"])
    for level in (None, *golf.DIFFICULTIES):
        course = golf.daily_course("2026-12-25", variant, winnable=True, holes=3, difficulty=level)
        assert " ".join(str(deal.number) for deal in course.deals) == row[level or "winnable"]
    deals = [golf.deal(number, variant) for number in range(1, 41)]
    proofs = [frozen_rating.is_soon_proved(deal, Allowance(None)) for deal in deals]
    assert "".join(str(int(proved)) for proved in proofs) == row["quick_proofs"]
    assert " ".join(map(str, frozen_rating._cutoffs[variant])) == row["cutoffs"]
