"""Prints the tables of docs/coach.md: how the players do, and how true the estimates are."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from statistics import fmean

import golf
from tables import table

RULES = ("classic", "wrap")
CHANCE_BANDS = (0, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 1.01)


def results(numbers: Sequence[int], variant: str, player: str, workers: int) -> dict[int, int]:
    rows = golf.survey(numbers, variant, player=player, workers=workers)
    return {row.deal: row.strokes or 0 for row in rows}


def share_cleared(scores: Sequence[int]) -> str:
    return f"{fmean(score <= 0 for score in scores):.1%}"


def players(deals: int, workers: int) -> Iterator[str]:
    rows = []
    for player, variant in product(("random", "longest-run"), RULES):
        scores = list(results(range(1, 20 * deals + 1), variant, player, workers).values())
        rows.append((player, variant, len(scores), share_cleared(scores), f"{fmean(scores):.2f}"))
    return table(("player", "rules", "deals", "cleared", "mean strokes"), rows)


def fair(deals: int, workers: int) -> Iterator[str]:
    games: list[tuple[float, int]] = []
    rows, bands = [], []
    for variant in RULES:
        scores = results(range(1, deals + 1), variant, "fair", workers)
        dealt = [golf.deal(number, variant) for number in scores]
        chances = [golf.advise(deal, objective="clear").clear_chance or 0 for deal in dealt]
        expected = fmean(golf.advise(deal).expected_strokes or 0 for deal in dealt)
        games += zip(chances, scores.values(), strict=True)
        cleared, mean = share_cleared(list(scores.values())), fmean(scores.values())
        rows.append(
            (variant, deals, cleared, f"{fmean(chances):.1%}", f"{mean:.2f}", f"{expected:.2f}")
        )
    yield from table(("rules", "deals", "cleared", "estimated", "mean strokes", "estimated"), rows)

    for low, high in pairwise(CHANCE_BANDS):
        if band := [game for game in games if low <= game[0] < high]:
            estimate = fmean(chance for chance, _ in band)
            outcome = share_cleared([score for _, score in band])
            bands.append(
                (f"{low:.0%} to {min(high, 1):.0%}", len(band), f"{estimate:.1%}", outcome)
            )
    yield from table(("opening chance", "games", "mean estimate", "cleared"), bands)


def difficulty(deals: int, workers: int) -> Iterator[str]:
    rows = []
    for variant in (*RULES, "tripeaks"):
        found = golf.survey(range(1, 10 * deals + 1), variant, verdict_only=True, workers=workers)
        clearable = [row.deal for row in found if row.clearable]
        scores = results(clearable, variant, "longest-run", workers)
        ratings = {number: golf.difficulty(golf.deal(number, variant)) for number in scores}
        for level in golf.DIFFICULTIES:
            band = [score for number, score in scores.items() if ratings[number] == level]
            rows.append((variant, level, f"{len(band) / len(scores):.0%}", share_cleared(band)))
    return table(("rules", "difficulty", "share of clearable deals", "`longest-run` clears"), rows)


STUDIES = {study.__name__: study for study in (players, fair, difficulty)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=STUDIES)
    parser.add_argument("--deals", type=int, default=1000, help="scales every sample")
    parser.add_argument("--workers", type=int, default=None)
    arguments = parser.parse_args()
    print(*STUDIES[arguments.study](arguments.deals, arguments.workers), sep="\n")
