"""The marks on kernel code. With Numba it is compiled here; without, it runs as WebAssembly."""

import functools
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, TypeVar, cast

COMPILES = find_spec("numba") is not None
if COMPILES:
    from doublenine.engine import compiler

Function = TypeVar("Function", bound=Callable[..., Any])

ENTRY_POINTS: dict[str, Any] = {}
"""Every `@kernel` that has been imported, by its full name."""

_call_compiled: Callable[..., Any] | None = None


def inline(function: Function) -> Function:
    """A helper that is merged into its compiled callers, and is plain Python anywhere else.

    It counts no references, so it may take arrays but must not make or return one.
    """
    if COMPILES:
        compiler.helper(function, forceinline=True)
    return function


def shared(function: Function) -> Function:
    """Like `inline`, but left as a call: quicker to compile for a big helper with many callers."""
    if COMPILES:
        compiler.helper(function, forceinline=False)
    return function


def kernel(function: Function) -> Function:
    """An entry point: compiled at its first call, cached on disk, and run without the GIL.

    So that it can also run as WebAssembly, it never allocates, raises or calls into Python. It
    takes numbers, C-contiguous arrays and tuples of those, always of the same types, and returns
    a number or nothing. If the app needs it, `wasm/samples.py` must come to call it.
    """
    name = f"{function.__module__}.{function.__name__}"

    @functools.wraps(function)
    def elsewhere(*arguments: Any) -> Any:
        if _call_compiled is None:
            raise RuntimeError("The kernel needs Numba, or its WebAssembly to be loaded first.")
        return _call_compiled(name, *arguments)

    ENTRY_POINTS[name] = compiler.entry_point(function) if COMPILES else elsewhere
    return cast(Function, ENTRY_POINTS[name])


def run_in(call: Callable[..., Any]) -> None:
    """Where there is no Numba, give `call` each entry point's name and arguments."""
    global _call_compiled
    _call_compiled = call
