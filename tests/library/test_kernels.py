"""The vector kernels under emulation, and under compilers that this machine does not build with."""

import pytest
from building import HERE, STRICT, output

from support import ROOT

CORE = ROOT / "src" / "golfcore"


@pytest.mark.parametrize(
    ("compiler", "emulator", "path"),
    [
        ("aarch64-linux-gnu-gcc", ["qemu-aarch64"], "neon"),
        ("clang", ["qemu-x86_64", "-cpu", "Haswell"], "avx2"),
    ],
)
def test_a_vector_kernel_agrees_with_the_portable_one(compiler, emulator, path, tmp_path):
    flags = ["-std=c99", "-O2", "-ffp-contract=off", "-static", f"-I{CORE}", *STRICT]
    sources = [HERE / "compare_kernels.c", *CORE.rglob("*.c")]
    output(compiler, *flags, *sources, "-o", tmp_path / "compare")
    assert output(*emulator, tmp_path / "compare") == f"{path} agrees\n"
