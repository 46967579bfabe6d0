"""The bounded pool of processes in which bots and the coach think."""

import asyncio
import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.synchronize import Semaphore
from typing import Any, TypeVar

from doublenine import bots
from doublenine.analysis.workers import cores, prepare_worker

T = TypeVar("T")


def _default_size() -> int:
    # At least two, so that a long review never keeps a bot waiting.
    return max(2, min(4, cores() - 1))


class ProcessPool:
    """Its processes start when first needed, and are replaced if one dies."""

    def __init__(self, size: int | None = None) -> None:
        self.size = size or _default_size()
        self._executor: ProcessPoolExecutor | None = None
        self._warm = False
        # Work waits here and not in the executor, where it could no longer be called off.
        self._free = asyncio.Semaphore(self.size)

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        async with self._free:
            try:
                return await self._run(function, *arguments)
            except BrokenProcessPool:
                return await self._run(function, *arguments)

    async def aside(self, function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.to_thread(function, *arguments)

    def warm_up(self) -> None:
        """Have every worker, now and later, load the search before anyone waits for it."""
        if not self._warm:
            with suppress(BrokenProcessPool):
                self._started().submit(int)
            self._warm = True
            self._give_leave()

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
            self._leave = context.Semaphore(0)
            self._executor = ProcessPoolExecutor(self.size, context, _prepare, (self._leave,))
            if self._warm:
                self._give_leave()
        return self._executor

    def _give_leave(self) -> None:
        for _ in range(self.size):
            self._leave.release()


def _prepare(leave_to_warm_up: Semaphore) -> None:
    prepare_worker()
    threading.Thread(target=_warm_up, args=[leave_to_warm_up], daemon=True).start()


def _warm_up(leave: Semaphore) -> None:
    # The search takes seconds and much memory to load, and the simple bots have no use for it.
    leave.acquire()
    bots.warm_up()
