"""Who has a room open, in this process and in the others. None of it is stored."""

import time
from dataclasses import dataclass

from doublenine.service.journal import Notice

HEARTBEAT_SECONDS = 10
# A process that is killed says no goodbye.
_FORGET_SECONDS = 2.5 * HEARTBEAT_SECONDS


@dataclass(frozen=True)
class Company:
    members: frozenset[str] = frozenset()
    watchers: int = 0

    def __or__(self, other: "Company") -> "Company":
        return Company(self.members | other.members, self.watchers + other.watchers)

    def __bool__(self) -> bool:
        return bool(self.members or self.watchers)

    def as_notice(self, *, ask: bool) -> Notice:
        """With `ask`, the others answer with theirs."""
        return {"members": sorted(self.members), "watchers": self.watchers, "ask": ask}


class Elsewhere:
    """What the other processes have said of their company."""

    def __init__(self) -> None:
        self._heard: dict[str, tuple[Company, float]] = {}

    def hear(self, notice: Notice) -> None:
        company = Company(frozenset(notice["members"]), notice["watchers"])
        self._heard[notice["process"]] = (company, time.monotonic())

    def company(self) -> Company:
        everyone = Company()
        for process, (company, when) in list(self._heard.items()):
            if time.monotonic() - when > _FORGET_SECONDS:
                del self._heard[process]
            else:
                everyone |= company
        return everyone
