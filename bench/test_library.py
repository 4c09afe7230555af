"""What a game does all day, on classic deals."""

import subprocess
import sys
from statistics import median

import pytest

import golf


@pytest.fixture(scope="module")
def games():
    return [golf.play_out(golf.deal(number), "longest-run") for number in range(1, 51)]


def test_deal(measure):
    assert (
        len(set(measure("deal", lambda: list(map(golf.deal, range(1, 1001))), items=1000))) == 1000
    )


def test_legal_moves(measure, games):
    positions = [position for game in games for position in game.positions[:-1]]
    assert all(
        measure("legal moves", lambda: [p.legal_moves for p in positions], items=len(positions))
    )


def test_play_and_undo(measure):
    game = golf.Game(golf.deal(2))
    measure("play and undo", lambda: [(game.play("3"), game.undo()) for _ in range(999)], items=999)
    assert game.position == game.deal.position


def test_hint(measure, games):
    halfway = [golf.Game(game.positions[len(game.moves) // 2]) for game in games]
    assert all(
        measure("mid-game hint", lambda: [game.hint() for game in halfway], items=len(games))
    )


def test_winnable_deal(measure):
    deals = measure(
        "winnable deal", lambda: [golf.winnable_deal(seed=n) for n in range(99)], items=99
    )
    assert all(map(golf.is_clearable, deals))


def test_review(measure, games):
    reviews = measure("review of a game", lambda: list(map(golf.review, games)), items=len(games))
    assert [review.best_strokes_now for review in reviews] == [game.strokes for game in games]


def test_advice(measure, games):
    deals = [game.deal for game in games[:20]]
    advice = measure("opening advice", lambda: list(map(golf.advise, deals)), items=20, rounds=3)
    assert all(given.move for given in advice)


def test_fair_review(measure, games):
    name, work = "fair review of a game", lambda: list(map(golf.fair_review, games[:10]))
    reviews = measure(name, work, items=10, rounds=1, warm_up=False)
    assert [review.result for review in reviews] == [game.strokes for game in games[:10]]


def test_import(figures):
    code = "from time import perf_counter as now; t = now(); import golf; print(now() - t)"
    times = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(9)]
    figures["import golf"] = median(times)
    assert min(times) > 0
