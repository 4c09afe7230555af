"""Memory, and surveys on two cores."""

import subprocess
import sys

import pytest

import golf

SURVEYED = 100_000  # enough that starting the workers hardly counts
WORK = {
    "1,000 small solves": "for n in range(1, 1001): golf.solve(golf.deal(n, '4x4'))",
    "1,000,000 small solves": "for n in range(1, 10**6 + 1): golf.solve(golf.deal(n, '4x4'))",
    "survey of 10,000 deals": "golf.survey(range(1, 10_001), workers=2).finish()",
    "survey of 100,000 deals": "golf.survey(range(1, 100_001), workers=2).finish()",
}


def peak_bytes(code):
    report = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return 1024 * int(subprocess.check_output([sys.executable, "-c", f"{code}\n{report}"]))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("work", WORK)
def test_peak_memory(work, figures):
    figures[f"memory: {work}"] = peak_bytes(f"import golf\n{WORK[work]}") - peak_bytes("")
    assert figures[f"memory: {work}"] > 0


@pytest.mark.parametrize(("name", "workers"), [("1 worker", 1), ("2 workers", 2)])
def test_survey(name, workers, measure):
    def survey():
        return golf.survey(range(1, SURVEYED + 1), workers=workers).finish()

    summary = measure(f"survey: {name}", survey, items=SURVEYED, rounds=3, warm_up=False)
    assert summary.deals == SURVEYED
