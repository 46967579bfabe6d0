"""Which waiting job goes next: addresses take turns, and so do the rooms of one address."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")

_UNATTENDED_SECONDS = 5.0


@dataclass(eq=False)
class Turn(Generic[T]):
    work: T
    address: str
    room: str
    attended: Callable[[], object] | None = None
    """For a bot's move: whether anybody is at its table just now."""
    started: bool = False

    @property
    def is_for_a_table(self) -> bool:
        return self.attended is not None and bool(self.attended())

    @property
    def is_unattended(self) -> bool:
        return self.attended is not None and not self.attended()


@dataclass
class _Share(Generic[T]):
    """One address's turns, by room. The rooms are in the order in which they will be served."""

    rooms: dict[str, list[Turn[T]]] = field(default_factory=dict)
    count: int = 0
    started: int = 0


class Turns(Generic[T]):
    """The line for `size` workers, of which one is kept for tables with people if there are two."""

    def __init__(self, size: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._size, self._clock = size, clock
        self._shares: dict[str, _Share[T]] = {}
        self._started: dict[Turn[T], bool] = {}
        self._unattended_at = clock()

    def counts(self, address: str, room: str) -> tuple[int, int]:
        """How many turns an address has, waiting or under way; and how many for one room."""
        share = self._shares.get(address)
        return (share.count, len(share.rooms.get(room, ()))) if share else (0, 0)

    def add(self, turn: Turn[T]) -> None:
        share = self._shares.setdefault(turn.address, _Share())
        share.rooms.setdefault(turn.room, []).append(turn)
        share.count += 1

    def remove(self, turn: Turn[T]) -> None:
        share = self._shares[turn.address]
        share.rooms[turn.room].remove(turn)
        share.count -= 1
        if turn.started:
            del self._started[turn]
            share.started -= 1
            # Whoever came while it ran goes before this client's next.
            self._send_to_the_back(turn)
        if not share.rooms[turn.room]:
            del share.rooms[turn.room]
        if not share.count:
            del self._shares[turn.address]

    def take(self) -> Turn[T] | None:
        """The turn to start now, if a worker is free for one."""
        if len(self._started) >= self._size or (turn := self._next()) is None:
            return None
        turn.started = True
        self._started[turn] = turn.is_for_a_table
        self._shares[turn.address].started += 1
        self._send_to_the_back(turn)
        if turn.is_unattended:
            self._unattended_at = self._clock()
        return turn

    def _next(self) -> Turn[T] | None:
        others = sum(not for_a_table for for_a_table in self._started.values())
        if others >= max(1, self._size - 1):
            return next((turn for turn in self._waiting() if turn.is_for_a_table), None)
        # Tables that nobody is at get what is left over, and now and then a turn regardless.
        overdue = self._clock() > self._unattended_at + _UNATTENDED_SECONDS
        left_over = None
        for turn in self._waiting():
            if overdue or not turn.is_unattended:
                return turn
            left_over = left_over or turn
        return left_over

    def _waiting(self) -> Iterator[Turn[T]]:
        for share in sorted(self._shares.values(), key=lambda share: share.started):
            for turns in share.rooms.values():
                # A table does not wait for the downloads that its watchers have asked for.
                waiting = (turn for turn in turns if not turn.started)
                yield from sorted(waiting, key=lambda turn: turn.attended is None)

    def _send_to_the_back(self, turn: Turn[T]) -> None:
        share = self._shares[turn.address] = self._shares.pop(turn.address)
        share.rooms[turn.room] = share.rooms.pop(turn.room)
