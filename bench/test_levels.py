"""Variants with layouts of their own: solving them, their points, playtests and level packs."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean

import pytest
from click.testing import CliRunner

import golf
from golf.cli import main
from support import mirrored

LEVELS = Path(__file__).parent.parent / "tests" / "data" / "levels"
DEALS = 200
SKILLS = ("novice", "casual", "expert")
PLAYTESTED = {"classic": "classic", "tripeaks": "tripeaks"}
PLAYTESTED |= {"valley": golf.Variant.load(LEVELS / "valley.json")}


def deals_of(variant):
    return [golf.deal(number, variant) for number in range(1, DEALS + 1)]


@pytest.mark.parametrize("path", sorted(LEVELS.glob("*.json")), ids=lambda path: path.stem)
def test_solve(path, measure):
    deals = deals_of(golf.Variant.load(path))
    name, work = f"level: {path.stem} solve", lambda: list(map(golf.solve, deals))
    solutions = measure(name, work, items=DEALS, rounds=3)
    assert [best.clearable for best in solutions] == list(map(golf.is_clearable, deals))


def test_best_points(measure):
    deals, scoring = (
        deals_of("tripeaks"),
        golf.Scoring(first=100, step=200, peaks=(500, 1000, 5000)),
    )

    def work():
        return [golf.best_points(deal, scoring).points for deal in deals]

    points = measure("level: tripeaks best_points", work, items=DEALS, rounds=3, warm_up=False)
    assert points[:3] == [28100, 33500, 51500]


def test_level_pack(measure):
    command = ["levels", "--variant", str(LEVELS / "valley.json"), "--count", "100"]
    name, work = "level: a pack of 100 valley levels", lambda: CliRunner().invoke(main, command)
    result = measure(name, work, rounds=1, warm_up=False)
    assert len(golf.read_json(result.stdout)["levels"]) == 100


def test_a_campaign_beside_the_releases_pack(figures, release, tmp_path):
    """Ours is 200 levels over five layouts, in a saw-tooth. The release's is 100 valley levels."""
    layouts = sorted(LEVELS.glob("*.json"))
    layouts = [path for path in layouts if path.stem != "three-trees"]
    rows = [f"{layouts[at % 5]},{0.9 - 0.002 * at - 0.05 * (at % 7):.3f}\n" for at in range(200)]
    (plan := tmp_path / "plan.csv").write_text("variant,win_rate\n" + "".join(rows))
    commands = {
        "ours": [sys.executable, "-m", "golf", "levels", "--plan", plan],
        "release": [release, "-m", "golf", "levels", "--variant", LEVELS / "valley.json"],
    }
    commands["release"] += ["--count", "100"]
    for side in [*commands] * 3:
        name, started = f"{side}: 200 levels of a plan, against 100 of valley", time.perf_counter()
        pack = json.loads(subprocess.check_output(commands[side]))
        figures[name] = min(time.perf_counter() - started, figures.get(name, float("inf")))
        assert len(pack["levels"]) == (200 if side == "ours" else 100)


@pytest.mark.parametrize("name", PLAYTESTED)
def test_mirror_images(name, figures):
    deals = deals_of(PLAYTESTED[name])
    rates = [
        (golf.win_rate(deal), golf.win_rate(mirrored(deal)), golf.playtest(deal, games=400, seed=1))
        for deal in deals
    ]
    figures[f"mirror: {name}"] = fmean(abs(rate - other) for rate, other, _ in rates)
    figures[f"again: {name}"] = fmean(abs(rate - test.win_rate.mean) for rate, _, test in rates)
    # Each squared difference over its variance. If chance explains them, their mean is 1.
    squares = [
        (one - other) ** 2 / (2 * both * (1 - both) / 400)
        for one, other, _ in rates
        if 0 < (both := (one + other) / 2) < 1
    ]
    figures[f"squares: {name}"] = fmean(squares)
    assert fmean(squares) < 1 + 3 * (2 / len(squares)) ** 0.5


@pytest.mark.parametrize("name", PLAYTESTED)
def test_skills(name, figures):
    deals = deals_of(PLAYTESTED[name])
    lost = [deal for deal in deals if not golf.is_clearable(deal)]
    for skill in SKILLS:
        rates = {deal: golf.playtest(deal, games=400, skill=skill).win_rate.mean for deal in deals}
        figures[f"{skill}: {name}"] = fmean(rates.values())
        assert not any(rates[deal] for deal in lost)
    figures[f"lost: {name}"] = len(lost)
    assert figures[f"novice: {name}"] < figures[f"casual: {name}"] < figures[f"expert: {name}"]
