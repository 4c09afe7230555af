import json
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import golf
from golf.cli import common, outputs, plots

_NEAR_ENOUGH = 0.02  # about the error of a win rate itself
_TOO_FAR = 0.1
_TRIES, _TRIES_PER_LEVEL = 2000, 40

Rated = tuple[float, golf.Deal]  # a win rate, and a clearable deal that has it


@click.command(epilog="Example: golf levels --variant tripeaks --count 50 > pack.json")
@common.variant_option
@click.option("--count", type=click.IntRange(1, 10_000), default=20, show_default=True, metavar="N")
@click.option("--from", "first", default=0.9, show_default=True, help="The first level's win rate.")
@click.option("--to", "last", default=0.2, show_default=True, help="The last level's win rate.")
@click.option("--seed", type=int, default=0, show_default=True, help="Another gives other deals.")
@click.option("--out", type=Path, metavar="FILE.json", help="Write the pack there.")
@click.option("--plot", type=Path, metavar="FILE", help="Draw the win rates (extra: plot).")
@common.limit_options
def levels(
    variant: golf.Variant,
    count: int,
    first: float,
    last: float,
    seed: int,
    out: Path | None,
    plot: Path | None,
    limit: golf.Limit,
) -> None:
    """Print a level pack as JSON: clearable deals that get steadily harder.

    A win rate is how often a human-like player clears the deal. Limits apply to each deal.
    """
    from golf.cli import display

    if not (0 <= first <= 1 and 0 <= last <= 1):
        raise common.BadInput("--from and --to are win rates, from 0 to 1.")
    outputs.check({"--out": out, "--plot": plot})
    if plot:
        plots.check(plot)
    targets = [first + (last - first) * level / max(1, count - 1) for level in range(count)]
    with display.progress("{task.description}") as progress:
        bar = progress.add_task("choosing deals", total=2 * count)
        chosen = _choose(
            variant, targets, seed, limit, lambda done: progress.update(bar, completed=done)
        )
        chosen.sort(key=lambda rated: rated[0], reverse=first >= last)
        progress.update(bar, description="solving them", completed=count)
        entries = []
        for level, (rate, deal) in enumerate(chosen, start=1):
            entries.append({"level": level, "win_rate": rate, **_describe(deal, limit)})
            progress.advance(bar)

    pack = {"format": "golf-levels", "version": 1, "variant": json.loads(variant.to_json())}
    text = json.dumps({**pack, "levels": entries}) + "\n"
    if out:
        outputs.write(out, text.encode())
    else:
        click.echo(text, nl=False)
    rates = [rate for rate, _ in chosen]
    if any(abs(rate - target) > _TOO_FAR for rate, target in zip(rates, targets, strict=True)):
        click.echo(
            f"Warning: few deals of {variant} have the win rates asked for. The pack runs from "
            f"{rates[0]:.2f} to {rates[-1]:.2f}. More stock or jokers would make it easier.",
            err=True,
        )
    if plot:
        _draw(rates, targets, f"Level pack: {variant}", plot)


def _choose(
    variant: golf.Variant,
    targets: list[float],
    seed: int,
    limit: golf.Limit,
    report: Callable[[float], None],
) -> list[Rated]:
    """Gives each random deal to a level that wants its rate, and the rest to the nearest."""
    wanted = list(targets)
    chosen: list[Rated] = []
    spare: list[Rated] = []
    draw, tries = random.Random(seed).random, _TRIES + _TRIES_PER_LEVEL * len(targets)
    numbers = dict.fromkeys(1 + int(draw() * 999_999_999) for _ in range(tries))
    for tried, number in enumerate(numbers):
        if not wanted:
            break
        report(max(len(chosen), len(targets) * tried / tries))
        deal = golf.deal(number, variant)
        rate = golf.win_rate(deal, limit=limit)
        nearest = min(wanted, key=lambda target: abs(target - rate))
        if abs(nearest - rate) > _NEAR_ENOUGH:
            spare.append((rate, deal))
        elif _is_clearable((rate, deal), limit):
            wanted.remove(nearest)
            chosen.append((rate, deal))
    for target in wanted:
        spare.sort(key=lambda rated: -abs(rated[0] - target))
        while spare and not _is_clearable(spare[-1], limit):
            spare.pop()
        if not spare:
            raise common.BadInput(
                f"Only {len(chosen)} of {tries} deals of {variant} are clearable."
            )
        chosen.append(spare.pop())
    return chosen


def _is_clearable(rated: Rated, limit: golf.Limit) -> bool:
    return rated[0] > 0 or golf.is_clearable(rated[1], limit=limit)  # one win is proof enough


def _describe(deal: golf.Deal, limit: golf.Limit) -> dict[str, Any]:
    """All that a game needs in order to play the level without this library."""
    position, best = deal.position, golf.solve(deal, prefer_plays=True, limit=limit)
    layout = deal.variant.layout or golf.Layout([(slot.x, slot.y) for slot in position.slots])
    slots = [
        {"card": slot.card, "x": slot.x, "y": slot.y, "covered_by": layout.covered_by[slot.index]}
        for slot in position.slots
    ]
    line = [{"slot_index": move.slot_index, "card": move.card} for move in best.moves]
    cards = {"slots": slots, "waste": position.waste, "stock": position.stock}
    described = {"number": str(deal.number), **cards, "best_strokes": best.strokes, "line": line}
    return dict(golf.to_data(described))


def _draw(rates: list[float], targets: list[float], title: str, path: Path) -> None:
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    numbers = range(1, len(rates) + 1)
    with plots.drawing(path, title) as axes:
        axes.plot(numbers, targets, color=plots.GREY, label="asked for")
        axes.plot(numbers, rates, "o", color=plots.GREEN, markersize=4, label="in the pack")
        axes.set(xlabel="Level", ylabel="Win rate", ylim=(-0.02, 1.02))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.legend()
