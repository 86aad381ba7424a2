# module installation
"""Tells the grader where this Python is, and what it must be given in order to run confined.

    python3 -I installation.py

It runs once, before any pupil's code and with the teacher's rights, and prints a line of JSON.
"""

from __future__ import annotations

import compileall
import json
import os
import site
import sys

SYSTEM_LIBRARIES = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"]
# These settings make Python behave the same on every run. numpy gets one thread, since with a thread for each core it
# could reach the memory limit by itself.
SETTINGS = ["PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "PYTHONBREAKPOINT=0",
            "PYTHONWARNINGS=ignore", "PYTHONNOUSERSITE=1", "OPENBLAS_NUM_THREADS=1"]


def loaded_libraries() -> set[str]:
    with open("/proc/self/maps") as maps:
        return {line[line.index("/"):-1] for line in maps if "/" in line and ".so" in line}


def main() -> None:
    package = os.path.dirname(__file__)
    compileall.compile_dir(package, quiet=2)  # saves compiling the harness again for each pupil
    modules = [os.path.dirname(package)]
    if sys.prefix == sys.base_prefix and os.path.isdir(site.getusersitepackages()):
        modules.append(site.getusersitepackages())
    # Only parts of each prefix are made readable, since a prefix may be a home folder, or a virtual environment that
    # also holds the class.
    own = [os.path.join(prefix, name) for prefix in (sys.prefix, sys.base_prefix, sys.base_exec_prefix)
           for name in ("lib", "lib64", "pyvenv.cfg")]
    variables = [*SETTINGS, "PYTHONPATH=" + os.pathsep.join(modules)]
    if "LD_LIBRARY_PATH" in os.environ:  # some Pythons find their own library by no other means
        variables.append("LD_LIBRARY_PATH=" + os.path.join(sys.base_prefix, "lib"))
    readable = [sys.executable, *modules, *own, *SYSTEM_LIBRARIES, *loaded_libraries()]
    print(json.dumps({"program": sys.executable, "path": sys.path, "readable": readable, "variables": variables}))


if __name__ == "__main__" and sys.version_info >= (3, 8):
    main()
