# module values
"""Turns whatever the pupil's code returns or raises into JSON of a bounded size."""

from __future__ import annotations

import os
import re
import reprlib
import traceback
from typing import Any

from .limits import Stop
from .parsing import may_be_newer_syntax

MOST_ITEMS = 50_000  # the limit for one value; a list of all the codes of the classic game has 6481
MOST_CHARACTERS = 300
MOST_DEPTH = 6


class TooLarge(Exception):
    pass


class Encoder:
    """Encodes values for JSON. None, booleans, integers and strings stay as they are.

    Any other value becomes ["list", item…], ["tuple", item…], ["huge", text] or ["other", text].
    """

    def __init__(self) -> None:
        self.items = 0  # counted over all the values encoded so far
        self._most_items = 0

    def encode(self, value: object) -> object:
        self._most_items = self.items + MOST_ITEMS
        try:
            return self._encode(value, 0)
        except TooLarge:
            self.items += MOST_CHARACTERS
            return ["huge", summary(value)]

    def _encode(self, value: Any, depth: int) -> object:
        self.items += 1
        if self.items > self._most_items or depth > MOST_DEPTH:
            raise TooLarge
        if isinstance(value, (int, str)):
            if abs(value) >= 2**53 if isinstance(value, int) else len(value) > MOST_CHARACTERS:
                raise TooLarge
            return value
        if value is None:
            return None
        if isinstance(value, (list, tuple)):
            return ["list" if isinstance(value, list) else "tuple", *[self._encode(item, depth + 1) for item in value]]
        if isinstance(value, float) and value.is_integer():
            return self._encode(int(value), depth)
        if type(value).__module__ == "numpy" and getattr(value, "size", MOST_ITEMS) < MOST_ITEMS:
            return self._encode(value.tolist(), depth + 1)
        self.items += MOST_CHARACTERS
        return ["other", summary(value)]


def summary(value: object) -> str:
    try:
        return re.sub(r" at 0x[0-9a-f]+", "", SHORT.repr(value))[:MOST_CHARACTERS]
    except Exception:
        return f"<{type(value).__name__}>"


SHORT = reprlib.Repr()
SHORT.maxlevel = 2
SHORT.maxother = 100


def problem_of(error: BaseException, folder: str) -> dict[str, object]:
    """What went wrong, and at which line of the pupil's files in `folder`."""
    file, line = "", 0
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename.startswith(folder):
            file, line = frame.f_code.co_filename, number or 0
    kind, text, is_newer = "exception", "", False
    if isinstance(error, Stop):
        kind = error.kind
    elif isinstance(error, SystemExit):
        kind = "exit"
    elif isinstance(error, MemoryError):
        kind = "memory"
    elif isinstance(error, ModuleNotFoundError) and error.name:
        kind, text = "module", error.name
    elif isinstance(error, SyntaxError) and str(error.filename).startswith(folder):
        kind, text, file, line = "syntax", str(error.msg), str(error.filename), error.lineno or 0
        is_newer = may_be_newer_syntax(error)
    else:
        text = traceback.format_exception_only(type(error), error)[-1].strip().replace(folder + os.sep, "")
    return {"kind": kind, "text": text[:MOST_CHARACTERS], "file": file[len(folder) + 1:], "line": line,
            "newer": is_newer}
