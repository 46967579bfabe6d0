"""Getting compiled code ready. It is compiled once, however many threads and processes want it."""

import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from doublenine.rules.errors import DominoError

# A process that has been suspended while it compiled must not hold the others up for ever.
_LONGEST_WAIT_SECONDS = 180
_loading, _compiling = threading.Lock(), threading.Lock()
_wanted: set["Code"] = set()


class Code:
    """The entry points that `exercise` calls. In a browser they are always ready."""

    def __init__(self, exercise: Callable[[], object]) -> None:
        self._exercise = exercise
        self._failure: Exception | None = None
        self._thread: threading.Thread | None = None
        self.is_ready = sys.platform == "emscripten"

    def load(self) -> bool:
        """Take it from the cache if it is there, without waiting for any compiler."""
        with _loading:
            if self._failure:
                raise self._failed(self._failure)
            # Numba loads nothing while another thread compiles.
            if not self.is_ready and (_wanted or not self._is_cached()):
                _wanted.add(self)
        return self.is_ready

    def wait(self, say: Callable[[], object] = lambda: None) -> None:
        """Load or compile it. If that will be slow, `say` is called first."""
        if self.is_ready or self.load():
            return
        # Of a program's many workers, only the one that compiles says so.
        is_worker = multiprocessing.parent_process() is not None
        if not is_worker:
            say()
        try:
            with _compiling, _other_processes_waiting():
                if not self._is_cached():
                    if is_worker:
                        say()
                    self._run()
        finally:
            _wanted.discard(self)

    def start(self) -> threading.Thread:
        """Do `wait` in a thread, which does not keep the program from ending."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._unseen, name="warm-up", daemon=True)
            if sys.platform != "emscripten":
                self._thread.start()
        return self._thread

    def _unseen(self) -> None:
        # Whoever needs the code is told of a failure.
        with suppress(DominoError):
            self.wait()

    def _is_cached(self) -> bool:
        with suppress(_NotCached):
            self._run(cached_only=True)
        return self.is_ready

    def _run(self, cached_only: bool = False) -> None:
        try:
            from doublenine.engine.jit import COMPILES

            if COMPILES:
                from doublenine.engine.compiler import refusing

                with refusing(_NotCached if cached_only else None):
                    self._exercise()
        except _NotCached:
            raise
        except Exception as error:
            self._failure = error
            raise self._failed(error) from error
        self.is_ready = True

    @staticmethod
    def _failed(error: Exception) -> DominoError:
        cause = f"{type(error).__name__}: {error}".splitlines()[0][:200]
        return DominoError("engine.no_start", cause=cause)


class _NotCached(Exception):
    pass


@contextmanager
def _other_processes_waiting() -> Iterator[None]:
    from filelock import FileLock

    from doublenine.engine.cache import cache_folder, engine_digest

    with ExitStack() as stack:
        if folder := cache_folder(f"lock-{engine_digest()}"):
            # A timeout is an OSError, and so is a file system without locks.
            with suppress(OSError, NotImplementedError):
                stack.enter_context(FileLock(folder / "compiling", _LONGEST_WAIT_SECONDS))
        yield


def _simulate_and_solve() -> None:
    from doublenine.engine.simulation import simulate
    from doublenine.engine.solver import solve
    from doublenine.rules.round import Round
    from doublenine.rules.ruleset import Rules

    rules = Rules.preset("block")
    simulate(rules, rounds=1, seed=0)
    solve(Round.deal(rules, seed=0))


_SIMULATE_AND_SOLVE = Code(_simulate_and_solve)


def warm_up() -> threading.Thread:
    """Start to load or compile `simulate` and `solve`, and return the thread at once."""
    return _SIMULATE_AND_SOLVE.start()


def is_warm() -> bool:
    """Whether `warm_up` has finished."""
    return _SIMULATE_AND_SOLVE.is_ready
