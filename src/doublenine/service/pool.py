"""What the service asks of whatever does its slow work. It asks through `jobs.Jobs`."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Pool(Protocol):
    @property
    def size(self) -> int:
        """How many calls of `run` it works on at once."""

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """Think for a bot or the coach. The call and its result must survive pickling."""

    async def aside(self, function: Callable[..., T], *arguments: Any) -> T:
        """Do long work on this process's own objects, letting other rooms play on if it can."""

    def warm_up(self) -> None:
        """Load the search before anyone waits for it."""
