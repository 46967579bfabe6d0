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


def inline(function: Function) -> Function:
    """A helper that is merged into its compiled callers, and is plain Python anywhere else.

    It counts no references, so it may take arrays but must not make or return one.
    """
    register_jitable(forceinline=True, error_model="numpy", _nrt=False)(function)
    return function


def shared(function: Function) -> Function:
    """Like `inline`, but left as a call: quicker to compile for a big helper with many callers."""
    register_jitable(error_model="numpy", _nrt=False)(function)
    return function


def kernel(function: Function) -> Function:
    """An entry point: compiled at its first call, cached on disk, and run without the GIL."""
    folder = _cache_folder(Path(function.__code__.co_filename))
    config: Any = numba.config
    # Numba reads the setting once, as it wraps the function; other users of Numba keep theirs.
    with _setting:
        theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
        try:
            compiled = numba.njit(cache=bool(folder), nogil=True, error_model="numpy")(function)
        finally:
            config.CACHE_DIR = theirs
    return cast(Function, compiled)


def source_digest(source: Path) -> str:
    """A digest of a module and of all the modules beside it that it imports, however indirectly."""
    found, waiting = {source}, [source]
    while waiting:
        fresh = _imported_siblings(waiting.pop()) - found
        found |= fresh
        waiting += fresh
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(found))).hexdigest()[:16]


@functools.cache
def _imported_siblings(source: Path) -> set[Path]:
    names = []
    for statement in ast.parse(source.read_bytes()).body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            names += [getattr(statement, "module", None) or "", *(n.name for n in statement.names)]
    # Listed rather than looked up, since some file systems take TILES.py for tiles.py.
    stems = {name.rpartition(".")[2] for name in names}
    return {sibling for sibling in source.parent.glob("*.py") if sibling.stem in stems}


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
