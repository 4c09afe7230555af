from statistics import fmean

import pytest

import golf


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "cleared", "strokes"), [("classic", 0.034, 6.6), ("wrap", 0.235, 2.3)]
)
def test_longest_run_reproduces_the_published_figures(name, cleared, strokes):
    summary = golf.survey(range(1, 1501), name, player="longest-run").finish()
    error = (2 * cleared * (1 - cleared) / 1500) ** 0.5  # of a difference between two samples
    assert summary.share_cleared == pytest.approx(cleared, abs=2 * error)
    assert summary.mean_strokes == pytest.approx(strokes, abs=0.3)


def test_longest_run_breaks_ties_by_the_heights_taken_from():
    choose = golf.PLAYERS["longest-run"]
    assert str(choose(golf.View.of(golf.parse("Waste: 5\n4\nK K 6\n3", "3x4")))) == "1"
    assert str(choose(golf.View.of(golf.parse("Waste: 5\n4\nK K 6\nJ", "3x4")))) == "2"


def test_players_finish_every_variant(variant):
    deal = golf.deal(3, variant)
    for player in ("random", "longest-run", lambda view: str(view.legal_moves[0])):
        game = golf.play_out(deal, player)
        assert game.is_over
        assert game.moves == golf.play_out(deal, player).moves


@pytest.mark.slow
def test_better_players_score_better():
    deals = [golf.deal(number, "5x5") for number in range(1, 16)]
    means = [fmean(golf.play_out(deal, name).strokes for deal in deals) for name in golf.PLAYERS]
    assert means == sorted(means, reverse=True)
