"""Checks that a program's --json outputs and engine replies are compatible with those of the released program.

    outputs.py commands|protocol PROGRAM            compares PROGRAM with samples/commands.jsonl or protocol.jsonl
    outputs.py commands|protocol PROGRAM --record   writes PROGRAM's results there; give it the released program only

Fields may be added, sentences may change and lists of what is on offer may grow. Nothing else may.
"""

import json
import math
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent / "samples"
SENTENCE, SENTENCES = "<sentence>", "<sentences>"
ON_OFFER = {"presets", "strategies", "feedback", "repeats", "levels", "readings"}


def without_wording(value, field=None):
    if field == "save":  # JSON within a string, which may gain fields like any other
        return {"as text": json.loads(value)}
    if field in ("problem", "message") and isinstance(value, str) and value:
        return SENTENCE
    if isinstance(value, dict):
        if all(isinstance(value.get(language), str) and value[language] for language in ("en", "fr")):
            return SENTENCE
        return {key: without_wording(item, key) for key, item in value.items()}
    if isinstance(value, list):
        items = [without_wording(item) for item in value]
        return SENTENCES if items and all(item == SENTENCE for item in items) else items
    return value


def differences(was, now, path=""):
    if type(was) is not type(now):
        yield f"{path}: was {json.dumps(was)}, is {json.dumps(now)}"
    elif isinstance(was, dict):
        for key, item in was.items():
            yield from differences(item, now[key], f"{path}.{key}") if key in now else [f"{path}.{key}: is gone"]
    elif isinstance(was, list) and len(was) == len(now):
        for index, pair in enumerate(zip(was, now)):
            yield from differences(*pair, f"{path}[{index}]")
    elif isinstance(was, list) and path.rpartition(".")[2] in ON_OFFER:
        rest = iter(now)  # the released items must come in their order
        for index, item in enumerate(was):
            if all(any(differences(item, other)) for other in rest):
                yield f"{path}[{index}]: is no longer on offer as {json.dumps(item)}"
                break
    elif not (math.isclose(was, now, rel_tol=1e-12, abs_tol=1e-12) if isinstance(was, float) else was == now):
        yield f"{path}: was {json.dumps(was)}, is {json.dumps(now)}"


def run(command, text=""):
    with tempfile.TemporaryDirectory() as state:
        environment = {**os.environ, "XDG_STATE_HOME": state}
        return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", cwd=SAMPLES, env=environment)


def command_results(program, commands):
    for command in commands:
        done = run([program, *shlex.split(command), "--json"])
        if "--unconfined" in done.stderr:  # this kernel cannot confine, and the sample's pupil can be trusted
            done = run([*done.args, "--unconfined"])
        yield {"status": done.returncode, "output": without_wording(json.loads(done.stdout or "null"))}


def protocol_results(program, requests):
    lines = (request if isinstance(request, str) else json.dumps(request) for request in requests)
    done = run([program, "engine"], "".join(f"{line}\n" for line in lines))
    done.check_returncode()
    return [without_wording(json.loads(line)) for line in done.stdout.split("\n") if line]


def main(kind, program, mode="--compare"):
    file = SAMPLES / f"{kind}.jsonl"
    samples = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    results_of = {"commands": command_results, "protocol": protocol_results}[kind]
    results = results_of(os.path.abspath(program), [sample["asked"] for sample in samples])
    pairs = list(zip(samples, results, strict=True))
    if mode == "--record":
        lines = (json.dumps({**sample, "got": result}, ensure_ascii=False, separators=",:") for sample, result in pairs)
        file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return 0
    changes = [
        f"{file.name}:{number}: {json.dumps(sample['asked'])}\n    {change}"
        for number, (sample, result) in enumerate(pairs, 1)
        for change in differences(sample["got"], result)
    ]
    print(*changes, f"{len(pairs)} samples, {len(changes)} changes", sep="\n")
    return 1 if changes else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
