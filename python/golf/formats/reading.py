"""Reads a board in any format, telling them apart by content."""

import os
import re

from golf.checks import check_path
from golf.deals import Deal
from golf.errors import BoardError
from golf.formats.decoding import MAX_INPUT, UnreadableError, from_json, to_text
from golf.formats.solvitaire import read_solvitaire
from golf.formats.text import read_text
from golf.variants import Variant

_FENCE = re.compile(r"^```[a-z]*", re.MULTILINE)  # round a board pasted from Markdown
_COMMENT_LINE = re.compile(r"^[ \t]*+(?:#|//)[^\r\n]*", re.MULTILINE)
_JSON = re.compile(r'\s*+(\{|\[\s*+[][{"])')


def parse(text: str | bytes, variant: str | Variant = "classic") -> Deal:
    """The deal, or game in progress, that a board describes."""
    variant = Variant.named(variant)
    try:
        text = _FENCE.sub("#", to_text(text))
        uncommented = _COMMENT_LINE.sub("", text)
        if _JSON.match(uncommented):
            return Deal(position=read_solvitaire(from_json(uncommented), variant))
    except UnreadableError as error:
        raise BoardError(f"The board {error}.") from None
    return Deal(position=read_text(text, variant))


def load(path: str | os.PathLike[str], variant: str | Variant = "classic") -> Deal:
    """As `parse`, from a file."""
    try:
        with check_path("path", path).open("rb") as file:
            data = file.read(MAX_INPUT + 1)
    except OSError as error:
        raise BoardError(f"Cannot read {os.fspath(path)}: {error.strerror}.") from error
    return parse(data, variant)
