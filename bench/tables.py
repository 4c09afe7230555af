"""Lays out the figures of one run as Markdown. A row whose figures were not taken is left out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import golf

Figures = Mapping[str, float]

# Our work, and the peer's on the same deals.
RACES = (
    ("classic solve", "peer classic"),
    ("classic is_clearable", "peer classic"),
    ("wrap solve", "peer wrap"),
    ("wrap is_clearable", "peer wrap"),
    ("black-hole is_clearable", "peer black-hole"),
    ("classic solve, portable path", "peer classic"),
)
TARGETS = {  # times as fast as release 1.1
    "opening advice": 2,
    "fair review of a game": 2,
    "five-hills solve": 10,
    "wall solve": 3,
    "tripeaks solve": 1.5,
    "tripeaks best_points": 3,
    "wall best_points": 3,
    "putt solve": 2,
    "wrap solve": 1.5,
    "classic solve": 1.25,
    "classic is_clearable": 1.25,
    "all-in-a-row is_clearable, worst deal": 2,
}
VISIT = (
    ("download", "a first visit's download, gzipped", 1e6, "MB"),
    ("first", "a first visit, until the deal can be played", 1, "s"),
    ("table", "a later visit, until the table is drawn", 1, "s"),
    ("engine", "a later visit, until the engine has started", 1, "s"),
)
EVERYDAY = (
    "deal",
    "legal moves",
    "play and undo",
    "mid-game hint",
    "winnable deal",
    "review of a game",
    "opening advice",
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


def race(figures: Figures, ours: str, peer: str) -> Sequence[object]:
    if peer not in figures:
        return ours, duration(figures[ours]), "", ""
    ratio = figures[peer] / figures[ours]
    return ours, duration(figures[ours]), duration(figures[peer]), short(ratio)


def cost(figures: Figures, side: str, name: str) -> Sequence[str]:
    seconds, peak = figures[f"{side} alone: {name}"], figures[f"{side} peak: {name}"]
    return f"{seconds:.1f} s", f"{peak / 1e6:,.0f} MB"


def spread(figures: Figures, name: str) -> Sequence[object]:
    mean, worst = figures[f"{name} mean"], figures[f"{name} worst"]
    deals = f"1 to {figures[f'{name} deals']:.0f}"
    return name, deals, duration(mean), duration(worst), f"{worst / mean:.1f}"


def named(figures: Figures, prefix: str) -> list[tuple[str, float]]:
    return [(key.removeprefix(prefix), figures[key]) for key in figures if key.startswith(prefix)]


def tables(figures: Figures) -> Iterator[str]:
    yield f"Code path: {golf.CODE_PATH}"
    yield from table(
        ("work", "ours", "peer, per deal", "times as fast"),
        (race(figures, *row) for row in RACES if row[0] in figures),
    )
    raced = [name.removeprefix("ours: ") for name in figures if name.startswith("ours: ")]
    yield from table(
        ("work", "ours", "the release", "times as fast", "target"),
        (
            (name, *race(figures, f"ours: {name}", f"release: {name}")[1:], TARGETS.get(name, ""))
            for name in sorted(raced, key=lambda name: name not in TARGETS)
        ),
    )
    if step := figures.get("vector step"):
        yield f"\nWith 4,096 games, the vector environment takes {duration(step)} a step."
    in_wasm = [name.removeprefix("wasm: ") for name in figures if name.startswith("wasm: ")]
    yield from table(
        (
            "work",
            "native",
            "the solver in Chromium",
            "times as long",
            "the engine in Node",
            "times as long",
        ),
        (
            (
                name,
                *race(figures, f"native: {name}", f"solver: {name}")[1:],
                *race(figures, f"native: {name}", f"wasm: {name}")[2:],
            )
            for name in in_wasm
        ),
    )
    if "web: solver start" in figures:
        sizes = [figures[f"web: {side} download"] for side in ("solver", "engine")]
        yield from table(
            ("in Chromium", "the solver", "the engine", "times as much"),
            [
                (
                    "download, gzipped",
                    *(f"{short(size / 1e3)} KB" for size in sizes),
                    short(sizes[1] / sizes[0]),
                ),
                (
                    "from `import` to the first hint",
                    *race(figures, "web: solver start", "web: engine start")[1:],
                ),
            ],
        )
    sides = [side for side in ("ours", "release") if f"web: {side} download" in figures]
    yield from table(
        ("the web game", *sides),
        (
            (label, *(f"{figures[f'web: {side} {key}'] / scale:.2f} {unit}" for side in sides))
            for key, label, scale, unit in VISIT
            if sides
        ),
    )
    heavy = [name.removeprefix("ours peak: ") for name in figures if name.startswith("ours peak: ")]
    yield from table(
        ("work", "time", "peak memory", "the release's time", "its peak memory"),
        ((name, *cost(figures, "ours", name), *cost(figures, "release", name)) for name in heavy),
    )
    unit = figures.get("release: classic solve")
    yield from table(
        ("work", "time", "in classic solves of the release"),
        (
            (name.removeprefix("level: "), duration(seconds), short(seconds / unit) if unit else "")
            for name, seconds in figures.items()
            if name.startswith("level: ")
        ),
    )
    yield from table(
        ("exploring TriPeaks", ""),
        ((name.replace("_", " "), short(value)) for name, value in named(figures, "exploring: ")),
    )
    yield from table(
        ("opening advice", "mean error", "worst error", "regret"),
        (
            (name, *(f"{figures[f'{key}: {name}']:.3f}" for key in ("error", "worst", "regret")))
            for name, _ in named(figures, "error: ")
        ),
    )
    skills, gaps = ("novice", "casual", "expert"), ("mirror", "again", "squares")
    yield from table(
        ("rules", *skills, "deals proved lost"),
        (
            (name, *(f"{figures[f'{skill}: {name}']:.1%}" for skill in skills), lost)
            for name, lost in named(figures, "lost: ")
        ),
    )
    yield from table(
        ("rules", "gap to the mirror image", "gap to another seed", "mean squared z"),
        (
            (name, *(f"{figures[f'{gap}: {name}']:.3f}" for gap in gaps))
            for name, _ in named(figures, "mirror: ")
        ),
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
    one_thread = figures.get("batch: solve_many, one thread")
    yield from table(
        ("classic deals 1 to 2,000", "per deal", "times one thread's speed"),
        (
            (name.removeprefix("batch: "), duration(seconds), f"{one_thread / seconds:.2f}")
            for name, seconds in figures.items()
            if name.startswith("batch: ") and one_thread
        ),
    )
    if solved := figures.get("12x5+2decks solved"):
        yield f"\nOf `12x5+2decks` deals 1 to 20, {solved} are solved within ten seconds each."
    alone = figures.get("survey: 1 worker")
    yield from table(
        ("classic survey", "deals a second", "times one worker"),
        (
            (name.removeprefix("survey: "), short(1 / seconds), f"{alone / seconds:.2f}")
            for name, seconds in figures.items()
            if name.startswith("survey: ") and alone
        ),
    )
