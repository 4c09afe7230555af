"""Run by pack-wheel.js in Pyodide, for its bytecode: source.whl to compiled.whl.xz."""

import lzma
import py_compile
from pathlib import Path
from zipfile import ZipFile, ZipInfo

LEFT_OUT = ("golf/cli/", "golf/tui/", "golf/surveys/", "golf/gym/", "golf/__main__.py")


def bytecode(name: str, source: bytes) -> bytes:
    Path("module.py").write_bytes(source)
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", name, True, 2, timeless)
    return Path("module.pyc").read_bytes()


with ZipFile("source.whl") as source, ZipFile("compiled.whl", "w") as compiled:
    for name in source.namelist():
        if name.endswith((".py", ".so", "/WHEEL")) and not name.startswith(LEFT_OUT):
            data = source.read(name)
            if name.endswith(".py"):
                name, data = f"{name}c", bytecode(name, data)
            compiled.writestr(ZipInfo(name), data)
# Compressed whole, the wheel is half the size, since the compiled modules have much in common.
Path("compiled.whl.xz").write_bytes(lzma.compress(Path("compiled.whl").read_bytes()))
