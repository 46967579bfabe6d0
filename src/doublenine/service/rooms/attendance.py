"""The sockets that have a room open in this process, and so who is present in all of them."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from doublenine.service.errors import Refused
from doublenine.service.rooms import presence, talk
from doublenine.service.rooms.presence import Elsewhere, Presence
from doublenine.service.rooms.protocol.talk import Said
from doublenine.service.rooms.state import RoomState

_PHRASES_WAITING = 8


@dataclass(eq=False)
class Visitor:
    """One socket. `woken` is set when it is `behind` the room, or has `heard` something."""

    member: str | None = None
    listens: bool = False
    behind: bool = True
    heard: deque[Said] = field(default_factory=lambda: deque(maxlen=_PHRASES_WAITING))
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def wake(self) -> None:
        self.behind = True
        self.woken.set()


class Attendance:
    def __init__(self, most_sockets: int) -> None:
        self.visitors: set[Visitor] = set()
        self.here = self.everyone = Presence()
        self.elsewhere = Elsewhere()
        self.since: float | None = None
        """When a player came to the empty room."""
        self._most_sockets = most_sockets
        self._host_seen = time.monotonic()
        self._grace: asyncio.TimerHandle | None = None

    def close(self) -> None:
        if self._grace:
            self._grace.cancel()
        self._grace = None

    @contextmanager
    def visit(self, state: RoomState, member: str | None) -> Iterator[Visitor]:
        # Watchers cannot crowd a player out, nor can one player's tabs crowd out another.
        mine = member if state.knows(member) else None
        alike = sum((v.member if state.knows(v.member) else None) == mine for v in self.visitors)
        if alike >= self._most_sockets:
            raise Refused("server.too_many_sockets", 429, limit=self._most_sockets)
        visitor = Visitor(member)
        self.visitors.add(visitor)
        try:
            yield visitor
        finally:
            self.visitors.discard(visitor)

    def see_host(self) -> None:
        self._host_seen = time.monotonic()

    def count(self, state: RoomState, count_again: Callable[[], None]) -> None:
        """Bring `here` and `everyone` up to date. The host's grace ends with `count_again`."""
        members = [v.member for v in self.visitors if v.member and state.knows(v.member)]
        self.here = Presence(frozenset(members), len(self.visitors) - len(members))
        everyone = self.elsewhere.plus(self.here)
        if state.host in everyone.members | self.everyone.members:
            self.see_host()
        self.close()
        if everyone.members and state.host not in everyone.members:
            left = self._host_seen + presence.HOST_GRACE_SECONDS - time.monotonic()
            if left > 0:
                self._grace = asyncio.get_running_loop().call_later(left, count_again)
            everyone = everyone._replace(host_gone=left <= 0)
        self.everyone = everyone
        self.since = (self.since or time.time()) if everyone.members else None

    def wake_all(self) -> None:
        for visitor in self.visitors:
            visitor.wake()

    def tell(self, state: RoomState, said: Said, *, to_all: bool = False) -> None:
        for visitor in self.visitors:
            if visitor.listens and (to_all or talk.may_hear(state, visitor.member, said.seat)):
                visitor.heard.append(said)
                visitor.woken.set()
