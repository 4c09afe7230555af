"""Checks on the arguments that callers hand us."""

from collections.abc import Collection
from typing import TypeGuard, TypeVar

from golf.errors import ArgumentError, quoted

T = TypeVar("T")


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def is_duration(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < 1e15


def check_whole(name: str, value: object, least: int, most: int) -> int:
    if not (is_whole(value) and least <= value <= most):
        raise ArgumentError(
            f"{name} must be a whole number from {least} to {most}, not {quoted(value)}."
        )
    return value


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not (isinstance(value, str) and value in choices):
        raise ArgumentError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}.")


def check_type(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise ArgumentError(f"{name} must be a {kind.__name__}, not {quoted(value)}.")
    return value
