# module playing
from __future__ import annotations

from typing import Any

from .limits import UsageMeter
from .loading import Loader


class Player:
    def __init__(self, folder: str, meter: UsageMeter, loader: Loader) -> None:
        pass

    def answer(self, path: str, request: Any) -> dict[str, object]:
        return {}
