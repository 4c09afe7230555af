"""What the commands that draw a plot share."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from golf.cli import common, outputs

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GREEN, GREY = "#1d6b45", "#9aa0a6"


def check(path: Path) -> None:
    """Finds out before the work, not after it, that the plot cannot be drawn."""
    common.require_extra("plot", "matplotlib", "--plot")
    from matplotlib.backend_bases import FigureCanvasBase

    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise common.BadInput(f"Cannot draw {path}: end its name in .png, .svg or .pdf.")


@contextmanager
def drawing(path: Path, title: str) -> Iterator[Axes]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.set_title(title, parse_math=False)  # a variant's title may have dollar signs in it
    yield axes
    figure.savefig(picture := io.BytesIO(), format=path.suffix[1:].lower(), dpi=150)
    outputs.write(path, picture.getvalue())
