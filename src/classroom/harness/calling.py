# module calling
"""Calls one of the pupil's functions many times, and says what came of it."""

from __future__ import annotations

import marshal
import sys
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, Callable, Iterable

from .limits import CapturedOutput, UsageMeter
from .values import MOST_ITEMS, Encoder

PAUSE_SECONDS = 0.25  # a batch of calls stops after this long, since its first result may already be wrong
FIRST_MARK = ord("0")
IMMUTABLE = {str, int}


def copies_of(values: tuple[Any, ...]) -> Iterable[object]:
    """Copies the values of one argument in a series of calls, no deeper than their types need."""
    first = values[0]  # the others have the same shape
    if type(first) in IMMUTABLE:
        return values
    if type(first) is list and first and type(first[0]) in IMMUTABLE:
        return list(map(list.copy, values))
    return list(marshal.loads(marshal.dumps(values)))


def key_of(result: Any) -> object:
    """A key that only equal results of the same types share. A large or an unusual result gets one of its own."""
    try:
        if type(result) is bool or (type(result) in (tuple, list) and len(result) <= 10):
            return marshal.dumps(result)
    except ValueError:
        pass
    return object()


class Batch:
    """Makes a series of calls, and keeps the earlier results if one of them raises.

    Thousands of calls give only a few different results. So each is encoded once, in `results`, and `order` has a
    character for each call: "0" for the first of `results`, and so on through Unicode.
    """

    def __init__(self, reads_output: bool) -> None:
        self._reads_output = reads_output  # if set, what a call prints replaces a result of None
        self.results: list[object] = []
        self.order: list[str] = []
        self.printed: dict[int, str] = {}  # by the number of the call
        self.remarks: dict[str, object] = {}

    def make_calls(self, function: Callable[..., object], calls: list[list[object]], meter: UsageMeter,
                   output: CapturedOutput, progress: memoryview) -> None:
        encoder, order = Encoder(), self.order
        marks: dict[object, str] = {}
        copies = list(zip(*map(copies_of, zip(*calls)))) or [()] * len(calls)
        pause = meter.clock + PAUSE_SECONDS
        for index, arguments in enumerate([tuple(call) for call in calls]):
            progress[0] = index
            meter.seconds = 0
            result = function(*arguments)
            if output.is_used and (printed := output.take()):
                self.printed[index] = printed
                result = printed if result is None and self._reads_output else result
            if arguments != copies[index] and "modified" not in self.remarks:
                self.remarks.update(modified=index, arguments=encoder.encode(arguments))
            key = result if type(result) is str or type(result) is int else key_of(result)
            if key not in marks:
                self.results.append(encoder.encode(result))
                marks[key] = chr(FIRST_MARK + len(marks))
                if encoder.items > MOST_ITEMS:
                    pause = -1
            order.append(marks[key])
            if meter.clock > pause:
                return


def last_line(function: Callable[..., object], arguments: list[object]) -> int:
    """Makes the call, and returns the number of the last line that the function ran, or 0."""
    line = 0

    def note_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal line
        if event == "line":
            line = frame.f_lineno or 0
        return note_line

    def follow(frame: FrameType, *_: object) -> Any:
        is_first_call = line == 0 and frame.f_code is getattr(function, "__code__", None)
        return note_line if is_first_call else None

    sys.settrace(follow)
    try:
        function(*arguments)
    finally:
        sys.settrace(None)
    return line


def names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def uses(function: object, helper: object, modules: list[ModuleType]) -> bool:
    """Whether the function's code names the helper, directly or through other functions."""
    reached = [function]
    for user in reached:
        code = getattr(getattr(user, "__wrapped__", user), "__code__", None)
        named = (vars(module).get(name) for module in modules for name in (names_in(code) if code else ()))
        reached += [one for one in named if callable(one) and not any(one is other for other in reached)]
    return any(one is helper for one in reached[1:])


def replace(function: object, replacement: object, modules: list[ModuleType]) -> None:
    for module in modules:
        vars(module).update({name: replacement for name, value in vars(module).items() if value is function})


def nested_lists(keys: list[list[int]], leaves: list[Any]) -> list[Any]:
    """Builds a table in which `lists[1][2][3][4]` is the leaf for the key [1, 2, 3, 4].

    Looking up in it is twice as quick as in a dictionary of tuples.
    """
    width = 1000  # far more than the keys need, so that a negative number finds None too
    lists: list[Any] = [None] * width
    for key, leaf in zip(keys, leaves):
        level = lists
        for number in key[:-1]:
            level[number] = level[number] or [None] * width
            level = level[number]
        level[key[-1]] = leaf
    return lists


def tabulate(function: Callable[..., object], values: list[list[int]], classes: bytes,
             modules: list[ModuleType]) -> None:
    """Replaces a function of two of `values`, which are lists of four numbers, by a table of its own results.

    `classes` has a byte for each pair, and the grader has checked that pairs with the same byte give the same result.
    """
    if not isinstance(function, FunctionType) or function.__code__.co_argcount != 2:
        return
    size = len(values)
    results: list[Any] = [None] * 256
    for byte in set(classes):
        row, column = divmod(classes.index(byte), size)
        results[byte] = function(list(values[row]), list(values[column]))
    are_lists = any(isinstance(result, list) for result in results)  # a caller may change a list, so each gets a copy
    rows = nested_lists(values, [classes[row * size:(row + 1) * size] for row in range(size)])
    columns = nested_lists(values, list(range(size)))

    def look_up(first: Any, second: Any) -> object:
        try:
            a, b, c, d = first
            e, f, g, h = second
            result = results[rows[a][b][c][d][columns[e][f][g][h]]]
        except (IndexError, TypeError, ValueError):
            return function(first, second)
        return [*result] if are_lists else result

    # The replacement takes the pupil's parameter names, so that keyword arguments still work. Accepting `*args,
    # **kwargs` instead would slow every call.
    names = function.__code__.co_varnames[:2] + look_up.__code__.co_varnames[2:]
    look_up.__code__ = look_up.__code__.replace(co_varnames=names)
    replace(function, look_up, modules)
