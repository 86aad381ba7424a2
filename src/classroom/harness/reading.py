# module reading
"""Turns what a pupil handed in into a script: a notebook, or the web page that Moodle makes of an online text."""

from __future__ import annotations

import json
import re
from html.parser import HTMLParser
from importlib.util import decode_source

CELL_MARK = "\f# cell"  # this line goes above each cell, and work/program.cpp counts cells by it
MOST_CHARACTERS = 1 << 20
PROMPT = re.compile(r"\s*(>>>|\.\.\.:?|In \[\d+\]:)( |$)")
PYTHON_CELL = re.compile(r"%%(time|timeit|capture|prun)\b")
# IPython accepts these without a %.
BARE_COMMAND = re.compile(r"\s*(pip|conda|cd|ls|pwd|cat|clear|history|run|whos?)( +[^\s=(].*)?\s*")
FILE_CELL = re.compile(r"%%(?:writefile|file)\s+(-a\s+)?(\S+)")


class BadNotebook(Exception):
    pass


def read_source(path: str) -> str:
    """Reads a file as UTF-8, or else in the encoding that it declares, or else as Windows-1252.

    The grader has converted any file that declares no encoding. UTF-8 comes first since a declaration is often wrong.
    """
    with open(path, "rb") as file:
        data = file.read()
    for decode in (lambda: data.decode("utf-8-sig"), lambda: decode_source(data)):
        try:
            return decode()  # type: ignore[no-untyped-call]
        except (SyntaxError, UnicodeError):
            pass
    return data.decode("cp1252", errors="replace")


def plain_cell(source: str) -> str:
    """Does to a cell what IPython does before it compiles one. Every line keeps its number."""
    lines = re.split(r"\r\n?|\n", source)
    first = next((number for number, line in enumerate(lines) if line.strip()), 0)
    indent = lines[first][:len(lines[first]) - len(lines[first].lstrip(" \t"))]
    lines = [line[len(indent):] if line.startswith(indent) else line for line in lines]
    if lines[first].startswith((">>>", "In [")):
        lines = [line[prompt.end():] if prompt else line for line in lines for prompt in [PROMPT.match(line)]]
    if file := FILE_CELL.match(lines[first]):
        # The cell writes its file, and its code also stays in the script so that its functions are found.
        text, mode = "\n".join(lines[first + 1:]) + "\n", "a" if file[1] else "w"
        lines[first] = (f"with open({file[2]!r}, {mode!r}, encoding='utf-8') as _: _.write({text!r}); "
                        "__import__('importlib').invalidate_caches()")
    elif PYTHON_CELL.match(lines[first]):
        lines[first] = ""
    elif lines[first].startswith("%%") or BARE_COMMAND.fullmatch(source):  # the cell is not Python
        return ""
    return "\n".join(lines)


def notebook_script(text: str) -> str:
    try:
        cells = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in json.loads(text)["cells"]]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise BadNotebook(error) from None
    script = "".join(f"{CELL_MARK}\n{plain_cell(cell)}\n" for cell in cells)
    if len(script) > MOST_CHARACTERS:
        raise BadNotebook("1 MiB")
    return script


class PageText(HTMLParser):
    """Extracts from HTML the lines of text that a browser would show."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._is_preformatted = False

    def handle_starttag(self, tag: str, _: object) -> None:
        self.text += "\n" if tag == "br" else ""
        self._is_preformatted |= tag == "pre"
        self._part_lines(tag)

    def handle_endtag(self, tag: str) -> None:
        self._is_preformatted &= tag != "pre"
        self._part_lines(tag)

    def handle_data(self, data: str) -> None:
        if self.lasttag not in ("title", "style") and (self._is_preformatted or data.strip(" \n") or "\n" not in data):
            self.text += (data if self._is_preformatted else data.replace("\n", "")).replace("\xa0", " ")

    def _part_lines(self, tag: str) -> None:
        if tag in ("p", "div", "pre", "li") and self.text[-1:] not in ("", "\n"):
            self.text += "\n"


def convert(path: str) -> str | None:
    """Rewrites a notebook or a web page as a script, and returns that script. Returns None for any other file."""
    text = read_source(path)
    if text.lstrip().startswith("{"):
        script = notebook_script(text)
    elif path.lower().endswith(".html"):
        page = PageText()
        page.feed(text)
        page.close()
        script = page.text
    else:
        return None
    with open(path, "w", encoding="utf-8", errors="replace") as file:
        file.write(script)
    return script
