"""C programs that use the library hard, while the sanitizers watch."""

import pytest
from building import HERE, STRICT, compile_c, output

from support import ROOT

WATCHED = ["gcc", "-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


@pytest.fixture(scope="module")
def watched_library(source):
    output(*WATCHED, *STRICT, "-c", source, "-o", source.with_name("watched.o"))
    return source.with_name("watched.o")


def test_a_stopped_call_leaks_nothing_and_spoils_nothing(source, watched_library, tmp_path):
    program = compile_c(WATCHED, source, [HERE / "limits.c", watched_library], tmp_path / "limits")
    assert output(program, env={"ASAN_OPTIONS": "detect_leaks=1"}).splitlines() == [
        f"1000 calls were stopped by {limit}" for limit in ("memory", "work", "a callback")
    ]


def test_random_calls(source, watched_library, tmp_path):
    files = [HERE / "random_calls.c", ROOT / "fuzz" / "library.c", watched_library]
    assert output(compile_c(WATCHED, source, files, tmp_path / "calls")) == "3000 runs\n"


def test_eight_threads(source, tmp_path):
    compiler = ["gcc", "-O1", "-g", "-fsanitize=thread", "-pthread"]
    program = compile_c(compiler, source, [HERE / "threads.c", source], tmp_path / "threads")
    # ThreadSanitizer cannot start where a recent kernel has placed things at random.
    assert output("setarch", "--addr-no-randomize", program) == "8 threads agree\n"
