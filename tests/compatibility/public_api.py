"""The public surface, one fact to a line. Run this to add the new ones to public-api.txt."""

import dataclasses
import inspect
import re
from pathlib import Path

import golf
from golf.cli import main
from golf.engine.methods import Methods
from golf.formats.json_data import KEYS

MADE_BY_USERS = "Card Course Game Layout Limit Move Records Round Scoring Session Variant".split()  # noqa: SIM905


def signature(function):
    """Names, order and defaults. Annotations are left out, since no caller can break on them."""
    found = inspect.signature(function)
    bare = [part.replace(annotation=part.empty) for part in found.parameters.values()]
    return re.sub(
        r"self(, )?", "", str(found.replace(parameters=bare, return_annotation=found.empty))
    )


def members(prefix, kind):
    fields = (
        [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    )
    for name in sorted({*vars(kind), *fields}):
        member = getattr(kind, name, None)
        if not name.startswith("_"):
            yield f"{prefix}.{name}{signature(member) if inspect.isfunction(member) else ''}"


def facts():
    for name in golf.__all__:
        value = getattr(golf, name)
        if inspect.isclass(value) and issubclass(value, Exception):
            yield from (f"golf.{name} is a {base.__name__}" for base in value.__mro__[1:-2])
        elif inspect.isclass(value):
            yield f"golf.{name}{signature(value) if name in MADE_BY_USERS else ''}"
            yield from members(f"golf.{name}", value)
        else:
            yield f"golf.{name}{signature(value) if callable(value) else ''}"
    for group in ("VARIANTS", "PLAYERS", "FORMATS"):
        yield from (f"golf.{group} has {name}" for name in getattr(golf, group))
    for name, command in main.commands.items():
        yield f"golf {name}"
        yield from (f"golf {name} {part.opts[0]}" for part in command.params)
    for group in Methods.__mro__:
        yield from members("engine", group)
    yield from (f"{kind} has the key {key}" for kind, keys in KEYS.items() for key in keys.split())


if __name__ == "__main__":
    path = Path(__file__).parents[1] / "data" / "public-api.txt"
    pinned = dict.fromkeys([*path.read_text().splitlines(), *facts()])
    path.write_text("".join(f"{line}\n" for line in pinned))
