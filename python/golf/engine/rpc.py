"""JSON-RPC 2.0: from a message to its reply."""

import inspect
import math
import traceback
from typing import Any

import golf
from golf.engine.base import NoSuchGameError
from golf.engine.methods import NAMES, Methods

MAX_LINE = 1_000_000

PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD = -32700, -32600, -32601
INVALID_PARAMS, INTERNAL_ERROR = -32602, -32603
_CODES: dict[type[golf.GolfError], int] = {
    golf.ArgumentError: INVALID_PARAMS,
    NoSuchGameError: INVALID_PARAMS,
    golf.IllegalMoveError: 1,
    golf.BoardError: 2,
    golf.SaveError: 3,
    golf.SearchLimitError: 4,
    golf.GolfError: 5,
}

Reply = dict[str, Any]


def answer(methods: Methods, line: bytes) -> Reply | list[Reply] | None:
    if len(line) > MAX_LINE:
        return _error(None, INVALID_REQUEST, "The request is over 1 MB.")
    if not line.strip():
        return None
    try:
        message = golf.read_json(line, whole=True)
    except golf.GolfError as error:
        return _error(None, PARSE_ERROR, str(error))
    if isinstance(message, list) and message:
        return [reply for request in message if (reply := _answer_one(methods, request))]
    return _answer_one(methods, message)


def _answer_one(methods: Methods, request: object) -> Reply | None:
    if not isinstance(request, dict):
        return _error(None, INVALID_REQUEST, "A request must be an object.")
    ident, name, params = request.get("id"), request.get("method"), request.get("params", {})
    if type(ident) not in (str, int, float, type(None)) or ident in (math.inf, -math.inf):
        return _error(None, INVALID_REQUEST, "An id must be text, a number or null.")
    if request.get("jsonrpc") != "2.0" or not isinstance(name, str):
        return _error(ident, INVALID_REQUEST, 'A request needs "jsonrpc": "2.0" and a method.')
    if not isinstance(params, dict | list):
        return _error(ident, INVALID_REQUEST, "params must be an object or an array.")
    reply = _call(methods, ident, name, params)
    return reply if "id" in request else None


def _call(methods: Methods, ident: object, name: str, params: dict[str, Any] | list[Any]) -> Reply:
    if name not in NAMES:
        return _error(ident, NO_SUCH_METHOD, f"There is no method {name[:40]!r}.")
    method = getattr(methods, name)
    args, named = (params, {}) if isinstance(params, list) else ([], params)
    try:
        inspect.signature(method).bind(*args, **named)
    except TypeError as error:
        return _error(ident, INVALID_PARAMS, f"{name}: {str(error)[:200]}.")
    try:
        return {"jsonrpc": "2.0", "id": ident, "result": golf.to_data(method(*args, **named))}
    except golf.GolfError as error:
        code = next(code for kind, code in _CODES.items() if isinstance(error, kind))
        reply = _error(ident, code, str(error))
        reason = getattr(error, "reason", None)
        reply["error"]["data"] = {"type": type(error).__name__, "reason": reason}
        if isinstance(error, golf.IllegalMoveError):
            reply["error"]["data"]["text"] = golf.describe(error, symbols=True)
        return reply
    except Exception as error:  # one failure must not end the other games
        traceback.print_exc()
        return _error(ident, INTERNAL_ERROR, f"Internal error: {type(error).__name__}.")


def _error(ident: object, code: int, message: str) -> Reply:
    return {"jsonrpc": "2.0", "id": ident, "error": {"code": code, "message": message}}
