"""Times one workload in several Pythons, which take turns so that all meet the same noise."""

import json
import subprocess
from contextlib import ExitStack
from itertools import product

import workloads

PASSES, STRETCHES = 3, 10


def race(name: str, pythons: dict[str, list[str]]) -> dict[str, list[float]]:
    """By side, each item's best time, so that a stall is not taken for a slow deal."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    passes = {side: [[] for _ in range(PASSES)] for side in pythons}
    with ExitStack() as running:
        processes = [
            running.enter_context(subprocess.Popen([*python, workloads.__file__], **pipes))
            for python in pythons.values()
        ]
        for turn, stretch in product(range(PASSES), range(STRETCHES)):
            checksums = set()
            for process, times in zip(processes, passes.values(), strict=True):
                print(json.dumps([name, stretch, STRETCHES]), file=process.stdin)
                result = json.loads(process.stdout.readline())
                times[turn] += result["seconds"]
                checksums.add(result["checksum"])
            assert len(checksums) == 1, "the sides' answers differ"
    return {side: list(map(min, *times)) for side, times in passes.items()}
