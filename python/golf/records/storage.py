"""A session's place in the records. Trouble there is reported, and never stops play."""

import json
import os
import time
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from golf.errors import GolfError, RecordsError, SaveError
from golf.formats.json_data import read_json
from golf.records.store import Records

VERSION = 1

T = TypeVar("T")
State = dict[str, Any]
Trouble = Literal["records", "set-aside", "no-winnable-deal"]


class Storage:
    """Named states in `Records.keep`. `warning` holds any trouble until it has been shown."""

    def __init__(self, records: Records | str | os.PathLike[str] | None) -> None:
        self.warning: tuple[Trouble, str] | None = None
        self._seen: dict[str, str | None] = {}  # by name, what this window last read or wrote
        try:
            self.records = records if isinstance(records, Records) else Records(records)
        except RecordsError as error:
            self.records = Records(":memory:")
            self.warning = "records", f"{error} Nothing will be saved."

    def use(self, action: Callable[[Records], T]) -> T | None:
        try:
            return action(self.records)
        except RecordsError as error:
            self.warning = "records", str(error)
            return None

    def has_changed(self, name: str) -> bool:
        return self._fetch(name) != self._seen.get(name)

    def put(self, name: str, state: State, *, unless_changed: bool = False) -> None:
        """`unless_changed` yields to another window that has written there since."""
        if unless_changed and self.has_changed(name):
            return
        text = self._seen[name] = json.dumps({"version": VERSION, **state})
        self.use(lambda records: records.keep(name, text))

    def take(self, name: str, read: Callable[[State], T]) -> T | None:
        """What `read` makes of a state. One that cannot be read is set aside, not lost."""
        text = self._seen[name] = self._fetch(name)
        if text is None:
            return None
        try:
            state = read_json(text)
            if state["version"] != VERSION:
                raise SaveError("It is from a newer release.")
            return read(state)
        except (GolfError, LookupError, TypeError, ValueError) as error:
            aside = f"{name}-unreadable-{time.time_ns()}"
            self.use(lambda records: records.keep(aside, text))
            self.warning = (
                "set-aside",
                f"What was kept could not be opened, and is set aside as {aside}: {error}",
            )
            return None

    def _fetch(self, name: str) -> str | None:
        return self.use(lambda records: records.kept(name)) or self._seen.get(name)
