"""The C library's tests. They compile it many times, so they run only when this folder is named."""

import sys

import pytest
from building import compile_c, output
from calling import Solver

from support import ROOT


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """golf.c, with golf.h beside it."""
    folder = tmp_path_factory.mktemp("c")
    output(sys.executable, ROOT / "scripts" / "build-c", folder)
    return folder / "golf.c"


@pytest.fixture(scope="session")
def shared_library(source):
    """`--no-undefined` shows that it needs nothing of Python's."""
    flags = ["-O2", "-shared", "-fPIC", "-Wl,--no-undefined"]
    return compile_c(["gcc", *flags], source, [source], source.with_name("libgolf.so"))


@pytest.fixture
def solver(shared_library):
    with Solver(shared_library) as opened:
        yield opened
