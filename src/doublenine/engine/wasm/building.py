"""Making the kernel's WebAssembly file, once for each version of the engine."""

import atexit
import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from doublenine.engine.cache import cache_folder, engine_digest
from doublenine.rules.errors import DominoError

# No instructions of this processor's own, and nothing laid out for its pointers.
_PORTABLE = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "", "NUMBA_OPT": "0"}


def built(*, wait: bool = True) -> Path | None:
    """The file, compiled now if the cache lacks it. Without `wait`, None instead."""
    file = _folder() / "kernel.wasm"
    if wait and not file.exists():
        with FileLock(file.with_suffix(".lock")):
            if not file.exists():
                _compile_apart(file)
    return file if file.exists() else None


def compile_here(file: Path) -> None:
    """For a process that was started with the portable settings."""
    from doublenine.engine.jit import ENTRY_POINTS
    from doublenine.engine.wasm.retargeting import retarget
    from doublenine.engine.wasm.samples import samples

    list(samples())
    called = {name: entry for name, entry in ENTRY_POINTS.items() if entry.signatures}
    for name, entry in called.items():
        if len(entry.signatures) != 1:
            raise TypeError(f"The samples call {name} with {len(entry.signatures)} signatures.")
    file.write_bytes(retarget(called))


def _compile_apart(file: Path) -> None:
    """Numba reads its settings as it loads, and gives no IR for code that came from its cache."""
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        fresh = Path(scratch, file.name)
        done = subprocess.run(
            [sys.executable, "-m", __package__, "--here", fresh],
            env=os.environ | _PORTABLE | {"NUMBA_CACHE_DIR": scratch},
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise DominoError("wasm.failed", cause=cause) from RuntimeError(done.stderr)
        fresh.replace(file)


@functools.cache
def _folder() -> Path:
    if kept := cache_folder(f"wasm-{engine_digest()}"):
        return kept
    passing = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, passing, ignore_errors=True)
    return Path(passing)
