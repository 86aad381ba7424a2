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
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any, Callable, Iterator

from .limits import Screen, Stop, Watch
from .parsing import parse
from .scanning import FUNCTIONS, assigned_names, definitions, fold, is_main_guard, statements_within
from .values import trouble

MOST_NOTES = 10
STOP_NAME = "__mastermind_stop__"
# Pupils import these for what they are, so a random.py of their own must not hide them.
USUAL_MODULES = {"collections", "copy", "functools", "itertools", "math", "os", "random", "re", "string", "sys", "time"}


def let_stop_through(tree: ast.Module) -> None:
    """Gives every `try` a first clause that passes Stop on: `except:` around `input()` would loop for ever."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            node.handlers.insert(0, ast.ExceptHandler(ast.Name(STOP_NAME, ast.Load()), None, [ast.Raise()]))
    ast.fix_missing_locations(tree)


def one_by_one(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """`import pygame, random` becomes two statements, since the first may fail."""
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
    """All that it may define, with `*` for an import of every name."""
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
    """With the global names of the function that it calls, if it is a call such as `init()`."""
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return shared.get(getattr(statement.value.func, "id", ""), set())
    return set(assigned_names(statement))


def execute(code: CodeType, space: dict[str, Any]) -> None:
    """A notebook's statement may `await`. If it really has to wait, it is passed over, as for the keyboard."""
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
    def __init__(self, folder: str, watch: Watch, screen: Screen) -> None:
        self.notes: list[dict[str, object]] = []  # the statements that were cut short
        self.modules: list[ModuleType] = []
        self.typed: set[str] = set()  # the names that those statements would have set from the keyboard
        self._functions: dict[str, dict[str, Callable[..., object]]] = {}  # by module, then by folded name
        self._skipped: set[str] = set()  # the names that statements which were cut short may have set
        self._unset: set[str] = set()  # those too that the main program may set
        self._main: list[ast.stmt] = []
        self._folder = folder
        self._watch = watch
        self._screen = screen
        setattr(builtins, STOP_NAME, Stop)
        vars(builtins).update(display=print, _="")  # a notebook has these without an import
        sys.path_hooks.insert(0, self._finder)

    def load(self, path: str) -> None:
        """As under `python3`, the file's folder comes first on the path, whatever the harness has imported."""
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
        """The file's own, or else that of a file that it imports."""
        return next((found[fold(name)] for found in self._functions.values() if fold(name) in found), None)

    def lacks_typed_name(self, error_text: str) -> str:
        """The name that an error misses, if it would have come from the keyboard."""
        return next((name for name in self.typed if error_text.startswith(f"NameError: name '{name}'")), "")

    def lacks_unset_name(self, error_text: str) -> bool:
        return any(error_text.startswith(f"NameError: name '{name}'") for name in self._unset)

    def _finder(self, path: str) -> FileFinder:
        """The pupil's other files are loaded as gently as this one."""
        if not path.startswith(self._folder):
            raise ImportError
        run_module = self._run_module

        class GentleLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                run_module(module, str(self.path))

        return FileFinder(path, (GentleLoader, [".py"]))

    def _run_module(self, module: ModuleType, path: str) -> None:
        tree, errors, unread, _ = parse(path)
        for error in errors[0 if self.modules else 1:]:  # the scan has told of the file's own first
            self._note(trouble(error, self._folder))
        self._skipped.update(re.findall(r"\w+", " ".join(unread)))
        let_stop_through(tree)
        if not self.modules:
            self._main = list(filter(is_main_guard, tree.body))
        self.modules.append(module)
        functions = self._functions[module.__name__] = {}
        defined = definitions(tree)
        shared = {node.name: global_names(node) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        space = vars(module)

        def run(statement: ast.stmt) -> bool:
            finished = self._run_statement(statement, path, space)
            if not finished:  # it may have been about to call a function that sets a global name
                self._skipped |= bound_names(statement) | global_names(tree)
            # Taken now, since a game loop may later write `gagnant = False`.
            for part in statements_within(ast.Module([statement], [])):
                for name in assigned_names(part):
                    if name in defined and callable(space.get(name)):
                        functions[fold(name)] = space[name]
            return finished

        unfinished = [statement for statement in one_by_one(tree.body)
                      if not run(statement) or is_main_guard(statement)]
        # The functions may need what the main program would have set up.
        needed = names_read_by_functions(tree) | set(defined)
        known = len(self.notes)
        for block in unfinished:
            for statement in one_by_one(list(statements_within(ast.Module([block], [])))[1:]):
                is_needed = any(name in needed and name not in space for name in names_set_by(statement, shared))
                if is_needed or isinstance(statement, (ast.Import, ast.ImportFrom)):
                    run(statement)
        self._unset.update(*map(bound_names, unfinished), global_names(tree) if unfinished else ())
        # Out of its place, a statement may fail through no fault of the pupil's.
        self.notes[known:] = [note for note in self.notes[known:] if note["kind"] != "exception"]

    def _run_statement(self, statement: ast.stmt, path: str, space: dict[str, Any]) -> bool:
        self._screen.install()
        try:
            # Annotations are left unevaluated: they may come from a newer Python, or from a missing module.
            flags = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
            code = compile(ast.Module([statement], []), path, "exec", flags)
            self._watch.run(lambda: execute(code, space))
        except BaseException as error:
            note = trouble(error, self._folder)
            if note["kind"] == "timeout":  # the next endless loop will cost less
                self._watch.allow(max(self._watch.most_seconds / 5, 0.2), self._watch.most_bytes)
            if note["kind"] == "input" or self.lacks_typed_name(str(note["text"])):
                self.typed.update(name for part in statements_within(ast.Module([statement], []))
                                  for name in assigned_names(part))
            lacking = re.match(r"NameError: name '(\w+)'", str(note["text"]))
            if not (lacking and self._skipped & {lacking[1], "*"}):  # which follows from an earlier note
                self._note(note)
            return False
        return True

    def _note(self, note: dict[str, object]) -> None:
        if note not in self.notes and len(self.notes) < MOST_NOTES:
            self.notes.append(note)
