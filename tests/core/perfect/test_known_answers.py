"""Answers that were worked out elsewhere."""

from functools import partial

import pytest

import golf
from golfcore.binding import CODE_PATHS
from support import DATA, IS_CHECKED_BUILD, ROOT, on_every_code_path, replayed, rows_of, run_python

TRIPEAKS = ROOT.parent / "shared" / "data" / "tripeaks"


@pytest.mark.parametrize(
    "name",
    ["classic", *(pytest.param(name, marks=pytest.mark.slow) for name in ("wrap", "dead-king"))],
)
def test_golf_scores_and_lines_on_every_code_path(name):
    for row in rows_of(DATA / "golf-best-strokes.csv")[:: 20 if IS_CHECKED_BUILD else 1]:
        deal, strokes = golf.deal(row["deal"], name), int(row[name])
        best = on_every_code_path(partial(golf.solve, deal))
        assert best.strokes == replayed(deal, best.moves).strokes == strokes
        assert best.clearable == golf.is_clearable(deal) == (strokes <= 0)
        assert not best.moves[-1].is_turn


@pytest.mark.parametrize("name", ["black-hole", "all-in-a-row"])
def test_verdicts_without_a_stock(name):
    for row in rows_of(DATA / "no-stock-clearable.csv"):
        deal = golf.deal(row["deal"], name)
        assert golf.is_clearable(deal) == (row[name] == "1")
        if deal.number <= 20:
            best = golf.solve(deal)
            assert best.clearable == (row[name] == "1")
            assert replayed(deal, best.moves).strokes == best.strokes


def test_tripeaks_scores_of_numbered_deals():
    rows = rows_of(DATA / "tripeaks-best-strokes.csv")
    assert len(rows) == 100
    for row in rows:
        deal, strokes = golf.deal(row["deal"], "tripeaks"), int(row["strokes"])
        best = golf.solve(deal)
        assert best.strokes == replayed(deal, best.moves).strokes == strokes
        assert golf.is_clearable(deal) == (strokes <= 0)


@pytest.mark.skipif(not TRIPEAKS.exists(), reason="the TriPeaks decks in ../shared are absent")
def test_tripeaks_scores():
    """The decks are Mitchell Chung's, from mchung94/solitaire-player."""
    decks = (TRIPEAKS / "random-decks.txt").read_text().splitlines()
    clearable = 0
    for deck, row in zip(decks, rows_of(TRIPEAKS / "best-strokes.csv"), strict=True):
        deal = golf.parse(deck, "tripeaks")
        best = golf.solve(deal)
        assert best.strokes == replayed(deal, best.moves).strokes == int(row["strokes"])
        clearable += golf.is_clearable(deal)
    assert clearable == 1457


@pytest.mark.parametrize("name", ["putt", "9x7+2decks"])
def test_large_lattices_give_lines_that_reach_their_score(name):
    deal = golf.deal(3, name)
    best = golf.solve(deal)
    game = replayed(deal, best.moves[:30])
    assert golf.solve(game).strokes == best.strokes == replayed(deal, best.moves).strokes


@pytest.mark.parametrize("path", CODE_PATHS)
def test_the_environment_forces_a_code_path(path, monkeypatch):
    monkeypatch.setenv("GOLF_SIMD", path)
    code = "import golf; print(golf.CODE_PATH, golf.solve(golf.deal(2)).strokes)"
    assert run_python(code).stdout.split() == [path, "-5"]
