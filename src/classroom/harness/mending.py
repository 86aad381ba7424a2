# module mending
"""Proposes mends for small slips, such as a missing colon. The grader runs the result to learn what they are worth."""

from __future__ import annotations

import ast
import re
from typing import Iterator

from .loading import bound_names
from .parsing import STATEMENT_START, may_be_newer_syntax, parse_lines, parse_source
from .reading import read_source

MOST_SLIPS = 3  # in one top-level statement
MOST_STATEMENTS = 10
LONGEST_LINE = 300
STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*""")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
WORD_PROCESSED = str.maketrans("\xa0‘’“”", " ''\"\"")
DRAWS = {"choice", "choices", "randint", "randrange", "sample", "shuffle"}
# Each pattern is looked for outside strings, and replaced.
SLIPS = [
    (r";?$", ":"),
    (r"(?<![=!<>+*/%-])=(?![=<>!])", "=="),
    (r"=>", ">="),
    (r"=<", "<="),
    (r"=!|<>", "!="),
    (r"\belse ?if\b|\belse\b(?= *[^\s:])", "elif"),
    (r"&&", " and "),
    (r"\|\|", " or "),
    (r"\+\+$", " += 1"),
    (r'(?<=")(?= *\w)|(?<=\w )(?=")', ","),
]


def masked(code: str) -> str:
    """A line without its comment, and with a `"` for each character of its strings."""
    return STRING_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else '"' * len(found[0]), code).rstrip()


def balanced(code: str) -> str:
    """Closes the brackets that a line leaves open, corrects those of the wrong kind, and drops those too many."""
    mended, owed = "", []
    for character, seen in zip(code, masked(code)):
        if seen in CLOSERS:
            owed.append(CLOSERS[seen])
        elif seen in CLOSERS.values():
            character = owed.pop() if owed else ""
        mended += character
    body = mended.rstrip(":")
    return body + "".join(reversed(owed)) + mended[len(body):]


def rewritings(line: str) -> Iterator[str]:
    mask = masked(line)
    code = line[:len(mask)]
    yield line.translate(WORD_PROCESSED)
    yield balanced(code)
    for pattern, right in SLIPS:
        spans = [found.span() for found in re.finditer(pattern, mask)]
        for chosen in [[span] for span in spans] + [spans]:
            mended = code
            for start, end in reversed(chosen):
                mended = mended[:start] + right + mended[end:]
            yield mended
    yield balanced(code) + ":"
    yield re.sub(r"^\s*(Def|If|Elif|Else|For|While|Return|Import|From)\b", lambda found: found[0].lower(), line)
    yield re.sub(r"'(.*\w'\w.*)'", r'"\1"', line)  # an apostrophe between single quotes
    for quote in "\"'":
        yield re.sub(r"(\)*)$", quote + r"\1", line.rstrip(), count=1)


def reindentings(lines: list[str], start: int, number: int) -> list[str]:
    """The line at each depth that its statement has used so far, the nearest to its own first."""
    def depth(indent: str) -> int:
        return len(indent.expandtabs(4))

    *above, own = (line[:len(line) - len(line.lstrip())] for line in lines[start:number + 1] if line.strip())
    indents = sorted({*above, *(indent + "    " for indent in above[-1:])} - {""},
                     key=lambda indent: (abs(depth(indent) - depth(own)), indent))
    return [indent + lines[number].lstrip() for indent in indents]


def mends_of(lines: list[str], start: int, end: int, first: int = 0, slips: int = MOST_SLIPS) -> dict[int, str] | None:
    """The lines to change for a statement to compile. `first` is the first line in which an error may remain."""
    try:
        parse_lines(list(lines), start, end, "")
        return {}
    except SyntaxError as error:
        last = (error.lineno or 1) - 1
        is_indentation = isinstance(error, IndentationError)
    if last < first or slips == 0:
        return None
    # Python may notice a slip only on the next line.
    suspects = [number for number in range(last, max(start, first) - 1, -1) if masked(lines[number])][:2]
    tries = [(number, line) for number in suspects if len(lines[number]) <= LONGEST_LINE
             for line in (reindentings(lines, start, number) if is_indentation else rewritings(lines[number]))]
    for number, line in dict.fromkeys(tries):
        rest = mends_of([*lines[:number], line, *lines[number + 1:]], start, end, last + 1, slips - 1)
        if rest is not None:
            return {number: line, **rest}
    return None


def missing_import(tree: ast.Module) -> str:
    """The import of `random`, or of its functions, that a program needs and lacks. Otherwise ""."""
    unbound = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - bound_names(tree)
    unbound -= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    imports = ["import random"] if "random" in unbound else []
    if unbound & DRAWS and "*" not in bound_names(tree):
        imports.append("from random import " + ", ".join(sorted(unbound & DRAWS)))
    return "; ".join(imports)


def mend(path: str) -> dict[str, object]:
    """Gives the mended script, and each mend with the line of the error that led to it. An import has the line 0."""
    source = read_source(path)
    lines = source.split("\n")
    starts = [0, *(number for number, line in enumerate(lines) if STATEMENT_START.match(line)), len(lines)]
    mends: list[dict[str, object]] = []
    for error in parse_source(source, path).errors[:MOST_STATEMENTS]:
        if may_be_newer_syntax(error):
            continue
        at = (error.lineno or 1) - 1
        start, end = max(one for one in starts if one <= at), min(one for one in starts if one > at)
        for number, line in (mends_of(lines, start, end) or {}).items():
            lines[number] = line
            mends.append({"error": at + 1, "line": number + 1, "code": line})
    if line := missing_import(parse_source("\n".join(lines), path).tree):
        lines.insert(1 if source.startswith("\f") else 0, line)  # a notebook must still start with its mark
        mends.append({"error": 0, "line": 0, "code": line})
    return {"script": "\n".join(lines), "mends": mends}


def propose_mends(path: str) -> dict[str, object]:
    try:
        return mend(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # the file is beyond small mends
        return {"script": "", "mends": []}
