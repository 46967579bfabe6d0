"""Who has a room open, in this process and in the others. None of it is stored."""

import time
from typing import NamedTuple

from doublenine.service.journal import Notice

HEARTBEAT_SECONDS = 10
# Long enough for a reload, and short enough that the others are not left wondering.
HOST_GRACE_SECONDS = 6.0
# A process that is killed says no goodbye.
_FORGET_SECONDS = 2.5 * HEARTBEAT_SECONDS


class Presence(NamedTuple):
    members: frozenset[str] = frozenset()
    watchers: int = 0
    host_gone: bool = False
    """The host has been away for longer than the grace."""

    @property
    def anyone(self) -> bool:
        return bool(self.members or self.watchers)

    def plus(self, other: "Presence") -> "Presence":
        return Presence(self.members | other.members, self.watchers + other.watchers)

    def as_notice(self, *, ask: bool) -> Notice:
        """With `ask`, the others answer with theirs."""
        return {"members": sorted(self.members), "watchers": self.watchers, "ask": ask}


class Elsewhere:
    """Whom the other processes have said that they have."""

    def __init__(self) -> None:
        self._heard: dict[str, tuple[Presence, float]] = {}

    def hear(self, notice: Notice) -> None:
        presence = Presence(frozenset(notice["members"]), notice["watchers"])
        self._heard[notice["process"]] = (presence, time.monotonic())

    def plus(self, here: Presence) -> Presence:
        everyone = here
        for process, (presence, when) in list(self._heard.items()):
            if time.monotonic() - when > _FORGET_SECONDS:
                del self._heard[process]
            else:
                everyone = everyone.plus(presence)
        return everyone
