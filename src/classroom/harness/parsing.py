# module parsing
"""Reads a pupil's file as far as it can be read, so that a syntax error spoils only the statement that holds it."""

from __future__ import annotations

import ast
import re
import sys
from typing import NamedTuple

from .reading import CELL_MARK, read_source

MOST_ERRORS = 50
MOST_JOINED = 100  # the most lines of one string or bracket that may look like the start of a new statement
STATEMENT_START = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
DEFINITION = re.compile(r"\s*def\s+([^\s(:]+)")
NOTEBOOK_COMMAND = re.compile(r"(\s*)(?:(?:\w+\s*=\s*)?[%!]|\?|[\w.]+\?+\s*$|(?:pip|conda|cd|ls) )")
TIMED_STATEMENT = re.compile(r"(\s*)%time\s+")
# Patterns for the syntax that each version of Python introduced.
NEWER_SYNTAX = {
    (3, 10): r"^\s*(match|case)\b.*:|^\s*with\s*\(",
    (3, 11): r"^\s*except\s*\*",
    (3, 12): r"""\b[rR]?[fF][rR]?(["']).*\{[^}]*(\1|\\)|^\s*type\s+\w+|^\s*(def|class)\s+\w+\[""",
    (3, 14): r"""\bt["']|^\s*except\s+[\w.]+\s*,""",
}


class Parsed(NamedTuple):
    tree: ast.Module  # a function with a syntax error is replaced by one that raises that error
    errors: list[SyntaxError]
    unread: list[str]  # the lines that are not in the tree
    stubs: dict[str, int]  # the line of each empty function that was dropped, so as not to replace a written one


def may_be_newer_syntax(error: SyntaxError) -> bool:
    return any(sys.version_info < version and re.search(look, error.text or "")
               for version, look in NEWER_SYNTAX.items())


def is_empty(statement: ast.stmt) -> bool:
    """Whether a statement is only a placeholder: `pass`, `...`, a docstring, or `raise NotImplementedError`."""
    if isinstance(statement, ast.Raise):
        return "'NotImplementedError'" in ast.dump(statement)
    return isinstance(statement, ast.Pass) or (isinstance(statement, ast.Expr)
                                               and isinstance(statement.value, ast.Constant))


def replace_command(lines: list[str], number: int) -> bool:
    """Replaces a notebook's command, such as `%timeit` or `!pip`, by plain Python. Returns whether the line was one."""
    if timed := TIMED_STATEMENT.match(lines[number]):
        lines[number] = timed[1] + lines[number][timed.end():]
    elif command := NOTEBOOK_COMMAND.match(lines[number]):
        last = number
        while lines[last].endswith("\\") and lines[last + 1] != CELL_MARK:
            last += 1
        lines[number:last + 1] = [command[1] + "pass"] + [""] * (last - number)
    return bool(timed or command)


def parse_lines(lines: list[str], start: int, end: int, path: str) -> ast.Module:
    is_notebook = lines[0] == CELL_MARK
    while True:
        try:
            tree = ast.parse("\n" * start + "\n".join(lines[start:end]) + "\n", path)
            # Some syntax errors, such as a `return` outside a function, are found only by compiling.
            compile(tree, path, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if is_notebook else 0, dont_inherit=True)
            return tree
        except SyntaxError as error:
            error.lineno = min(max(error.lineno or 0, start + 1), end)
            while error.lineno > start + 1 and not lines[error.lineno - 1].strip():
                error.lineno -= 1
            error.text = lines[error.lineno - 1]
            if not (is_notebook and replace_command(lines, error.lineno - 1)):
                raise


def failing_functions(lines: list[str], start: int, error: SyntaxError) -> list[ast.stmt]:
    """For each function in lines that cannot be parsed, makes one that raises the syntax error when it is called."""
    found = [(number, match[1]) for number, line in enumerate(lines, start) for match in [DEFINITION.match(line)]
             if match and match[1].isidentifier()]
    if lines[0].startswith(("def", "class")):  # any later `def` is nested in this first one
        found = [(number, name) for number, name in found if number == start]
    place = (error.filename, error.lineno, 1, error.text)
    functions: list[ast.stmt] = []
    for number, name in found:
        try:
            functions += ast.parse("\n" * number + f"def {name}(*_, **__): raise SyntaxError{error.msg, place!r}").body
        except SyntaxError:  # the function's name is a keyword
            pass
    return functions


def parse(path: str) -> Parsed:
    return parse_source(read_source(path), path)


def parse_source(source: str, path: str) -> Parsed:
    if "\0" in source:  # the file is not text, and Python's own error would give no line
        raise SyntaxError("null byte", (path, source.count("\n", 0, source.index("\0")) + 1, 1, ""))
    lines = source.split("\n")
    parsed = Parsed(ast.Module([], []), [], [], {})
    starts = [number for number, line in enumerate(lines) if number == 0 or line == CELL_MARK]
    for start, end in zip(starts, starts[1:] + [len(lines)]):  # each cell is parsed alone, as in Jupyter
        try:
            parsed.tree.body.extend(parse_lines(lines, start, end, path).body)
        except SyntaxError as error:
            known = len(parsed.errors)
            parse_statements(lines, start, end, path, parsed)
            if len(parsed.errors) == known:  # each statement parses alone, but they do not together
                parsed.errors.append(error)
    drop_stubs(parsed)
    return parsed


def drop_stubs(parsed: Parsed) -> None:
    """A function that is empty, or that Python cannot read, does not replace one that is written above it."""
    written = set()
    for statement in list(parsed.tree.body):
        if not isinstance(statement, ast.FunctionDef):
            continue
        is_stub = all(map(is_empty, statement.body))
        if not is_stub and not is_unreadable(statement):
            written.add(statement.name)
            parsed.stubs.pop(statement.name, None)
        elif statement.name in written:
            parsed.tree.body.remove(statement)
            parsed.stubs.update({statement.name: statement.lineno} if is_stub else {})


def is_unreadable(statement: ast.stmt) -> bool:
    """Whether a statement is a replacement that `failing_functions` made."""
    return (isinstance(statement, ast.FunctionDef) and isinstance(statement.body[0], ast.Raise)
            and "'SyntaxError'" in ast.dump(statement.body[0]))


def parse_statements(lines: list[str], start: int, stop: int, path: str, parsed: Parsed) -> None:
    ends = [number for number in range(start + 1, stop) if STATEMENT_START.match(lines[number])] + [stop]
    while ends:
        errors = []
        for count, end in enumerate(ends[:MOST_JOINED], 1):
            try:
                parsed.tree.body.extend(parse_lines(lines, start, end, path).body)
                break
            except SyntaxError as error:
                errors.append(error)
        else:
            count, end = 1, ends[0]
            parsed.errors.append(errors[0])
            parsed.unread.extend(lines[start:end])
            parsed.tree.body.extend(failing_functions(lines[start:end], start, errors[0]))
            if len(parsed.errors) > MOST_ERRORS:
                raise parsed.errors[0]
        start, ends = end, ends[count:]
