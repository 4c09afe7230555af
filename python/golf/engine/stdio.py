"""Serves the protocol on a pair of streams, one message to a line."""

import json
import queue
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

import golf
from golf.engine.methods import Methods
from golf.engine.rpc import MAX_LINE, answer

_MOST_AHEAD = 256  # lines


def serve(requests: IO[bytes], replies: IO[bytes], records_path: str | None = None) -> None:
    """Answers requests in order, until the input closes."""
    methods = Methods(records_path)
    for line, cancelled in _read_ahead(requests):
        methods.cancelled = cancelled
        if reply := answer(methods, line):
            replies.write(json.dumps(reply).encode() + b"\n")
            replies.flush()


def _read_ahead(stream: IO[bytes]) -> Iterator[tuple[bytes, threading.Event]]:
    """Each line, with the event that a later `cancel` sets. A thread reads on during a search."""
    ahead: queue.Queue[tuple[bytes, threading.Event] | Exception | None] = queue.Queue(_MOST_AHEAD)

    def read() -> None:
        cancelled = threading.Event()
        try:
            for line in _lines(stream):
                if _has_cancel(line):
                    cancelled.set()
                    cancelled = threading.Event()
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


def _has_cancel(line: bytes) -> bool:
    with suppress(golf.GolfError):
        message = golf.read_json(line) if b"cancel" in line or b"\\" in line else None
        requests = message if isinstance(message, list) else [message]
        return any(isinstance(one, dict) and one.get("method") == "cancel" for one in requests)
    return False


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Lines, of which an oversized one is cut short so that it never fills memory."""
    while line := stream.readline(MAX_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE)
        yield line
