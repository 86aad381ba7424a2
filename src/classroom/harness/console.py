# module console
"""Runs a pupil's program for the pupil to play."""

from __future__ import annotations

from typing import Any

from .limits import UsageMeter


class Console:
    def __init__(self, folder: str, meter: UsageMeter) -> None:
        pass

    def answer(self, path: str, request: Any) -> dict[str, object]:
        return {}
