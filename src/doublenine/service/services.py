"""The long-lived things that the routes of one process share."""

from collections.abc import Callable
from typing import Any, TypeVar

from doublenine.service.journal import Journal
from doublenine.service.limits import Meters
from doublenine.service.pool import Pool

T = TypeVar("T")


class Services:
    def __init__(self, journal: Journal, pool: Pool, limits: Meters) -> None:
        self.journal = journal
        self.pool = pool
        self.limits = limits
        self._parts: dict[object, Any] = {}

    def part(self, kind: Callable[["Services"], T]) -> T:
        """The one `Rooms`, or the like. Each is made when first needed, and so is its import."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: T = self._parts[kind]
        return part

    async def close(self) -> None:
        for part in reversed(self._parts.values()):
            if hasattr(part, "close"):
                await part.close()
