import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
STRICT = ["-Wall", "-Wextra", "-Werror"]


def output(*command, **options):
    if not shutil.which(command[0]):
        pytest.skip(f"needs {command[0]}")
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-6000:]
    return result.stdout


def compile_c(compiler, source, files, target):
    """Any warning fails it."""
    output(*compiler, *STRICT, f"-I{source.parent}", *files, "-lm", "-o", target)
    return target
