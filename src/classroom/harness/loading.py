# module loading
"""Runs a pupil's file one top-level statement at a time, so that a game loop or an error spoils only itself."""

from __future__ import annotations

import __future__
import ast
import builtins
import importlib
import os
import re
import sys
from functools import lru_cache
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any, Callable, Iterator

from .limits import CapturedOutput, Stop, UsageMeter
from .parsing import Parsed, parse
from .scanning import FUNCTIONS, assigned_names, definitions, fold, is_main_guard, statements_within
from .values import problem_of

MOST_NOTES = 10
STOP_NAME = "__mastermind_stop__"
# Pupils who import these mean the standard modules, so a file of theirs called random.py must not hide one.
USUAL_MODULES = {"collections", "copy", "functools", "itertools", "math", "os", "random", "re", "string", "sys", "time"}


def let_stop_through(tree: ast.Module) -> None:
    """Gives every `try` a first clause that re-raises Stop. Otherwise `except:` around `input()` would loop for ever.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            node.handlers.insert(0, ast.ExceptHandler(ast.Name(STOP_NAME, ast.Load()), None, [ast.Raise()]))
    ast.fix_missing_locations(tree)


@lru_cache(maxsize=None)
def read_module(path: str) -> Parsed:
    """Parses a file that is to be run. Every caller gets the same tree."""
    parsed = parse(path)
    let_stop_through(parsed.tree)
    return parsed


def compile_statement(statement: ast.stmt, path: str) -> CodeType:
    # Annotations are left unevaluated: they may come from a newer Python, or from a missing module.
    flags = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    code: CodeType = compile(ast.Module([statement], []), path, "exec", flags)
    return code


def one_by_one(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Splits `import pygame, random` into two statements, so that the second runs even if the first fails."""
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), statement) for alias in statement.names)
        else:
            yield statement


def names_read_by_functions(tree: ast.Module) -> set[str]:
    functions = (node for node in ast.walk(tree) if isinstance(node, (*FUNCTIONS, ast.Lambda, ast.ClassDef)))
    return {node.id for function in functions for node in ast.walk(function)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}


def bound_names(tree: ast.AST) -> set[str]:
    """The names that this code may define, with `*` for a `from … import *`."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            names.add(node.name)
    return names


def global_names(tree: ast.AST) -> set[str]:
    return {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}


def names_set_by(statement: ast.stmt, shared: dict[str, set[str]]) -> set[str]:
    """The names that a statement assigns. For a call such as `init()`, they are the function's global names."""
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return shared.get(getattr(statement.value.func, "id", ""), set())
    return set(assigned_names(statement))


def execute(code: CodeType, space: dict[str, Any]) -> None:
    """Runs a statement. In a notebook it may `await`, and if it really has to wait, it is skipped as `input()` is."""
    coroutine = eval(code, space)
    if coroutine is None:
        return
    try:
        coroutine.send(None)
    except StopIteration:
        return
    except RuntimeError:  # there is no event loop
        pass
    raise Stop("input")


class Loader:
    def __init__(self, folder: str, meter: UsageMeter, output: CapturedOutput) -> None:
        self.notes: list[dict[str, object]] = []  # the problem of each statement that was cut short
        self.modules: list[ModuleType] = []
        self.typed: set[str] = set()  # names that skipped statements would have read from the keyboard
        self.endless: set[tuple[str, int]] = set()  # the file and line of each statement that ran into a limit
        self._functions: dict[str, dict[str, Callable[..., object]]] = {}  # by module, then by folded name
        self._skipped: set[str] = set()  # names that skipped statements may have set
        self._unset: set[str] = set()  # names that skipped statements or the main program may set
        self._main: list[ast.stmt] = []
        self._folder = folder
        self._meter = meter
        self._output = output
        setattr(builtins, STOP_NAME, Stop)
        vars(builtins).update(display=print, _="")  # a notebook has these without an import
        sys.path_hooks.insert(0, self._finder)

    def load(self, path: str) -> None:
        """Runs the file's top level. As under `python3`, its folder comes first on the path, whatever is imported
        already.
        """
        for file in os.listdir(self._folder):
            name, extension = os.path.splitext(file)
            if name in USUAL_MODULES:
                importlib.import_module(name)
            elif extension == ".py" and file != os.path.basename(path) and name.isalnum():
                sys.modules.pop(name, None)
        sys.path.insert(0, self._folder)
        module = sys.modules["__pupil__"] = ModuleType("__pupil__")
        module.__file__ = path
        self._run_module(module, path)

    def run_main(self) -> list[dict[str, object]]:
        """Runs what stands under `if __name__ == "__main__":`, and gives the error that ends it, if any."""
        module, known = self.modules[0], len(self.notes)
        module.__name__ = "__main__"
        for statement in self._main:
            self._run_statement(statement, str(module.__file__), vars(module))
        return [note for note in self.notes[known:] if note["kind"] in ("exception", "module")]

    def function(self, name: str) -> Callable[..., object] | None:
        """Finds a function in the pupil's file, or else in a file that it imports."""
        return next((found[fold(name)] for found in self._functions.values() if fold(name) in found), None)

    def lacks_typed_name(self, error_text: str) -> str:
        """The name that a NameError is about, if it would have been read from the keyboard. Otherwise ""."""
        return next((name for name in self.typed if error_text.startswith(f"NameError: name '{name}'")), "")

    def lacks_unset_name(self, error_text: str) -> bool:
        return any(error_text.startswith(f"NameError: name '{name}'") for name in self._unset)

    def _finder(self, path: str) -> FileFinder:
        """An import hook, which has the pupil's other files run one statement at a time too."""
        if not path.startswith(self._folder):
            raise ImportError
        run_module = self._run_module

        class StatementLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                run_module(module, str(self.path))

        return FileFinder(path, (StatementLoader, [".py"]))

    def _run_module(self, module: ModuleType, path: str) -> None:
        tree, errors, unread, _ = read_module(path)
        for error in errors[0 if self.modules else 1:]:  # the scan has reported the main file's first error
            self._note(problem_of(error, self._folder))
        self._skipped.update(re.findall(r"\w+", " ".join(unread)))
        if not self.modules:
            self._main = list(filter(is_main_guard, tree.body))
        self.modules.append(module)
        functions = self._functions[module.__name__] = {}
        defined = definitions(tree)
        shared = {node.name: global_names(node) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        space = vars(module)

        def run(statement: ast.stmt) -> bool:
            finished = self._would_spoil(statement, space) or self._run_statement(statement, path, space)
            if not finished:  # the statement may have been about to call a function that sets a global name
                self._skipped |= bound_names(statement) | global_names(tree)
            # Each function is remembered as soon as it is defined, since a game loop may later write `gagnant = False`.
            for part in statements_within(ast.Module([statement], [])):
                for name in assigned_names(part):
                    if name in defined and callable(space.get(name)):
                        functions[fold(name)] = space[name]
            return finished

        unfinished = [statement for statement in one_by_one(tree.body)
                      if not run(statement) or is_main_guard(statement)]
        # The functions may need names that the main program would have set, so the assignments and imports inside the
        # blocks that did not run are run by themselves.
        needed = names_read_by_functions(tree) | set(defined)
        known = len(self.notes)
        for block in unfinished:
            for statement in one_by_one(list(statements_within(ast.Module([block], [])))[1:]):
                is_needed = any(name in needed and name not in space for name in names_set_by(statement, shared))
                if is_needed or isinstance(statement, (ast.Import, ast.ImportFrom)):
                    run(statement)
        self._unset.update(*map(bound_names, unfinished), global_names(tree) if unfinished else ())
        # A statement that runs outside its block may fail through no fault of the pupil's, so that is not reported.
        self.notes[known:] = [note for note in self.notes[known:] if note["kind"] != "exception"]

    def _would_spoil(self, statement: ast.stmt, space: dict[str, Any]) -> bool:
        """Whether a statement would replace default values by ones that depend on a skipped question."""
        if not isinstance(statement, ast.Assign) or not any(name in space for name in assigned_names(statement)):
            return False
        return any(isinstance(node, ast.Name) and node.id in self.typed for node in ast.walk(statement.value))

    def _run_statement(self, statement: ast.stmt, path: str, space: dict[str, Any]) -> bool:
        self._output.install()
        try:
            code = compile_statement(statement, path)
            self._meter.run(lambda: execute(code, space))
        except BaseException as error:
            note = problem_of(error, self._folder)
            if note["kind"] in ("timeout", "output", "memory"):
                self.endless.add((path, statement.lineno))
            if note["kind"] == "timeout":  # lower the limit, so that further endless loops cost less time
                self._meter.allow(max(self._meter.most_seconds / 5, 0.2), self._meter.most_bytes)
            if note["kind"] == "input" or self.lacks_typed_name(str(note["text"])):
                self.typed.update(name for part in statements_within(ast.Module([statement], []))
                                  for name in assigned_names(part))
                self.typed.update(node.target.id for node in ast.walk(statement) if isinstance(node, ast.NamedExpr))
            lacking = re.match(r"NameError: name '(\w+)'", str(note["text"]))
            if not (lacking and self._skipped & {lacking[1], "*"}):  # an earlier note explains that NameError
                self._note(note)
            return False
        return True

    def _note(self, note: dict[str, object]) -> None:
        if note not in self.notes and len(self.notes) < MOST_NOTES:
            self.notes.append(note)
