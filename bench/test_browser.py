"""The WebAssembly build beside the native one, and the web game's start. Build web/ first."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest

from racing import race

WEB = Path(__file__).parent.parent / "web"

pytestmark = pytest.mark.skipif(not (WEB / "site").exists(), reason="web/ has not been built")


@pytest.mark.parametrize("name", ["classic solve", "classic is_clearable", "opening advice"])
def test_in_node(name, figures):
    pythons = {"wasm": ["node", str(WEB / "bench" / "python.js")], "native": [sys.executable]}
    for side, seconds in race(name, pythons).items():
        figures[f"{side}: {name}"] = fmean(seconds)


def test_the_games_start(figures):
    measured = json.loads(subprocess.check_output(["node", WEB / "bench" / "start.js"]))
    figures.update({f"web: {name}": value for name, value in measured.items()})
    assert min(measured.values()) > 0
