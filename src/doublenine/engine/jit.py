"""How kernel code is compiled, and where the compiled code is kept.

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
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_KEEP_UNUSED_SECONDS = 30 * 24 * 3600
_setting = threading.Lock()
_ENGINE = Path(__file__).parent
# No exception for a division, and no run-time library to allocate with.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}


def inline(function: Function) -> Function:
    """A helper that is merged into its compiled callers, and is plain Python anywhere else.

    It counts no references, so it may take arrays but must not make or return one.
    """
    register_jitable(forceinline=True, **_OPTIONS)(function)
    return function


def shared(function: Function) -> Function:
    """Like `inline`, but left as a call: quicker to compile for a big helper with many callers."""
    register_jitable(**_OPTIONS)(function)
    return function


def kernel(function: Function) -> Function:
    """An entry point: compiled at its first call, cached on disk, and run without the GIL.

    So that it can also run as WebAssembly, it never allocates, raises or calls into Python. It
    takes numbers, C-contiguous arrays and tuples of those, always of the same types, and returns
    a number or nothing.
    """
    folder = _cache_folder(Path(function.__code__.co_filename))
    config: Any = numba.config
    # Numba reads the setting once, as it wraps the function; other users of Numba keep theirs.
    with _setting:
        theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
        try:
            compiled = numba.njit(cache=bool(folder), nogil=True, **_OPTIONS)(function)
        finally:
            config.CACHE_DIR = theirs
    return cast(Function, compiled)


def source_digest(source: Path) -> str:
    """A digest of a module and all the engine modules and neighbours that it comes to import."""
    found, waiting = {source}, [source]
    while waiting:
        fresh = _imported(waiting.pop()) - found
        found |= fresh
        waiting += fresh
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(found))).hexdigest()[:16]


@functools.cache
def _imported(source: Path) -> set[Path]:
    names = []
    for statement in ast.parse(source.read_bytes()).body:
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            module = statement.module or ""
            names += [module, *(f"{module}.{alias.name}" for alias in statement.names)]
    # Listed rather than looked up, since some file systems take TILES.py for tiles.py.
    modules = {sibling.stem: sibling for sibling in source.parent.glob("*.py")} | _engine_modules()
    return {modules[name] for name in names if name in modules}


@functools.cache
def _engine_modules() -> dict[str, Path]:
    """By full name. A package's own file holds no compiled code, and is left out."""
    return {
        ".".join([__package__, *path.relative_to(_ENGINE).with_suffix("").parts]): path
        for path in _ENGINE.rglob("*.py")
    }


@functools.cache
def _cache_folder(source: Path) -> Path | None:
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    root = Path(chosen) / "doublenine" if chosen else platformdirs.user_cache_path("doublenine")
    try:
        folder = root / "kernel" / f"{source.stem}-{source_digest(source)}"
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
