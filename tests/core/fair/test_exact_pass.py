"""The vectorised pass, against values worked out elsewhere and against the plain methods."""

from collections import defaultdict
from functools import partial
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import golf
from golf.limits import Allowance
from golf.search.advice import cheapest_first, core_view
from golfcore.binding import Planner, cost_game, cost_moves
from support import (
    DATA,
    IS_CHECKED_BUILD,
    house_variants,
    on_every_code_path,
    rows_of,
    small_positions,
)

KNOWN = defaultdict(dict)
for row in rows_of(DATA / "fair-values.csv"):
    KNOWN[int(row["deal"]), row["variant"], row["objective"]][row["move"]] = float(row["value"])


def values_of(advice):
    return {
        str(option.move): option.clear_chance or option.expected_strokes or 0
        for option in advice.options
    }


@pytest.mark.skipif(IS_CHECKED_BUILD, reason="too slow under the sanitizers")
@pytest.mark.parametrize(
    ("objective", "mean", "worst"), [("strokes", 0.1, 0.35), ("clear", 0.02, 0.05)]
)
def test_opening_estimates_are_close_to_the_truth(objective, mean, worst):
    errors = []
    for (number, name, aim), known in KNOWN.items():
        if aim == objective:
            advice = golf.advise(golf.deal(number, name), objective=objective)
            assert not advice.exact
            errors += [abs(values_of(advice)[move] - value) for move, value in known.items()]
    assert fmean(errors) < mean
    assert max(errors) < worst


@settings(max_examples=60)
@given(small_positions(house_variants, most_cards=18, most_stock=12), st.booleans())
def test_the_pass_agrees_with_the_plain_one_in_doubles(position, for_clear):
    view, options = core_view(golf.View.of(position)), {"exact": True, "for_clear": for_clear}
    costs, _ = on_every_code_path(lambda: cost_moves(*view, Allowance(None), **options))
    plain, _ = cost_moves(*view, Allowance(None), **options, method="columns")
    assert costs == pytest.approx(plain, abs=1e-4)


@pytest.mark.parametrize("objective", ["strokes", "clear"])
@pytest.mark.parametrize("name", ["classic", "thieves"])
def test_an_estimate_is_the_same_on_every_code_path(name, objective):
    late = golf.play_out(golf.deal(2, name), "longest-run").positions[8]
    advice = on_every_code_path(partial(golf.advise, late, objective=objective, exact=False))
    assert not advice.exact


@pytest.mark.skipif(IS_CHECKED_BUILD, reason="too slow under the sanitizers")
def test_a_game_takes_a_few_passes_and_not_one_for_each_move():
    game, opening, playing, reviewing = golf.Game(golf.deal(2)), *(Allowance(None) for _ in "123")
    planner = Planner(playing)
    while not game.is_over:
        view = game.view()
        game.play(next(iter(cheapest_first(view, planner.costs(*core_view(view))))))
    views = tuple(core_view(golf.View.of(position)) for position in game.positions)
    cost_game(views, reviewing)
    cost_moves(*views[0], opening, for_clear=False, exact=None)
    assert playing.work < 2 * opening.work
    assert reviewing.work < 2 * opening.work

    review = golf.fair_review(game)
    assert review.errors < 0.2
    for position, judged in list(zip(game.positions[1:], review.moves, strict=True))[::6]:
        advice = golf.advise(position)
        margin = 1e-4 if advice.exact and judged.exact else 0.35
        assert judged.expected_strokes == pytest.approx(advice.expected_strokes, abs=margin)
