# module serving
"""Answers the grader: a line of JSON for each line of JSON. check/session.cpp is the other side.

In a request, {"tuple": […]} is a tuple. The first request is followed by a line end and by raw bytes: the name of
the file to grade, then the name and the content of each of the pupil's files. Its "files" lists their lengths.
That request runs none of the pupil's code.
"""

from __future__ import annotations

import gc
import io
import json
import os
import random
import sys
from functools import partial
from typing import Any, Callable

from .calling import Batch, last_line, replace, tabulate, uses
from .console import Console
from .drawing import silence_drawing
from .limits import CapturedOutput, UsageMeter, confine
from .loading import Loader
from .mending import propose_mends
from .parsing import parse
from .playing import Player
from .reading import BadNotebook, convert
from .scanning import scan
from .values import problem_of

REQUESTS = json.JSONDecoder(object_hook=lambda fields: tuple(fields["tuple"]) if "tuple" in fields else fields)
REPLIES = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class Server:
    """Serves one pupil's file. It changes `sys`, `builtins` and the current folder, as the pupil's code may."""

    def __init__(self, folder: str, meter: UsageMeter, progress: memoryview | None = None) -> None:
        """`folder` is created for the pupil's files. `progress[0]` is kept equal to the number of the current call."""
        self._path = ""
        self._folder = folder
        self._meter = meter
        self._output = CapturedOutput(meter)
        self._loader = Loader(folder, meter, self._output)
        self._player = Player(folder, meter, self._loader)
        self._console = Console(folder, meter)
        self._progress = progress or memoryview(bytearray(8)).cast("q")
        self._batch = Batch(False)
        confine(meter)
        silence_drawing()
        gc.freeze()  # the collector need not go through the harness's own objects again and again

    def answer(self, request: bytes) -> bytes:
        line, _, files = request.partition(b"\n")
        return REPLIES.encode(self._reply(line, files)).encode(errors="replace")

    def _write_files(self, lengths: list[int], data: bytes) -> None:
        def path_of(name: bytes) -> str:
            return os.path.join(self._folder, os.fsdecode(name))

        main, *parts = map(io.BytesIO(data).read, lengths)
        for name, content in zip(parts[::2], parts[1::2]):
            os.makedirs(os.path.dirname(path_of(name)), exist_ok=True)
            with open(path_of(name), "wb") as file:
                file.write(content)
        self._path = path_of(main)
        os.chdir(self._folder)
        sys.argv = [self._path]

    def _reply(self, line: bytes, files: bytes) -> dict[str, object]:
        request = REQUESTS.decode(line.decode())
        if "files" in request:
            self._write_files(request["files"], files)
        self._progress[0] = 0
        self._meter.allow(request["seconds"], request["output"])
        self._output.install()
        if "seed" in request:
            random.seed(request["seed"])
        if request["do"] == "start":
            return {}
        if request["do"] == "printed":
            return {"printed": self._batch.printed.get(request["call"], "")}
        if request["do"] == "scan":
            return {**self._scan(request["names"]), "python": "{}.{}.{}".format(*sys.version_info)}
        if request["do"] == "mend":
            return {"run": propose_mends(self._path)}
        if request["do"] == "load":
            self._loader.load(self._path)
            return {"notes": self._loader.notes}
        if request["do"] == "main":
            return {"notes": self._loader.run_main()}
        if request["do"] in ("survey", "play"):
            return self._player.answer(self._path, request)
        if request["do"] == "console":
            return self._console.answer(self._path, request)
        return self._serve_function(request)

    def _serve_function(self, request: Any) -> dict[str, object]:
        function = self._loader.function(request["function"])
        if function is None:
            return {"results": [], "problem": {"kind": "undefined", "text": "", "file": "", "line": 0}}
        if request["do"] == "tabulate":
            classes = request["classes"].encode()
            return self._attempt(partial(tabulate, function, request["values"], classes, self._loader.modules))
        if request["do"] == "replace":
            return self._attempt(partial(replace, function, eval(request["by"], {}), self._loader.modules))
        if request["do"] == "uses":
            return {"results": [uses(function, self._loader.function(request["helper"]), self._loader.modules)]}
        if request["do"] == "trace":
            return self._trace(function, request["calls"][0])
        return self._call(function, request)

    def _scan(self, names: list[str]) -> dict[str, object]:
        try:
            script = convert(self._path)
        except BadNotebook as error:
            return {"problem": {"kind": "unreadable", "text": str(error), "file": "", "line": 0}}
        return {**self._outline(names), **({} if script is None else {"script": script})}

    def _outline(self, names: list[str]) -> dict[str, object]:
        try:
            parsed = parse(self._path)
            outline = scan(self._path, names, parsed)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return {**scan(self._path, names, None), "problem": problem_of(error, self._folder)}
        return {**outline, "notes": [problem_of(error, self._folder) for error in parsed.errors[:1]]}

    def _call(self, function: Callable[..., object], request: Any) -> dict[str, object]:
        batch = self._batch = Batch(request.get("reads_output", False))
        ending = self._attempt(
            lambda: batch.make_calls(function, request["calls"], self._meter, self._output, self._progress))
        # What a call printed is sent only if the grader asks, except after a problem, which may end this Python.
        return {"results": batch.results, "order": "".join(batch.order), "prints": bool(batch.printed),
                "printed": self._output.take(), **batch.remarks, **ending}

    def _trace(self, function: Callable[..., object], arguments: list[object]) -> dict[str, object]:
        lines: list[int] = []
        return {"results": lines, **self._attempt(lambda: lines.append(last_line(function, arguments)))}

    def _attempt(self, action: Callable[[], None]) -> dict[str, object]:
        clock, start = self._meter.clock, self._meter.now()
        try:
            self._meter.run(action)
        except BaseException as error:
            found = problem_of(error, self._folder)
            found["typed"] = self._loader.lacks_typed_name(str(found["text"]))
            found["skipped"] = self._loader.lacks_unset_name(str(found["text"]))
            return {"problem": found}
        return {"seconds": max(self._meter.clock - clock, self._meter.now() - start)}
