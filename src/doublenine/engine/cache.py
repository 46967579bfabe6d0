"""Where compiled code is kept.

Numba's own cache looks only at the file of the function that it compiled, so a change in a helper
would leave stale machine code behind. Here each module gets a cache folder named after a digest of
its source and of every engine module that it imports. The folders are in the user's cache, so a
read-only install works; with nowhere to write, the kernel is compiled in each process.
"""

import ast
import contextlib
import functools
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import platformdirs

_KEEP_UNUSED_SECONDS = 30 * 24 * 3600
_ENGINE = Path(__file__).parent


def source_digest(source: Path) -> str:
    """A digest of a module and all the engine modules and neighbours that it comes to import."""
    found, waiting = {source}, [source]
    while waiting:
        fresh = _imported(waiting.pop()) - found
        found |= fresh
        waiting += fresh
    return _digest(found)


def engine_digest() -> str:
    """A digest of all the engine's source."""
    return _digest(_engine_modules().values())


def _digest(sources: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()[:16]


@functools.cache
def _imported(source: Path) -> set[Path]:
    names = []
    for statement in _statements(ast.parse(source.read_bytes())):
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            module = statement.module or ""
            names += [module, *(f"{module}.{alias.name}" for alias in statement.names)]
    # Listed rather than looked up, since some file systems take TILES.py for tiles.py.
    modules = {sibling.stem: sibling for sibling in source.parent.glob("*.py")} | _engine_modules()
    return {modules[name] for name in names if name in modules}


def _statements(block: ast.Module | ast.If) -> Iterator[ast.stmt]:
    """Those that run as the module is imported."""
    for statement in block.body:
        yield from _statements(statement) if isinstance(statement, ast.If) else [statement]


@functools.cache
def _engine_modules() -> dict[str, Path]:
    """By full name. A package's own file holds no compiled code, and is left out."""
    return {
        ".".join([__package__, *path.relative_to(_ENGINE).with_suffix("").parts]): path
        for path in _ENGINE.rglob("*.py")
    }


@functools.cache
def cache_folder(name: str) -> Path | None:
    """None if there is nowhere to write."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    root = Path(chosen) / "doublenine" if chosen else platformdirs.user_cache_path("doublenine")
    try:
        folder = root / "kernel" / name
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        return None
    _forget_unused(folder.parent)
    return folder


def _forget_unused(root: Path) -> None:
    for folder in root.iterdir():
        # Another process may be clearing the same folder.
        with contextlib.suppress(OSError):
            if time.time() - folder.stat().st_mtime > _KEEP_UNUSED_SECONDS:
                shutil.rmtree(folder)
