"""Where long work is done: in this process, on its cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, NamedTuple

from doublenine.engine.machine import usable_cores
from doublenine.rules.errors import DominoError, quoted

_CONNECT_SECONDS = 10
# Windows cannot wait on more processes than this.
MOST_WORKERS = 61 if sys.platform == "win32" else 1024


class Workers(NamedTuple):
    """`batches` says how many may be under way at once, which changes as a cluster does."""

    executor: Executor
    batches: Callable[[], int]


def cores() -> int:
    """How many cores this process may use."""
    return min(usable_cores(), MOST_WORKERS)


def prepare_worker() -> None:
    """Leave Ctrl-C to the parent process, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_the_parent, daemon=True).start()


def _die_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _prepare_player() -> None:
    prepare_worker()
    # What a bot prints must not get into the arena's result.
    sys.stdout = sys.stderr


class _AtOnce(Executor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(fn(*args, **kwargs))
        return done

    def map(self, fn: Callable[..., Any], *iterables: Any, **options: Any) -> Iterator[Any]:
        return map(fn, *iterables)


@contextmanager
def threads(count: int) -> Iterator[Workers]:
    pool = _AtOnce() if count == 1 else ThreadPoolExecutor(count)
    try:
        yield Workers(pool, lambda: count)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def local(count: int) -> Iterator[Workers]:
    if count == 1:
        yield Workers(_AtOnce(), lambda: 1)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare_player)
    try:
        yield Workers(pool, lambda: 8 * count)
    except BrokenProcessPool:
        raise DominoError("arena.worker_died") from None
    finally:
        # Shutting down would wait for the games in hand, and a bot may never answer.
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        pool.shutdown(cancel_futures=True)


class _OnDask(Executor):
    """Gives Dask's own futures: those of its executor can wait for ever for a lost scheduler."""

    def __init__(self, client: Any) -> None:
        self._client = client

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        return self._client.submit(fn, *args, pure=False, **kwargs)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """The scheduler gives the games of a worker that dies to another."""
    try:
        import distributed
    except ImportError:
        raise DominoError("arena.needs_dask") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise DominoError("arena.no_scheduler", address=quoted(address), why=str(error)) from None
    with client:
        try:
            yield Workers(_OnDask(client), lambda: 8 * (sum(client.nthreads().values()) or 1))
        except dask.KilledWorker:
            raise DominoError("arena.worker_died") from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise DominoError("arena.cluster_lost", address=quoted(address)) from None
