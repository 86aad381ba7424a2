# module surveying
"""Finds where a program may start a game, without running it."""

from __future__ import annotations

import ast
import random
import re

from .loading import read_module
from .scanning import fold, statements_within

KEYBOARD = {"input", "stdin", "getpass"}
WINDOWS = {"tkinter", "turtle", "pygame", "pyxel", "ipywidgets", "ipycanvas", "p5", "easygui", "PySimpleGUI"}


def names_in(tree: ast.AST) -> set[str]:
    """The names of the variables, attributes and modules that this code mentions."""
    fields = (getattr(node, field, None) for node in ast.walk(tree) for field in ("id", "attr", "module", "name"))
    return {field.partition(".")[0] for field in fields if isinstance(field, str)}


def reached_from(name: str, mentions: dict[str, set[str]]) -> set[str]:
    reached = [name]
    for one in reached:
        reached += mentions.get(one, set()).difference(reached)
    return set(reached)


def survey(paths: list[str], scorers: list[str]) -> dict[str, object]:
    """Says whether the files use the keyboard or a window, and describes their functions.

    A function may be a game if it reaches the keyboard, and also a random draw or one of the `scorers`. Those that
    reach the most come first, since a game reaches more than any of its parts.
    """
    files = [read_module(path) for path in paths]
    names = set().union(*(names_in(file.tree) for file in files))
    unread = set(re.findall(r"\w+", " ".join(line.partition("#")[0] for file in files for line in file.unread)))
    defined = {statement.name: statement for file in files for statement in statements_within(file.tree)
               if isinstance(statement, (ast.FunctionDef, ast.ClassDef))}
    mentions = {name: names_in(statement) for name, statement in defined.items()}
    reached = {name: reached_from(name, mentions) for name in defined}
    functions = []
    for name in sorted(defined, key=lambda name: -len(reached[name])):
        if isinstance(function := defined[name], ast.FunctionDef):
            parameters = [parameter.arg for parameter in function.args.args]
            plays = reached[name] & set(random.__all__) or set(map(fold, reached[name] - {name})) & set(scorers)
            functions.append({"name": name, "parameters": parameters[:len(parameters) - len(function.args.defaults)],
                              "may_be_game": bool(reached[name] & KEYBOARD and plays)})
    loops = (names_in(node) for file in files for node in ast.walk(file.tree) if isinstance(node, (ast.While, ast.For)))
    own_scorers = {name for name in defined if fold(name) in scorers}
    has_loop = any(reach & KEYBOARD and (reach & own_scorers or not own_scorers)
                   for loop in loops for reach in [loop.union(*(reached[name] for name in loop & set(defined)))])
    return {"asks": bool((names | unread) & KEYBOARD), "has_loop": has_loop or bool(unread & KEYBOARD),
            "has_window": bool(names & WINDOWS), "functions": functions}
