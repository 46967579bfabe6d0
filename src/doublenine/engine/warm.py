"""Compiling in the background, so that nobody waits for it."""

import sys
import threading
from collections.abc import Callable

Compile = Callable[[], object]

_IN_BROWSER = sys.platform == "emscripten"
_lock = threading.Lock()
_threads: dict[Compile, threading.Thread] = {}
_finished: set[Compile] = set()


def _simulate_and_solve() -> None:
    from doublenine.engine.simulation import simulate
    from doublenine.engine.solver import solve
    from doublenine.rules.round import Round
    from doublenine.rules.ruleset import Rules

    rules = Rules.preset("block")
    simulate(rules, rounds=1, seed=0)
    solve(Round.deal(rules, seed=0))


def warm_up(task: Compile = _simulate_and_solve) -> threading.Thread:
    """Start loading or compiling `simulate` and `solve`, or running another `task`, once.

    Returns the thread at once. It does not keep the program from ending. A browser has no
    threads and nothing to compile, so there the task counts as done and is never run.
    """

    def run() -> None:
        task()
        _finished.add(task)

    with _lock:
        if task not in _threads:
            _threads[task] = threading.Thread(target=run, name="doublenine warm-up", daemon=True)
            if not _IN_BROWSER:
                _threads[task].start()
        return _threads[task]


def is_warm(task: Compile = _simulate_and_solve) -> bool:
    """Whether `warm_up` has finished the task."""
    return _IN_BROWSER or task in _finished
