"""Run by bundle-solver.js in Pyodide: the built-in variants, as the solver takes them."""

import json
from pathlib import Path

import golf

NAMES = [*golf.VARIANTS, "easy"]  # the last is another name for wrap


def with_covers(variant: golf.Variant) -> dict[str, object]:
    rules = json.loads(variant.to_json())
    if variant.layout:
        del rules["slots"]
        rules["covered_by"] = variant.layout.covered_by
    return rules


variants = {name: with_covers(golf.Variant.named(name)) for name in NAMES}
Path("variants.json").write_text(json.dumps(variants), encoding="utf-8")
