"""The versioned JSON envelope of saved games and rounds."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from golf.arguments import check_type, is_whole
from golf.decoding import UnreadableError, from_json, to_text
from golf.errors import GolfError, SaveError
from golf.formats.reading import parse
from golf.formats.writing import needs_card_lists
from golf.model.deals import Deal, deal
from golf.model.moves import Move
from golf.model.variants import Variant, definition_of, file_version_of

VERSIONS = {"game": 3, "round": 3}  # the newest of each

_NAMES_IN_1_0 = re.compile(
    r"classic|wrap|dead-king|putt|black-hole|all-in-a-row|tripeaks"
    r"|\d+x\d+(\+2decks)?(\+wrap)?(\+dead-king)?"
)

Saved = dict[str, Any]


def envelope(kind: str, version: int) -> Saved:
    return {"format": f"golf-{kind}", "version": version}


def version_for(dealt: Deal, moves: Iterable[Move] = ()) -> int:
    """A save has the oldest version that can hold it, so that earlier releases can open it."""
    has_added = any(move.added for move in moves)
    least = 2 if has_added or needs_card_lists(dealt.position) else 1
    return max(least, version_that_holds(dealt.variant))


def version_that_holds(variant: Variant) -> int:
    """The oldest version of saves and records that can hold a variant."""
    if file_version_of(variant) > 1:
        return 3
    return 1 if _NAMES_IN_1_0.fullmatch(variant.name) else 2


@contextmanager
def opened(text: str | bytes, kind: str) -> Iterator[Saved]:
    """A save's data. Whatever goes wrong while it is being read becomes a `SaveError`."""
    try:
        data = from_json(to_text(text))
    except UnreadableError as error:
        raise SaveError(f"The saved {kind} {error}.") from None
    if not isinstance(data, dict) or data.get("format") != f"golf-{kind}":
        raise SaveError(f"This is not a saved {kind}.")
    version = data.get("version")
    if not is_whole(version) or version < 1:
        raise SaveError(f"The saved {kind} is damaged: it has no format version.")
    if version > (newest := VERSIONS[kind]):
        raise SaveError(
            f"The saved {kind} has a newer format than version {newest}, which this release "
            "reads. Upgrade golf-solitaire to open it."
        )
    try:
        yield data
    except KeyError as error:
        raise SaveError(f"The saved {kind} is damaged: it has no {error}.") from None
    except GolfError as error:
        raise SaveError(f"The saved {kind} is damaged. {error}") from None


def save_deal(dealt: Deal) -> Saved:
    number = None if dealt.number is None else str(dealt.number)
    return {**_save_variant(dealt.variant), "number": number, "board": str(dealt)}


def retitled(text: str, variant: Variant) -> str:
    """One of our own saves, with the title and the slots' data that its variant has now."""
    data = json.loads(text)
    for saved in data.get("deals") or [data["deal"]]:
        saved.pop("title", None)
        saved.update(_save_variant(variant))
    return json.dumps(data | {"version": max(data["version"], version_that_holds(variant))})


def _save_variant(variant: Variant) -> Saved:
    if version_that_holds(variant) > 1:
        return {"variant": definition_of(variant)}
    return {"variant": variant.name, **({"title": variant.title} if variant.title else {})}


def restore_deal(saved: object) -> Deal:
    data = check_type("A deal", saved, dict)
    variant = Variant.named(data["variant"])
    variant = replace(variant, title=data["title"]) if "title" in data else variant
    board = parse(data["board"], variant)
    if data["number"] is None:
        return board
    numbered = deal(data["number"], variant)
    if numbered.position != board.position:
        raise SaveError(f"Its cards are not those of deal {numbered.number}.")
    return numbered
