"""Lays out the figures of one run as Markdown. A row whose figures were not taken is left out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import golf

Figures = Mapping[str, float]

# Our work, the peer's that it is held against, and how many times as fast we aim to be.
RACES = (
    ("classic solve", "peer classic", 250),
    ("classic is_clearable", "peer classic", 400),
    ("wrap solve", "peer wrap", 50),
    ("wrap is_clearable", "peer wrap", 200),
    ("black-hole is_clearable", "peer black-hole", 30),
    ("classic solve, portable path", "peer classic", 5),
    ("tripeaks worst", "peer classic", 40),
    ("putt worst", "peer classic", 0.1),
    ("opening advice", "peer classic", 1),
    ("review of a game", "peer classic", 5),
)
EVERYDAY = (
    "deal",
    "legal moves",
    "play and undo",
    "mid-game hint",
    "winnable deal",
    "fair review of a game",
    "import golf",
)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    if body := list(rows):
        yield ""
        for cells in (head, ["---"] * len(head), *body):
            yield f"| {' | '.join(map(str, cells))} |"


def short(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def duration(seconds: float) -> str:
    unit, scale = ("ms", 1e3) if seconds >= 1e-4 else ("µs", 1e6)
    return f"{short(seconds * scale)} {unit}"


def race(figures: Figures, ours: str, peer: str, goal: float) -> Sequence[object]:
    if peer not in figures:
        return ours, duration(figures[ours]), "", "", goal
    ratio = figures[peer] / figures[ours]
    against = f"{duration(figures[peer])} ({peer.removeprefix('peer ')})"
    return (
        ours,
        duration(figures[ours]),
        against,
        short(ratio),
        f"{goal}{' MISSED' * (ratio < goal)}",
    )


def spread(figures: Figures, name: str) -> Sequence[object]:
    mean, worst = figures[f"{name} mean"], figures[f"{name} worst"]
    deals = f"1 to {figures[f'{name} deals']:.0f}"
    return name, deals, duration(mean), duration(worst), f"{worst / mean:.1f}"


def tables(figures: Figures) -> Iterator[str]:
    yield f"Code path: {golf.CODE_PATH}"
    yield from table(
        ("work", "ours", "peer, per deal", "times as fast", "goal"),
        (race(figures, *row) for row in RACES if row[0] in figures),
    )
    yield from table(
        ("variant", "deals", "mean solve", "worst solve", "worst / mean"),
        (spread(figures, name) for name in golf.VARIANTS if f"{name} mean" in figures),
    )
    yield from table(
        ("work", "time"), ((name, duration(figures[name])) for name in EVERYDAY if name in figures)
    )
    yield from table(
        ("peak memory", "above a bare interpreter"),
        (
            (name.removeprefix("memory: "), f"{size / 1e6:.1f} MB")
            for name, size in figures.items()
            if name.startswith("memory: ")
        ),
    )
    alone = figures.get("survey: 1 worker")
    yield from table(
        ("classic survey", "deals a second", "times one worker"),
        (
            (name.removeprefix("survey: "), short(1 / seconds), f"{alone / seconds:.2f}")
            for name, seconds in figures.items()
            if name.startswith("survey: ") and alone
        ),
    )
