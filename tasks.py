"""Set up and run the project with nothing but Python: `python tasks.py TASK [ARGUMENTS]`."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PATH = os.pathsep.join([str(BIN), os.environ.get("PATH", "")])
PINS = ROOT / "constraints.txt"
OTHER_BROWSERS = "tests/device/other_browsers"
PACKAGING, CLUSTER = "tests/packaging", "tests/analysis/test_cluster.py"


def play(*arguments: str) -> None:
    """Open the table in the browser; with arguments, run that `doublenine` command."""
    install()
    run("doublenine", *arguments, cwd=Path.cwd())


def test(*arguments: str) -> None:
    """Run the client's tests, the Python suites and the tests in Chromium."""
    install("dev")
    need_postgresql()
    need_chromium()
    run("npm", "test", cwd=WEB)
    # The tests start hundreds of processes, which may be told not to keep bytecode themselves.
    run("python", "-m", "compileall", "-q", "src", "benchmarks")
    _in_parallel(*arguments)


def test_quick(*arguments: str) -> None:
    """Run the Python suites alone."""
    install("dev")
    need_postgresql()
    _in_parallel("--ignore=tests/browser", "--ignore=tests/device/chromium", *arguments)


def _in_parallel(*arguments: str) -> None:
    apart = (f"--ignore={path}" for path in (OTHER_BROWSERS, PACKAGING, CLUSTER))
    # The tests in a browser spend half their time waiting.
    workers = (os.cpu_count() or 1) + 2
    run("pytest", "-n", str(workers), "--dist=loadgroup", *apart, *arguments)


def test_packaging(*arguments: str) -> None:
    """Install the project from a git URL and from its wheel, and play with each."""
    install("dev")
    run("pytest", PACKAGING, *arguments)


def test_cluster(*arguments: str) -> None:
    """Run the arena on a Dask cluster on this machine."""
    install("dev")
    run("pytest", CLUSTER, *arguments)


def test_browsers(*arguments: str) -> None:
    """Play a round and write a sheet, with no server, in Firefox and WebKit."""
    install("dev")
    need_other_browsers()
    screen = [] if os.environ.get("DISPLAY") else ["xvfb-run", "--auto-servernum"]
    run(*screen, "pytest", OTHER_BROWSERS, *arguments)


def test_hosting(*arguments: str) -> None:
    """Do the steps of the Dockerfile and the proxy files; needs caddy and docker-compose."""
    install("dev")
    need_postgresql()
    run("pytest", "tests/hosting/steps.py", *arguments)


def test_lowest(*arguments: str) -> None:
    """Run the Python suites on the lowest declared version of every dependency."""
    install("dev")
    need_postgresql()
    run("python", "-m", "tests.lowest", *arguments)


def site(folder: str = "build/site") -> None:
    """Write the app as static files, by default in build/site."""
    install()
    run("doublenine", "site", folder, cwd=Path.cwd())


def lint() -> None:
    """Run ruff, mypy, import-linter, ESLint and tsc."""
    install("dev")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    run("npm", "run", "lint", cwd=WEB)
    run("npm", "run", "check", cwd=WEB)


def bench(*arguments: str) -> None:
    """Measure the figures in the docs again."""
    install("dev")
    run("python", "-m", "benchmarks", *arguments)


def figures() -> None:
    """Redraw the plots from the stored results."""
    install("dev")
    run("python", "-m", "benchmarks.figures")
    run("python", "-m", "benchmarks.table_picture")


def pins() -> None:
    """Pin the newest versions of everything that development needs."""
    install("dev")
    options = ("--extra=dev", "--universal", "--python-version=3.11", "--upgrade", "--no-annotate")
    run("uv", "pip", "compile", "pyproject.toml", *options, "--no-header", "-qo", PINS.name)


TASKS = {
    task.__name__.replace("_", "-"): task
    for task in (
        *(play, site, test, test_quick, test_browsers, test_packaging, test_cluster),
        *(test_hosting, test_lowest, lint, bench, figures, pins),
    )
}


def install(extra: str = "") -> None:
    """Install the project in `.venv` and build its client, unless that is already up to date."""
    sources = [ROOT / "pyproject.toml", PINS, *WEB.glob("*.*")]
    sources += [path for part in ("public", "scripts", "src") for path in (WEB / part).rglob("*.*")]
    stamp, wanted = VENV / f"installed-{extra or 'play'}", _digest(sources)
    built = ROOT / "src" / "doublenine" / "server" / "static" / "index.html"
    if stamp.exists() and stamp.read_text() == wanted and built.exists():
        return
    if remedy := without_wheels():
        sys.exit(f"A library that doublenine needs has no build for {remedy}")
    if not shutil.which("pip", path=BIN):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    print("Installing into .venv; the first time takes a minute or two.", flush=True)
    project = ["-c", PINS.name, "-e", f".[{extra}]"] if extra else ["-e", "."]
    run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *project)
    stamp.write_text(wanted)


def without_wheels() -> str | None:
    """This system and what to do about it, if a dependency has no wheel for it."""
    system, machine, python = platform.system(), platform.machine().lower(), sys.version_info[:2]
    if system == "Darwin" and platform.mac_ver()[0].split(".")[0] in ("10", "11", "12"):
        return "macOS 12 or earlier. Update macOS, or open a published copy of the app."
    if system == "Darwin" and machine == "x86_64" and python >= (3, 14):
        return "an Intel Mac with Python 3.14 or later. Use Python 3.11, 3.12 or 3.13."
    if system == "Windows" and "ARM64" in sys.version and python == (3, 11):
        return "Windows on ARM with Python 3.11. Use the newest Python, or one for x86-64."
    return None


def need_chromium() -> None:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    if not (os.environ.get("CHROMIUM") or any(map(shutil.which, names)) or _apt(names[0])):
        run("playwright", "install", "chromium")


def need_other_browsers() -> None:
    programs = {
        "firefox-esr": ("firefox", "firefox-esr"),
        "webkit2gtk-driver": ("WebKitWebDriver",),
        "xvfb": ("xvfb-run",),
        "xauth": ("xauth",),
    }
    lacking = [package for package, names in programs.items() if not any(map(shutil.which, names))]
    if lacking and not _apt(*lacking):
        sys.exit(f"These tests run on Linux, and need what Debian calls {', '.join(lacking)}.")
    if not shutil.which("geckodriver", path=PATH):
        # Debian has no package of it.
        if not shutil.which("micromamba"):
            sys.exit("Put geckodriver on the PATH, or micromamba, which can fetch it.")
        place = VENV / "geckodriver"
        run("micromamba", "create", "-qy", "-p", str(place), "-c", "conda-forge", "geckodriver")
        (BIN / "geckodriver").unlink(missing_ok=True)
        (BIN / "geckodriver").symlink_to(place / "bin" / "geckodriver")


def need_postgresql() -> None:
    found = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not (found or _apt("postgresql")):
        sys.exit("The tests start a PostgreSQL of their own. Install it, with initdb on the PATH.")


def _apt(*packages: str) -> bool:
    """Install Debian packages, if this is a system that has them."""
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    run(*sudo, "apt-get", "update", "-qq")
    run(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-qqy", *packages)
    return True


def _digest(paths: Iterable[Path]) -> str:
    files = sorted(path for path in paths if path.is_file())
    return hashlib.sha256(b"".join(bytes(path) + path.read_bytes() for path in files)).hexdigest()


def run(program: str, *arguments: str, cwd: Path = ROOT) -> None:
    command = [shutil.which(program, path=PATH) or program, *arguments]
    with subprocess.Popen(command, cwd=cwd, env={**os.environ, "PATH": PATH}) as process:
        while process.returncode is None:
            try:
                process.wait()
            except KeyboardInterrupt:
                continue  # The program got Ctrl-C too, and decides what to do about it.
    if process.returncode:
        sys.exit(process.returncode)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("doublenine needs Python 3.11 or later.")
    name, *arguments = sys.argv[1:] or [""]
    if name not in TASKS:
        listed = "".join(f"\n  {name:15}{task.__doc__}" for name, task in TASKS.items())
        sys.exit(f"{__doc__}\n{listed}")
    TASKS[name](*arguments)


if __name__ == "__main__":
    main()
