import threading

import numpy as np
import pytest

import golf
from support import BIG_NUMBER, board, run_python


@pytest.mark.parametrize("variant", [name for name in golf.VARIANTS if name != "putt"])
def test_each_number_gets_its_own_deals_score(variant):
    numbers = [2, 3, 32000, 32001, 2**32, 2**64 + 1, BIG_NUMBER]
    scores = [golf.solve(golf.deal(number, variant)).strokes for number in numbers]
    assert list(golf.solve_many(numbers, variant, threads=1)) == scores
    verdicts = golf.solve_many(numbers, variant, verdict_only=True, threads=3)
    assert list(verdicts) == [strokes <= 0 for strokes in scores]


def test_numpy_reads_the_answers_without_a_copy():
    answers = golf.solve_many(np.arange(1, 4))
    seen = np.asarray(answers)
    answers[0] = 99
    assert (seen.dtype, seen.tolist()) == (np.int8, [99, -5, 1])


def test_deals_positions_games_and_text_may_stand_for_numbers():
    peaks = golf.deal(2, "tripeaks")
    given = iter(["#2", peaks, peaks.position, golf.Game(golf.deal(1))])
    assert list(golf.solve_many(given)) == [-5, *[golf.solve(peaks).strokes] * 2, 6]
    assert list(golf.solve_many([])) == list(golf.solve_many(range(0))) == []


@pytest.mark.parametrize("numbers", [5, "12", [1, 0], [1.5], range(5), range(1, 10**19), [None]])
def test_bad_numbers_are_refused(numbers):
    with pytest.raises(golf.ArgumentError):
        golf.solve_many(numbers)


def test_a_board_with_unknown_cards_is_refused():
    unseen = golf.load(board("stock-unseen.txt"))
    for search in (lambda: golf.solve_many([1, unseen]), lambda: golf.move_values(unseen)):
        with pytest.raises(golf.UnknownCardError):
            search()


@pytest.mark.parametrize("threads", [1, 3])
def test_a_limit_bounds_the_whole_call(threads):
    cancel = threading.Event()
    threading.Timer(0.05, cancel.set).start()
    bounds = [{"cancel": cancel}, {"seconds": 0.05}, {"memory": 9}]
    for reason, bound in zip(["cancelled", "seconds", "memory"], bounds, strict=True):
        with pytest.raises(golf.SearchLimitError) as caught:
            golf.solve_many(range(1, 10**7), threads=threads, limit=golf.Limit(**bound))
        assert caught.value.reason == reason


def test_ctrl_c_stops_every_thread():
    code = """
import golf, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
solve_many = golf.solve_many
threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
try:
    solve_many(range(1, 10**7), threads=3)
except KeyboardInterrupt:
    for thread in set(threading.enumerate()) - {threading.current_thread()}:
        thread.join()
    print("stopped")
"""
    assert run_python(code).stdout == "stopped\n"
