"""Runs the examples of one page of the manual, and compares what they print with what the page shows.

    examples.py PAGE PROGRAM

In a `console` block, a line that starts with `$ ` is a command, and the lines after it are its output. A line of `...`
stands for any lines, and `…` for any text within a line. `$ cat NAME` writes that file, unless an earlier command of
the page has done so. After `$ mastermind engine`, a line of JSON with a space after its first colon is a request.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

REQUEST = re.compile(r'^\{"\w+": .*\n', re.MULTILINE)


def examples(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, shown = re.split(r"(?<!\\)\n", example, maxsplit=1)
            yield command, shown


def matches(shown, printed):
    lines = (
        r"(?:.*\n)*" if line == "..." else re.escape(line.rstrip()).replace("…", ".*") + r" *\n"
        for line in shown.rstrip().splitlines()
    )
    return re.fullmatch("".join(lines) + r"\s*", printed + "\n") is not None


def main(page, program):
    failures = count = 0
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home:
        language = "fr_FR.UTF-8" if page.name.endswith(".fr.md") else "C.UTF-8"
        environment = {"PATH": f"{program.parent}:{os.environ['PATH']}", "HOME": home, "LANG": language}
        for command, shown in examples(page):
            count += 1
            if (named := re.fullmatch(r"cat (\S+)", command)) and not (file := Path(folder, named[1])).exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(shown, encoding="utf-8")
                continue
            requests = REQUEST.findall(shown) if command == "mastermind engine" else []
            shown = REQUEST.sub("", shown) if requests else shown
            printed = subprocess.run(
                command, shell=True, executable="bash", cwd=folder, env=environment, encoding="utf-8",
                input="".join(requests), stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            ).stdout
            if not matches(shown, printed):
                failures += 1
                print(f"$ {command}\n--- the manual shows\n{shown}--- but it printed\n{printed}")
    print(f"{page.name}: {failures} of {count} examples differ")
    return 1 if failures or count == 0 else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2]).resolve()))
