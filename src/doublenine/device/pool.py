"""The device's pool: one more worker, so that no thought holds up a move or a sheet's entry."""

import asyncio
import pickle
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from doublenine.bots import NAMES
from doublenine.rules.errors import DominoError

T = TypeVar("T")

# These answer in a moment and need no NumPy, so their matches never wait for the engine.
QUICK_BOTS = ("random", "heaviest", "greedy", "easy", "medium")
_THINKING = ("doublenine.analysis", "doublenine.service.coach")


class WorkerPool:
    """`send` takes a pickled call to `think` in the other worker, and returns what that gave.

    Only that worker has the engine. Work that needs none, such as reading a file, is done here.
    """

    # More than one, or such work would queue behind a thought.
    size = 4

    def __init__(self, send: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._send = send
        # Work waits here and not in the worker, where it could no longer be called off.
        self._free = asyncio.Lock()

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        if not _is_thinking(function, arguments):
            # The answer to the move before goes out first.
            await asyncio.sleep(0.01)
            with suppress(ImportError):
                return function(*arguments)
        async with self._free:
            error, result = pickle.loads(await self._send(pickle.dumps((function, arguments))))
        if error:
            raise error
        answer: T = result
        return answer

    async def aside(self, function: Callable[..., T], *arguments: Any) -> T:
        return function(*arguments)

    def warm_up(self) -> None:
        """The page does this, since it sees which levels are at the table."""


def _is_thinking(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bool:
    bot = next((each for each in arguments[:1] if isinstance(each, str) and each in NAMES), None)
    module: str = getattr(function, "func", function).__module__
    return bot not in QUICK_BOTS if bot else module.startswith(_THINKING)


def think(call: bytes) -> bytes:
    """The other worker's side of `WorkerPool.run`."""
    function, arguments = pickle.loads(call)
    try:
        return pickle.dumps((None, function(*arguments)))
    except DominoError as error:
        return pickle.dumps((error, None))
    except Exception:
        return pickle.dumps((RuntimeError(traceback.format_exc()), None))
