"""The options, input and error handling that the commands share."""

import functools
import importlib.util
import io
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import golf

_MOST_INPUT = 1 << 20  # a little over what the readers accept, so that they give the error


class BadInput(click.ClickException):
    exit_code = 2


class NoAnswer(click.ClickException):
    exit_code = 3


class Interrupted(click.ClickException):
    exit_code = 130


class Commands(click.Group):
    """Turns our errors into one message and an exit status."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except golf.SearchLimitError as error:
            flag = "--max-seconds" if error.reason == "seconds" else "--max-memory"
            raise NoAnswer(f"{error} See {flag}.") from None
        except golf.GolfError as error:
            raise BadInput(str(error)) from None
        except KeyboardInterrupt:
            raise Interrupted("Interrupted.") from None
        except BrokenPipeError:
            raise  # click ends quietly on it
        except OSError as error:
            raise BadInput(str(error)) from None


class Size(click.ParamType[int]):
    name = "size"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        size = re.fullmatch(r"(\d{1,12}(?:\.\d{1,9})?) *(?:([kmg])i?b?|(b))?", str(value).lower())
        if not size:
            self.fail(f"{value!r} is not a size such as 512 (MiB), 512M or 2G.", param, ctx)
        return int(float(size[1]) * (1 << 10 * "bkmg".index(size[2] or size[3] or "m")))


# So that "-5" is refused as a deal number, and not as an unknown option.
TAKES_NUMBER = {"ignore_unknown_options": True}

VARIANT_HELP = f"{', '.join(golf.VARIANTS)}, or a house variant like 9x7+2decks+wrap."

variant_option = click.option(
    "--variant", default="classic", show_default=True, metavar="NAME", help=VARIANT_HELP
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def limit_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --max-seconds and --max-memory, and hands them to the command as `limit`."""

    @click.option("--max-seconds", type=float, metavar="S", help="Give up a search after so long.")
    @click.option(
        "--max-memory", type=Size(), default="1G", show_default=True, help="Memory for a search."
    )
    @functools.wraps(command)
    def with_limit(max_seconds: float | None, max_memory: int, **options: object) -> None:
        command(limit=golf.Limit(seconds=max_seconds, memory=max_memory), **options)

    return with_limit


def is_number(source: str) -> bool:
    """Whether BOARD is meant as a deal number, good or bad. Digits always are."""
    looks_numeric = re.fullmatch(r"[-+]?[\d.,]*\d([e^]\d+)?", source, re.IGNORECASE)
    return source.isdigit() or bool(looks_numeric and not Path(source).exists())


def read_source(source: str) -> bytes:
    try:
        with click.open_file(source, "rb") as file:
            return bytes(file.read(_MOST_INPUT))
    except OSError as error:
        if source.startswith("--"):
            raise click.NoSuchOption(source) from None
        raise BadInput(f"Cannot read {source}: {error.strerror}.") from None


def read_board(source: str, variant: str) -> golf.Deal:
    if is_number(source):
        return golf.deal(source, variant)
    return golf.parse(read_source(source), variant)


def print_json(data: object) -> None:
    click.echo(json.dumps(data))


def require_extra(extra: str, module: str, feature: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise BadInput(
            f'{feature} needs {module}. Install it with: pip install "golf-solitaire[{extra}]" '
            f'(or, in a checkout, pip install ".[{extra}]")'
        )
