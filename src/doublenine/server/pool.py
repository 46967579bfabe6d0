"""The bounded pool of processes in which bots and the coach think."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from doublenine import bots

T = TypeVar("T")


def default_size() -> int:
    # At least two, so that a long review never keeps a bot waiting.
    return max(2, min(4, (os.cpu_count() or 1) - 1))


class Pool:
    """Its processes start when first needed, and are replaced if one dies."""

    def __init__(self, size: int | None = None) -> None:
        self.size = size or default_size()
        self._executor: ProcessPoolExecutor | None = None
        # Work waits here and not in the executor, where it could no longer be called off.
        self._free = asyncio.Semaphore(self.size)

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        async with self._free:
            try:
                return await self._run(function, *arguments)
            except BrokenProcessPool:
                return await self._run(function, *arguments)

    def warm_up(self) -> None:
        """Start a worker, which loads the search, before anyone waits for it."""
        if self._executor is None:
            self._started().submit(int)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

    async def _run(self, function: Callable[..., T], *arguments: Any) -> T:
        executor = self._started()
        try:
            return await asyncio.wrap_future(executor.submit(function, *arguments))
        except BrokenProcessPool:
            if self._executor is executor:
                self._executor = None
            raise

    def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self.size, context, _prepare_worker)
        return self._executor


def _prepare_worker() -> None:
    # Ctrl-C reaches the whole process group; it is for the server to stop its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_the_server, daemon=True).start()
    bots.warm_up()


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
