"""Finding a best must take no longer in a large file. It prints the ratio of the two times."""

import sqlite3
import timeit
from contextlib import closing

import pytest

import golf

COPIES = """
    WITH RECURSIVE counter(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counter WHERE n < :size)
    INSERT INTO results
    SELECT NULL, at, variant, 2 + n % :deals, outcome, strokes + n % 3, seconds + n, n % 2, undos
    FROM counter, results WHERE id = 1"""


def records_of(path, size, deals):
    records, game = golf.Records(path), golf.Game(golf.deal(2))
    for move in golf.solve(game).moves:
        game.play(move)
    records.add(game)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(COPIES, {"size": size, "deals": deals})
    return records


@pytest.mark.parametrize("deals", [1, 10**6], ids=["one deal", "a deal each"])
def test_best(deals, tmp_path, request, capsys):
    deal, times = golf.deal(2), []
    for size in (1000, 10**6):
        records = records_of(tmp_path / str(size), size, deals)
        assert (records.statistics().played, records.best(deal).strokes) == (size, -5)
        times.append(min(timeit.repeat(lambda r=records: r.best(deal), number=20, repeat=7)) / 20)
    with capsys.disabled():
        small, large = (f"{1000 * seconds:.2f} ms" for seconds in times)
        print(f"\n{request.node.name}: {small} and {large}, a ratio of {times[1] / times[0]:.2f}")
