"""Clears with no turns, on boards large enough that the reversed game gets its turn."""

import pytest

import golf
from golf.model.positions import state_of
from golfcore.binding import Budget, line_by
from support import replayed

BRICKS = golf.Layout([(x + y % 2 / 2, y) for y in range(3) for x in range(15)])


@pytest.mark.parametrize("first_waste", ["dealt", "none"])
@pytest.mark.parametrize(
    "rules",
    [
        {"columns": 10, "depth": 5, "wrap": True},
        {"columns": 12, "depth": 4, "wrap": True},
        {"columns": 13, "depth": 2, "wrap": True, "dead_king": True},
        {"layout": BRICKS, "wrap": True},
    ],
)
def test_it_agrees_with_a_search_that_counts_no_crossings(rules, first_waste):
    variant = golf.Variant(**rules, first_waste=first_waste, stock=0)
    for number in range(1, 4):
        state, budget = state_of(golf.deal(number, variant)), Budget(1 << 30)
        line = line_by("stockless", state.board, budget, 0)
        plain = line_by("bounded", state.board, budget, 0)
        assert (line is None) == (plain is None)
        assert line is None or replayed(golf.deal(number, variant), state.line(line)).is_cleared


@pytest.mark.parametrize("name", ["black-hole", "all-in-a-row"])
def test_every_clear_is_a_legal_line(name):
    for number in range(1, 150):
        deal = golf.deal(number, name)
        line = line_by("stockless", state_of(deal).board, Budget(1 << 30), 0)
        assert line is None or replayed(deal, state_of(deal).line(line)).is_cleared
