"""The work that is timed beside the release. It uses only what the release has.

Run as a script, this is one side of the race: each line that it reads names a stretch of a
workload, and it prints each item's seconds and a checksum of the answers.
"""

import json
import os
import subprocess
import sys
import time
import zlib
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import golf

Items = Sequence[Callable[[], object]]  # each gives an answer on which every release must agree

LEVELS = sorted((Path(__file__).parent.parent / "tests" / "data" / "levels").glob("*.json"))
WALL = next(path for path in LEVELS if path.stem == "wall")
SCORING = golf.Scoring(first=100, step=200, peaks=(500, 1000, 5000))


def on_deals(
    work: Callable[[golf.Deal], object], variant: str | golf.Variant, count: int, first: int = 1
) -> Items:
    return [partial(work, golf.deal(number, variant)) for number in range(first, first + count)]


def on_games(work: Callable[[golf.Game], object], count: int) -> Items:
    games = (golf.play_out(golf.deal(number), "longest-run") for number in range(1, count + 1))
    return [partial(work, game) for game in games]


def solve(deal: golf.Deal) -> int:
    return golf.solve(deal).strokes


def best_points(deal: golf.Deal) -> int:
    return golf.best_points(deal, SCORING).points


def has_win_rate(deal: golf.Deal) -> bool:
    """It takes 400 casual games in every release, but the rate itself may change."""
    return 0 <= golf.win_rate(deal) <= 1


def advise(deal: golf.Deal) -> int:
    return len(golf.advise(deal).options)


def hint_halfway(game: golf.Game) -> object:
    hint = golf.Game(game.positions[len(game.moves) // 2]).hint()
    return hint and hint.strokes


def moves_and_views(count: int) -> Items:
    """Each move of some games, and the view after it. A game's first move also starts it."""
    playing = [golf.Game(golf.deal(1))]

    def step(game: golf.Game, index: int, move: golf.Move) -> int:
        if not index:
            playing[0] = golf.Game(game.deal)
        playing[0].play(move)
        return len(playing[0].view().slots)

    games = (golf.play_out(golf.deal(number), "longest-run") for number in range(1, count + 1))
    return [partial(step, game, *move) for game in games for move in enumerate(game.moves)]


def import_golf() -> float:
    code = "from time import perf_counter as now; t = now(); import golf; print(now() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


WORKLOADS: dict[str, Callable[[], Items]] = {
    "classic solve": partial(on_deals, solve, "classic", 2000),
    "classic is_clearable": partial(on_deals, golf.is_clearable, "classic", 2000),
    "wrap solve": partial(on_deals, solve, "wrap", 2000),
    "wrap is_clearable": partial(on_deals, golf.is_clearable, "wrap", 2000),
    "dead-king solve": partial(on_deals, solve, "dead-king", 1000),
    "thieves solve": partial(on_deals, solve, "thieves", 1000),
    "tripeaks solve": partial(on_deals, solve, "tripeaks", 500),
    **{
        f"{path.stem} solve": partial(on_deals, solve, golf.Variant.load(path), 200)
        for path in LEVELS
    },
    "tripeaks best_points": partial(on_deals, best_points, "tripeaks", 50),
    "wall best_points": partial(on_deals, best_points, golf.Variant.load(WALL), 3),
    "black-hole solve": partial(on_deals, solve, "black-hole", 300),
    "all-in-a-row solve": partial(on_deals, solve, "all-in-a-row", 300),
    "black-hole is_clearable": partial(on_deals, golf.is_clearable, "black-hole", 10_000),
    "all-in-a-row is_clearable": partial(on_deals, golf.is_clearable, "all-in-a-row", 10_000),
    "putt solve": partial(on_deals, solve, "putt", 50),
    "9x7+2decks solve": partial(on_deals, solve, "9x7+2decks", 50),
    "opening advice": partial(on_deals, advise, "classic", 20, first=101),  # past the fitted ones
    "tripeaks advice": partial(on_deals, advise, "tripeaks", 20),
    "mid-game hint": partial(on_games, hint_halfway, 200),
    "winnable deal": lambda: [
        partial(lambda n: golf.winnable_deal(seed=n).number, n) for n in range(200)
    ],
    "win rate": partial(on_deals, has_win_rate, "tripeaks", 100),
    "classic win rate": partial(on_deals, has_win_rate, "classic", 100),
    "review of a game": partial(on_games, lambda game: golf.review(game).fork, 50),
    "fair review of a game": partial(on_games, lambda game: golf.fair_review(game).result, 10),
    "a move and its view": partial(moves_and_views, 100),
    "deal": lambda: [
        partial(lambda n: str(golf.deal(n).position.waste), n) for n in range(1, 2001)
    ],
}


@cache
def items_of(name: str) -> Items:
    return WORKLOADS[name]()


def one_stretch(name: str, part: int, parts: int) -> dict[str, Any]:
    if name == "import golf":
        return {"seconds": [import_golf()], "checksum": 0}
    seconds, answers, items = [], [], items_of(name)
    for item in items[len(items) * part // parts : len(items) * (part + 1) // parts]:
        started = time.perf_counter()
        answers.append(item())
        seconds.append(time.perf_counter() - started)
    return {"seconds": seconds, "checksum": zlib.crc32(repr(answers).encode())}


if __name__ == "__main__":
    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for line in sys.stdin:
        print(json.dumps(one_stretch(*json.loads(line))), flush=True)
