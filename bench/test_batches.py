"""`solve_many` beside `solve`, and a board on which the time depends on the deal."""

import timeit
from contextlib import suppress

import golf

NUMBERS = range(1, 2001)


def test_solve_many(figures):
    """The three take turns, and each counts at its best of nine."""
    deals = list(map(golf.deal, NUMBERS))
    ways = {
        "solve, of deals already dealt": lambda: [golf.solve(deal).strokes for deal in deals],
        "solve_many, one thread": lambda: golf.solve_many(NUMBERS, threads=1),
        "solve_many, two threads": lambda: golf.solve_many(NUMBERS, threads=2),
    }
    assert len({tuple(way()) for way in ways.values()}) == 1
    rounds = [[timeit.timeit(way, number=1) for way in ways.values()] for _ in range(9)]
    for name, *times in zip(ways, *rounds, strict=True):
        figures[f"batch: {name}"] = min(times) / len(NUMBERS)


def test_a_board_too_large_to_sweep(figures):
    solved, limit = 0, golf.Limit(seconds=10)
    for number in range(1, 21):
        with suppress(golf.SearchLimitError):
            solved += bool(golf.solve(golf.deal(number, "12x5+2decks"), limit=limit))
    figures["12x5+2decks solved"] = solved
    assert solved
