# module serving
"""Answers the grader: a line of JSON for each line of JSON. check/session.cpp is the other side.

In a request, {"tuple": […]} is a tuple. The first one brings the pupil's files, with names and bytes in hexadecimal.
"""

from __future__ import annotations

import json
import os
import random
import sys
from functools import partial
from typing import Any, Callable

from .calling import Batch, last_line, replace, tabulate, uses
from .drawing import silence_drawing
from .limits import Screen, Watch, confine
from .loading import Loader
from .parsing import parse
from .reading import BadNotebook, convert
from .scanning import scan
from .unpacking import Archive
from .values import trouble


def read_request(line: bytes) -> Any:
    return json.loads(line, object_hook=lambda fields: tuple(fields["tuple"]) if "tuple" in fields else fields)


class Server:
    """Serves one pupil's file. It changes `sys`, `builtins` and the current folder, as the pupil's code may."""

    def __init__(self, folder: str, watch: Watch, progress: memoryview | None = None) -> None:
        """`folder` is made for the pupil's files. `progress[0]` is kept at the number of the call under way."""
        self._path = ""
        self._folder = folder
        self._watch = watch
        self._screen = Screen(watch)
        self._loader = Loader(folder, watch, self._screen)
        self._progress = progress or memoryview(bytearray(8)).cast("q")
        self._archive = Archive()
        confine(watch)
        silence_drawing()

    def answer(self, line: bytes) -> bytes:
        return json.dumps(self._reply(line), ensure_ascii=False).encode(errors="replace")

    def _write_files(self, main: str, files: list[list[str]]) -> None:
        def path_of(name: str) -> str:
            return os.path.join(self._folder, os.fsdecode(bytes.fromhex(name)))

        for name, content in files:
            os.makedirs(os.path.dirname(path_of(name)), exist_ok=True)
            with open(path_of(name), "wb") as file:
                file.write(bytes.fromhex(content))
        self._path = path_of(main)
        os.chdir(self._folder)
        sys.argv = [self._path]

    def _reply(self, line: bytes) -> dict[str, object]:
        request = read_request(line)
        if "files" in request:
            self._write_files(request["main"], request["files"])
        self._progress[0] = 0
        self._watch.allow(request["seconds"], request["output"])
        self._screen.install()
        if "seed" in request:
            random.seed(request["seed"])
        if request["do"] == "open_archive":
            return self._archive.open(bytes.fromhex(request["bytes"]), request["most_entries"])
        if request["do"] == "read_entry":
            return self._archive.read(request["index"])
        if request["do"] == "scan":
            return {**self._scan(request["names"]), "python": "{}.{}.{}".format(*sys.version_info)}
        if request["do"] == "load":
            self._loader.load(self._path)
            return {"notes": self._loader.notes}
        if request["do"] == "main":
            return {"notes": self._loader.run_main()}
        return self._serve_function(request, line)

    def _serve_function(self, request: Any, line: bytes) -> dict[str, object]:
        function = self._loader.function(request["function"])
        if function is None:
            return {"results": [], "trouble": {"kind": "undefined", "text": "", "file": "", "line": 0}}
        if request["do"] == "tabulate":
            classes = request["classes"].encode()
            return self._attempt(partial(tabulate, function, request["values"], classes, self._loader.modules))
        if request["do"] == "replace":
            return self._attempt(partial(replace, function, eval(request["by"], {}), self._loader.modules))
        if request["do"] == "uses":
            return {"results": [uses(function, self._loader.function(request["helper"]), self._loader.modules)]}
        if request["do"] == "trace":
            return self._trace(function, request["calls"][0])
        return self._call(function, request, read_request(line)["calls"])

    def _scan(self, names: list[str]) -> dict[str, object]:
        try:
            script = convert(self._path)
        except BadNotebook as error:
            return {"trouble": {"kind": "unreadable", "text": str(error), "file": "", "line": 0}}
        return {**self._outline(names), **({} if script is None else {"script": script})}

    def _outline(self, names: list[str]) -> dict[str, object]:
        try:
            parsed = parse(self._path)
            outline = scan(self._path, names, parsed)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return {**scan(self._path, names, None), "trouble": trouble(error, self._folder)}
        return {**outline, "notes": [trouble(error, self._folder) for error in parsed.errors[:1]]}

    def _call(self, function: Callable[..., object], request: Any, copies: list[Any]) -> dict[str, object]:
        batch = Batch(request.get("reads_screen", False))
        ending = self._attempt(
            lambda: batch.make_calls(function, request["calls"], copies, self._watch, self._screen, self._progress))
        return {"results": batch.results, **batch.remarks, **ending}

    def _trace(self, function: Callable[..., object], arguments: list[object]) -> dict[str, object]:
        lines: list[int] = []
        return {"results": lines, **self._attempt(lambda: lines.append(last_line(function, arguments)))}

    def _attempt(self, action: Callable[[], None]) -> dict[str, object]:
        clock, start = self._watch.clock, self._watch.now()
        try:
            self._watch.run(action)
        except BaseException as error:
            found = trouble(error, self._folder)
            found["typed"] = self._loader.lacks_typed_name(str(found["text"]))
            found["skipped"] = self._loader.lacks_unset_name(str(found["text"]))
            return {"trouble": found}
        return {"seconds": max(self._watch.clock - clock, self._watch.now() - start)}
