"""Compiling in the background, so that nobody waits for it."""

import threading
from collections.abc import Callable

Compile = Callable[[], object]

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

    Returns the thread at once. It does not keep the program from ending.
    """

    def run() -> None:
        task()
        _finished.add(task)

    with _lock:
        if task not in _threads:
            _threads[task] = threading.Thread(target=run, name="doublenine warm-up", daemon=True)
            _threads[task].start()
        return _threads[task]


def is_warm(task: Compile = _simulate_and_solve) -> bool:
    """Whether `warm_up` has finished the task."""
    return task in _finished
