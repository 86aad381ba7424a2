# module playing
"""Runs a pupil's game with lines that the grader types, and says what it printed and what its variables held.

game/stage.cpp is the other side.
"""

from __future__ import annotations

import ast
import re
import sys
import traceback
from enum import Enum
from functools import lru_cache
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, Callable, Iterable, Iterator

from .limits import Stop, UsageMeter
from .loading import Loader, compile_statement, execute, one_by_one, read_module
from .reading import CELL_MARK, read_source
from .replaying import Run
from .scanning import definitions, fold
from .surveying import survey
from .values import Encoder

MOST_PRINTED = 50_000  # a game that prints more characters between two typed lines is in an endless loop
MOST_KEPT = 8000
SHORTEST_ROW, LONGEST_ROW = 3, 26
ROWLESS = {int, bool, float, type, type(None), FunctionType, BuiltinFunctionType, MethodType, ModuleType}
TOP_LEVEL_ANSWER = "4"  # it serves as a name, and as a number of colours


@lru_cache(maxsize=None)
def statements_of(path: str) -> list[tuple[ast.stmt, CodeType, list[str]]]:
    """Each top-level statement of a file, with its code and the names of the functions that it defines."""
    return [(statement, compile_statement(statement, path), list(definitions(ast.Module([statement], []))))
            for statement in one_by_one(read_module(path).tree.body)]


def rows_in(name: str, value: Any, depth: int) -> Iterator[tuple[str, list[str]]]:
    """The short rows of words, letters or numbers that a variable holds. One of them may be a code or a palette."""
    kind = type(value)
    if kind is str:
        if SHORTEST_ROW <= len(value) <= LONGEST_ROW:
            yield name, list(value)
    elif kind in (list, tuple):
        if SHORTEST_ROW <= len(value) <= LONGEST_ROW and all(isinstance(item, (str, int, Enum)) for item in value):
            yield name, [(item.name if isinstance(item, Enum) else str(item))[:30] for item in value]
    elif kind is dict and depth and len(value) <= LONGEST_ROW:
        yield from rows_in(name + ".keys", list(value), 0)
        yield from rows_in(name + ".values", list(value.values()), 0)
        for key, item in value.items():
            yield from rows_in(f"{name}.{key}", item, depth - 1) if type(item) is not str else ()
    elif kind.__module__ == "__main__" or hasattr(sys.modules.get(kind.__module__), "__pupil__"):
        for key, item in getattr(value, "__dict__", {}).items() if depth else ():
            yield from rows_in(f"{kind.__name__}.{key}", item, depth - 1)


def callers() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame:
        yield frame
        frame = frame.f_back


class PlayedRun(Run):
    def __init__(self, folder: str, meter: UsageMeter, request: Any, endless: set[tuple[str, int]]) -> None:
        super().__init__(folder, meter, request["run_seed"], MOST_PRINTED)
        self._request = request
        self._endless = endless
        self._lines: list[str] = request["lines"][::-1]
        self._is_loading = "function" in request  # the top level only prepares the call of that function
        self._top_level_answers: list[str] = []
        self._answered: set[str] = set()  # the asides that were answered since the last typed line
        self._modules: list[ModuleType] = []
        self._functions: dict[str, Callable[..., object]] = {}
        self._rows: dict[str, list[str]] = {}
        self._changed: dict[str, list[str]] = {}
        self._is_over = False
        self.before = ""
        self.steps: list[dict[str, object]] = []
        self.called: set[str] = set()
        self.result: object = None

    def execute(self, module: ModuleType, path: str) -> None:
        self._modules.append(module)
        space = vars(module)
        space["__pupil__"] = True
        for statement, code, names in statements_of(path):
            if self._is_loading:
                self._load_statement(statement, code, space)
            else:
                self._play_statement(code, space)
            for name in names:
                if callable(space.get(name)):
                    space[name] = self._functions[fold(name)] = self._watched(fold(name), space[name])

    def call_function(self, _: ModuleType) -> None:
        if self._is_loading:
            self._is_loading = False
            self.called.clear()
            self._noting_the_end(lambda: setattr(
                self, "result", self._functions[fold(self._request["function"])](*self._request["arguments"])))

    def read_line(self, prompt: str) -> str:
        if self._is_loading and self._top_level_answers:
            return self._top_level_answers.pop()
        if self._is_loading or self._is_over:
            raise Stop("input")
        frames = self._own(callers())
        step = self._add_step(frames)
        lines = dict.fromkeys(f"{frame.f_code.co_filename[len(self.folder):]}:{frame.f_lineno}" for frame in frames)
        place = " ".join(lines) or "?"
        site = place + " " + re.sub(r"[\d\s]", "", prompt)[-100:]
        step.update(place=place, site=site)
        if site in self._request["asides"] and site not in self._answered:
            self._answered.add(site)
            step.update(typed=self._request["asides"][site], aside=True)
        elif self._lines:
            self._answered.clear()
            step["typed"] = self._lines.pop()
        else:
            self._is_over = True
            raise Stop("input")
        return str(step["typed"])

    def finish(self, frames: Iterable[FrameType] = ()) -> None:
        if not self._is_over:
            self._is_over = True
            self._add_step(self._own(frames))

    def _own(self, frames: Iterable[FrameType]) -> list[FrameType]:
        return [frame for frame in frames if frame.f_code.co_filename.startswith(self.folder)]

    def _load_statement(self, statement: ast.stmt, code: CodeType, space: dict[str, Any]) -> None:
        """Runs a statement unless it plays or fails. It may ask one thing, such as a name, to keep it in a variable."""
        self._top_level_answers = [TOP_LEVEL_ANSWER] if isinstance(statement, ast.Assign) else []
        try:
            if (code.co_filename, statement.lineno) not in self._endless:
                execute(code, space)
            self.before = (self.before + self.screen.take())[-MOST_KEPT:]
        except BaseException:
            self.screen.take()
        self.meter.seconds = 0

    def _play_statement(self, code: CodeType, space: dict[str, Any]) -> None:
        try:
            execute(code, space)
        except Exception as error:
            # In a notebook, a cell that fails does not keep anyone from running the game's cell.
            if self.steps or not read_source(code.co_filename).startswith(CELL_MARK):
                self._finish_with(error)
                raise

    def _noting_the_end(self, action: Callable[[], None]) -> None:
        try:
            action()
        except Exception as error:
            self._finish_with(error)
            raise

    def _finish_with(self, error: Exception) -> None:
        self.finish(reversed([frame for frame, _ in traceback.walk_tb(error.__traceback__)]))

    def _watched(self, name: str, function: Callable[..., object]) -> Callable[..., object]:
        """Wraps a function that the grader watches or replaces. A secret may be drawn, and never be in a variable."""
        if name not in self._request["watched"]:
            return function
        if name in self._request["replaced"]:
            function = eval(self._request["replaced"][name], {})

        def watched(*arguments: object, **named: object) -> object:
            self.called.add(name)
            result = function(*arguments, **named)
            self._note(name + "()", result)
            return result

        watched.__doc__ = function.__doc__
        return watched

    def _note(self, variable: str, value: object) -> None:
        for name, row in rows_in(variable, value, 2):
            if self._rows.get(name) != row:
                self._rows[name] = self._changed[name] = row

    def _add_step(self, frames: list[FrameType]) -> dict[str, object]:
        spaces = [(module.__name__, vars(module)) for module in self._modules]
        # A game that calls itself has a frame for each turn, and the latest one counts.
        spaces += {frame.f_code.co_name: frame.f_locals for frame in frames[::-1]
                   if frame.f_code.co_name != "<module>"}.items()
        for owner, space in spaces:
            numbered: dict[str, list[object]] = {}  # a code may be held in c1, c2, c3 and c4
            for name, value in list(space.items()):
                if name[-1].isdigit():
                    numbered.setdefault(f"{owner}.{name[:-1]}#", []).append(value)
                if type(value) not in ROWLESS and name[:2] != "__":
                    self._note(f"{owner}.{name}", value)
            for name, value in numbered.items():
                self._note(name, value)
        text = self.screen.take()
        self.steps.append({"printed": text[:MOST_KEPT // 2] + text[MOST_KEPT // 2:][-MOST_KEPT // 2:],
                           "rows": list(self._changed.items())})
        self._changed = {}
        return self.steps[-1]


class Player:
    def __init__(self, folder: str, meter: UsageMeter, loader: Loader) -> None:
        self._folder = folder
        self._meter = meter
        self._loader = loader

    def answer(self, path: str, request: Any) -> dict[str, object]:
        if request["do"] == "survey":
            return {"run": survey([str(module.__file__) for module in self._loader.modules], request["scorers"])}
        for module in self._loader.modules[1:]:  # a run imports the pupil's other files afresh
            sys.modules.pop(module.__name__, None)
        run = PlayedRun(self._folder, self._meter, request, self._loader.endless)
        start = self._meter.now()
        problem = run.start(path, run.call_function)
        run.finish()
        return {"run": {"before": run.before, "steps": run.steps, "called": sorted(run.called)},
                "results": [Encoder().encode(run.result)], "notes": [problem] if problem else [],
                "seconds": self._meter.now() - start}
