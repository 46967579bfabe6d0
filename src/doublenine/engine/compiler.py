"""Compiling the kernel with Numba."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache, NullCache
from numba.extending import register_jitable

from doublenine.engine import pipeline
from doublenine.engine.cache import cache_folder, source_digest

# No exception for a division, and no run-time library to allocate with.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
_setting = threading.Lock()
_refusal = ContextVar[type[Exception] | None]("refusal", default=None)


@contextlib.contextmanager
def refusing(error: type[Exception] | None) -> Iterator[None]:
    """In this thread, raise `error` for an entry point that is not cached, and do not compile."""
    token = _refusal.set(error)
    try:
        yield
    finally:
        _refusal.reset(token)


def helper(function: Callable[..., Any], *, forceinline: bool) -> None:
    register_jitable(forceinline=forceinline, pipeline_class=pipeline.Helper, **_OPTIONS)(function)


def entry_point(function: Callable[..., Any]) -> Any:
    options: Any = _OPTIONS | {"nogil": True, "no_cfunc_wrapper": True}
    compiled: Any = numba.njit(pipeline_class=pipeline.EntryPoint, **options)(function)
    compiled._cache = _NoCache()
    source = Path(function.__code__.co_filename)
    if folder := cache_folder(f"{source.stem}-{source_digest(source)}"):
        config: Any = numba.config
        # Numba reads the setting once, as it makes the cache; other users of Numba keep theirs.
        with _setting:
            theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder)
            try:
                compiled._cache = _ForgivingCache(function)  # type: ignore[no-untyped-call]
            finally:
                config.CACHE_DIR = theirs
    return compiled


def _missed() -> None:
    if error := _refusal.get():
        raise error


class _NoCache(NullCache):
    def load_overload(self, sig: Any, target_context: Any) -> None:
        _missed()


class _ForgivingCache(FunctionCache):
    """Files that a crash or a full disk has cut short cost a compilation, and nothing more."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        found = None
        try:
            found = super().load_overload(sig, target_context)  # type: ignore[no-untyped-call]
        except Exception:  # Unpickling damaged bytes can raise anything.
            with contextlib.suppress(OSError):
                self.flush()  # type: ignore[no-untyped-call]
        if found is None:
            _missed()
        return found

    def save_overload(self, sig: Any, data: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]
