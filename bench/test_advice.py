"""How far opening advice is from the exact values, and what its move really loses."""

from statistics import fmean

import pytest

import golf
from support import exact_openings

FITTED, UNFITTED = exact_openings("fair-values.csv"), exact_openings("fair-values-unfitted.csv")
CHECKED = {opening: known for opening, known in FITTED.items() if opening[0] <= 5000}

# The exact values, the objective, the memory, and bounds on the mean and the worst error.
CASES = {
    "unfitted openings": (UNFITTED, "strokes", 1 << 30, 0.1, None),
    "unfitted openings, in 48 MB": (UNFITTED, "strokes", 48_000_000, 0.1, None),
    "fitted openings": (FITTED, "strokes", 1 << 30, 0.1, 0.5),
    "fitted openings, from a separate expectimax": (CHECKED, "strokes", 1 << 30, 0.1, 0.35),
    "fitted openings, for a clear": (FITTED, "clear", 1 << 30, 0.02, 0.05),
}


@pytest.mark.parametrize("name", CASES)
def test_opening_estimates_are_close_to_the_truth(name, figures):
    openings, objective, memory, mean, worst = CASES[name]
    errors, regrets = [], []
    for (number, variant, aim), known in openings.items():
        if aim != objective:
            continue
        advice = golf.advise(
            golf.deal(number, variant), objective=aim, limit=golf.Limit(memory=memory)
        )
        assert not advice.exact
        for option in advice.options:
            value = option.clear_chance or option.expected_strokes or 0
            errors.append(abs(value - known[str(option.move)]))
        best = (min if aim == "strokes" else max)(known.values())
        regrets.append(abs(known[str(advice.move)] - best))
    figures[f"error: {name}"], figures[f"worst: {name}"] = fmean(errors), max(errors)
    figures[f"regret: {name}"] = fmean(regrets)
    assert fmean(errors) < mean
    assert worst is None or max(errors) < worst
    assert fmean(regrets) <= 0.02
