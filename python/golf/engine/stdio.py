"""Serves the protocol on a pair of streams, one message to a line."""

import json
import queue
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from golf.engine.methods import Methods
from golf.engine.rpc import MAX_LINE, answer, has_cancel

_MOST_AHEAD = 64 << 20  # bytes of memory, or about 250,000 ordinary requests
_BYTES_PER_ITEM = 200  # beside its line


@dataclass(slots=True)
class _Flag:
    """Far smaller than an event, which matters when many `cancel` requests wait."""

    is_raised: bool = False

    def is_set(self) -> bool:
        return self.is_raised


_Item = tuple[bytes, _Flag] | Exception | None


class _Backlog(queue.Queue[_Item]):
    """Its size is in bytes, so that many short requests never keep a `cancel` from being read."""

    _bytes = 0

    def _put(self, item: _Item) -> None:
        self.queue.append(item)
        self._bytes += _size_of(item)

    def _get(self) -> _Item:
        item: _Item = self.queue.popleft()
        self._bytes -= _size_of(item)
        return item

    def _qsize(self) -> int:
        return self._bytes


def _size_of(item: _Item) -> int:
    return _BYTES_PER_ITEM + (len(item[0]) if isinstance(item, tuple) else 0)


def serve(requests: IO[bytes], replies: IO[bytes], records_path: str | None = None) -> None:
    """Answers requests in order, until the input closes."""
    methods = Methods(records_path)
    for line, cancelled in _read_ahead(requests):
        methods.cancelled = cancelled
        if reply := answer(methods, line):
            replies.write(json.dumps(reply).encode() + b"\n")
            replies.flush()


def _read_ahead(stream: IO[bytes]) -> Iterator[tuple[bytes, _Flag]]:
    """Each line, with the flag that a later `cancel` sets. A thread reads on during a search."""
    ahead = _Backlog(_MOST_AHEAD)

    def read() -> None:
        cancelled = _Flag()
        try:
            for line in _lines(stream):
                if has_cancel(line):
                    cancelled.is_raised = True
                    cancelled = _Flag()
                ahead.put((line, cancelled))
            ahead.put(None)
        except Exception as error:
            ahead.put(error)

    threading.Thread(target=read, daemon=True).start()
    while True:
        try:
            item = ahead.get(timeout=0.5)  # Windows lets no Ctrl-C through an endless wait
        except queue.Empty:
            continue
        if isinstance(item, Exception):
            raise item
        if item is None:
            return
        yield item


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Lines, of which an oversized one is cut short so that it never fills memory."""
    while line := stream.readline(MAX_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE)
        yield line
