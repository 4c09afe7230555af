"""Prints the tables of docs/coach.md on the habits: how true each is, and what it is worth."""

import argparse
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain

import golf
from golf.coach.habits import TESTS, Habit
from golf.coach.runs import Outlook, TooManyRunsError
from golf.limits import Allowance
from players import with_interval
from tables import table

MISTAKES = ("mistake", "blunder")
CARELESS_TURNS = 0.1


def favours(habit: Habit, outlook: Outlook, move: golf.Move, other: golf.Move) -> bool:
    with suppress(TooManyRunsError):
        return TESTS[habit](outlook, move, other) is not None
    return False


def named_habits(number: int) -> list[Habit | None]:
    """Those of `longest-run`'s mistakes. It also checks that the game's review tells one story."""
    review = golf.review(golf.play_out(golf.deal(number), "longest-run"), fair=True)
    assert all(golf.describe(move).count("better move was") <= 1 for move in review.moves)
    assert review.fork is None or review.fork in review.key_moves
    return [move.fair.habit for move in review.moves if move.fair and move.fair.grade in MISTAKES]


def votes(number: int) -> list[dict[Habit, tuple[bool, bool]]]:
    """For each mistake by `random`: whether a test favours the better move, and the mistake."""
    game, found = golf.play_out(golf.deal(number), "random"), []
    for position, judged in zip(game.positions, golf.fair_review(game).moves, strict=False):
        if judged.grade in MISTAKES:
            outlook, moves = (
                Outlook(golf.View.of(position), Allowance(None)),
                (judged.best, judged.move),
            )
            found.append(
                {
                    habit: (favours(habit, outlook, *moves), favours(habit, outlook, *moves[::-1]))
                    for habit in TESTS
                }
            )
    return found


def truth(deals: int, pool: ProcessPoolExecutor) -> Iterator[str]:
    named = list(chain(*pool.map(named_habits, range(1, deals + 1))))
    voted = list(chain(*pool.map(votes, range(1, deals + 1))))
    rows = [
        (
            f"`{habit}`",
            f"{named.count(habit) / len(named):.0%}",
            *(sum(vote[habit][side] for vote in voted) for side in (0, 1)),
        )
        for habit in TESTS
    ]
    rows += [("none", f"{named.count(None) / len(named):.0%}", "", "")]
    head = (
        "habit",
        f"share of {len(named):,} mistakes by `longest-run`",
        f"of {len(voted):,} by `random`, its test favours the better move",
        "the move played",
    )
    return table(head, rows)


def simple_player(habit: Habit | None, view: golf.View) -> golf.Move:
    """It takes any card that fits, or now and then turns carelessly, unless its habit objects."""
    dice = random.Random(str(view.to_dict()))  # so that games part only where the habit acts
    *plays, last = moves = view.legal_moves
    is_careless = dice.random() < CARELESS_TURNS
    choice = dice.choice(plays if last.is_turn and plays else moves)
    choice = last if last.is_turn and is_careless else choice
    outlook = Outlook(view, Allowance(None))
    for move in moves if habit else ():
        if move != choice and favours(habit, outlook, move, choice):
            choice = move
    return choice


def strokes(variant: str, habit: Habit | None, number: int) -> int:
    return golf.play_out(golf.deal(number, variant), partial(simple_player, habit)).strokes


def worth(deals: int, pool: ProcessPoolExecutor) -> Iterator[str]:
    def scores(variant: str, habit: Habit | None) -> list[int]:
        return list(pool.map(partial(strokes, variant, habit), range(1, deals + 1), chunksize=20))

    without = scores("classic", None)
    gains = {
        habit: [
            before - after for before, after in zip(without, scores("classic", habit), strict=True)
        ]
        for habit in TESTS
    }
    return table(
        ("habit", "strokes saved in a game"), [(f"`{h}`", with_interval(gains[h])) for h in TESTS]
    )


STUDIES = {"truth": (truth, 300), "worth": (worth, 1000)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=STUDIES)
    parser.add_argument("--deals", type=int, help="by default, as many as the docs give")
    parser.add_argument("--workers", type=int, default=None)
    arguments = parser.parse_args()
    study, usual_deals = STUDIES[arguments.study]
    with ProcessPoolExecutor(arguments.workers) as workers:
        print(*study(arguments.deals or usual_deals, workers), sep="\n")
