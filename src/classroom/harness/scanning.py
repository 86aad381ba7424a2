# module scanning
"""Finds which functions a file defines, without running it."""

from __future__ import annotations

import ast
import difflib
import hashlib
import re
import sys
import unicodedata
from typing import Iterator

from .parsing import DEFINITION, Parsed, is_empty, is_unreadable
from .reading import read_source

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def fold(name: str) -> str:
    """A name without its accents and in lower case, for comparing names."""
    return "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)).casefold()


def statements_within(node: ast.AST) -> Iterator[ast.stmt]:
    """The statements nested in a node at any depth, except for the bodies of functions and classes."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, (*FUNCTIONS, ast.ClassDef, ast.expr)):
            yield from statements_within(child)


def assigned_names(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
        return [statement.name]
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return [n.id for n in ast.walk(statement) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    return []


def definitions(tree: ast.Module) -> dict[str, int]:
    """The line of each top-level function: a `def`, a lambda, or another name for one of those."""
    lines: dict[str, int] = {}
    for statement in statements_within(tree):
        value = getattr(statement, "value", None)
        is_alias = isinstance(value, ast.Name) and value.id in lines
        if isinstance(statement, FUNCTIONS) or isinstance(value, ast.Lambda) or is_alias:
            lines.update(dict.fromkeys(assigned_names(statement), statement.lineno))
    return lines


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "'__name__'" in ast.dump(statement.test)


def returns_of(function: ast.AST) -> list[ast.Return]:
    return [statement for statement in statements_within(function) if isinstance(statement, ast.Return)]


def describe(function: ast.FunctionDef) -> dict[str, object]:
    parameters = [parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)]
    read = {node.id for node in ast.walk(function) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    return {"parameters": len(parameters), "empty": all(map(is_empty, function.body)),
            "unread": [name for name in parameters if name not in read],
            "returns": [[statement.lineno, statement.end_lineno] for statement in returns_of(function)]}


def fingerprint(parsed: Parsed) -> str:
    """A hash that is equal for files that differ only by comments and spacing."""
    statements = [ast.dump(statement) for statement in parsed.tree.body
                  if not isinstance(statement, ast.Pass) and not is_unreadable(statement)]
    unread = [re.sub(r"\s|#.*", "", line) for line in parsed.unread]
    return hashlib.sha256("".join(statements + unread).encode(errors="replace")).hexdigest()[:20]


def scan(path: str, wanted: list[str], parsed: Parsed | None) -> dict[str, object]:
    """Describes the file's functions and imports. If it cannot be parsed at all, lines that start with `def` are used.
    """
    tree = parsed.tree if parsed else None
    source = read_source(path)
    matches = ((number, DEFINITION.match(line)) for number, line in enumerate(source.split("\n"), 1))
    written = {match[1]: number for number, match in matches if match}
    if tree:
        written = {node.name: node.lineno for node in ast.walk(tree) if isinstance(node, FUNCTIONS)}
    defined = definitions(tree) if tree else written
    spellings = {fold(name): name for name in sorted(defined, key=defined.__getitem__)}
    others = {fold(name): name for name in written if fold(name) not in set(spellings) & set(map(fold, wanted))}
    described = {statement.name: describe(statement) for statement in (statements_within(tree) if tree else ())
                 if isinstance(statement, ast.FunctionDef)}
    functions: list[dict[str, object]] = []
    for name in wanted:
        if spelling := spellings.get(fold(name)):
            functions.append({"name": name, "as": spelling, "line": defined[spelling], "callable": True,
                              "stub": parsed.stubs.get(spelling, 0) if parsed else 0, **described.get(spelling, {})})
        elif close := difflib.get_close_matches(fold(name), others, 1, 0.85):
            functions.append({"name": name, "as": others[close[0]], "line": written[others[close[0]]],
                              "callable": False})
    imports = re.findall(r"^[ \t]*(?:import|from)[ \t]+([^#\n]*)", source, re.MULTILINE)
    words = set(re.findall(r"\w+", " ".join(imports))) - set(sys.modules)  # standard modules are not the pupil's files
    own = [{"name": name, "as": name, "line": defined[name], "callable": True, **facts}
           for name, facts in described.items() if fold(name) in others]
    return {"functions": functions, "others": own, "imports": sorted(words),
            "fingerprint": fingerprint(parsed) if parsed else "",
            "has_main": bool(tree and any(map(is_main_guard, tree.body)))}
