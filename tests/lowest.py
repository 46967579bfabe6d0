"""Hold pyproject.toml's bounds to the truth: `python -m tests.lowest [PYTEST ARGUMENTS]`.

It checks that every system gets wheels, then runs the Python suites on the oldest Python with the
lowest declared version of every dependency and extra.
"""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PYTHON = PROJECT["requires-python"].removeprefix(">=")
SYSTEMS = ("x86_64-apple-darwin", "aarch64-apple-darwin", "windows", "aarch64-manylinux_2_28")
SUITES = ("--ignore=tests/browser", "--ignore=tests/packaging", "--ignore=tests/device")
# Development tools that the Python suites do without.
NOT_FOR_THE_SUITES = ("doublenine", "build", "import-linter", "mypy", "playwright", "ruff")


def uv(*arguments, given=""):
    command = [sys.executable, "-m", "uv", *map(str, arguments), "--quiet"]
    done = subprocess.run(command, cwd=ROOT, input=given, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def resolved(requirements, *options):
    with tempfile.TemporaryDirectory() as folder:
        pins = Path(folder, "pins.txt")
        uv("pip", "compile", "-", "-o", pins, *options, given="\n".join(requirements))
        return set(re.findall(r"^\S+==\S+", pins.read_text(), re.MULTILINE))


def without_wheels():
    """pip takes the newest version even if it has no wheel, and then needs a compiler."""
    for system in SYSTEMS:
        for python in (PYTHON, "3.13"):
            where = (
                PROJECT["dependencies"],
                f"--python-platform={system}",
                "--python-version",
                python,
            )
            if missing := resolved(*where) - resolved(*where, "--only-binary=:all:"):
                yield f"{system}, Python {python}: no wheel for {', '.join(sorted(missing))}"


def at_its_bound(declared):
    requirement = Requirement(declared)
    bounds = [each.version for each in requirement.specifier if each.operator in (">=", "==")]
    if not bounds:
        sys.exit(f"{declared} has no lower bound.")
    return f"{declared.partition(';')[0]},=={max(bounds, key=Version)}" + (
        f"; {requirement.marker}" if requirement.marker else ""
    )


def main(arguments):
    if faults := list(without_wheels()):
        sys.exit("\n".join(faults))
    extras = dict(PROJECT["optional-dependencies"])
    tools = [tool for tool in extras.pop("dev") if Requirement(tool).name not in NOT_FOR_THE_SUITES]
    declared = [*PROJECT["dependencies"], *(each for extra in extras.values() for each in extra)]
    lowest = list(map(at_its_bound, declared))
    print(*lowest, sep="\n", flush=True)

    home = ROOT / "build" / "lowest"
    scripts = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    os.environ["HATCH_BUILD_NO_HOOKS"] = "1"
    uv("venv", "--clear", "--python", PYTHON, scripts.parent)
    uv("pip", "install", "--python", scripts.parent, "-e", ".", *lowest, *tools)
    # Code compiled by another Numba must not take the place of the usual one's.
    os.environ["NUMBA_CACHE_DIR"] = os.environ["XDG_CACHE_HOME"] = str(home / "cache")
    os.environ["PATH"] = os.pathsep.join([str(scripts), os.environ["PATH"]])
    return subprocess.call([scripts / "python", "-m", "pytest", *SUITES, *arguments], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
