"""The yardstick: a plain C baseline for speed and strength. The head of its source has its use."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

_SOURCE = Path(__file__).with_name("yardstick.c")
_PROGRAM = _SOURCE.parents[2] / "build" / "yardstick"


@cache
def built() -> Path:
    """The program, compiled for this machine with `cc`, or with the compiler that CC names."""
    compiler = os.environ.get("CC", "cc")
    if not shutil.which(compiler):
        sys.exit(f"The yardstick needs a C compiler, and there is no {compiler}. Set CC to one.")
    _PROGRAM.parent.mkdir(exist_ok=True)
    # Other processes may be running the last one.
    fresh = _PROGRAM.with_suffix(f".{os.getpid()}")
    subprocess.run([compiler, "-O3", "-march=native", _SOURCE, "-o", fresh, "-lm"], check=True)
    return fresh.replace(_PROGRAM)
