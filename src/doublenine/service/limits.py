"""Every limit of the server, and the meters that hold clients to the rates."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields

from cachetools import LRUCache

from doublenine.service.errors import Refused

MESSAGE_BYTES = 16_384
UPLOAD_BYTES = 1_000_000
_REMEMBERED_ADDRESSES = 50_000


@dataclass(frozen=True)
class Limits:
    """What `serve --limit NAME=N` can change. docs/api.md explains each."""

    requests_per_minute: int = 1200
    frames_per_minute: int = 3000
    rooms_per_hour: int = 200
    guesses_per_hour: int = 30
    uploads_per_hour: int = 120
    sockets_per_address: int = 200
    sockets_per_room: int = 64
    jobs_per_room: int = 64
    jobs_per_address: int = 256
    jobs_in_all: int = 512
    rooms_in_memory: int = 5000
    moves_in_memory: int = 5_000_000
    rooms_stored: int = 1_000_000
    events_per_room: int = 100_000
    idle_seconds: int = 300

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        names = tuple(field.name for field in fields(cls))
        chosen = {}
        for setting in settings:
            name, _, value = (part.strip() for part in setting.partition("="))
            if name not in names or not value.isdecimal() or len(value) > 12 or not int(value):
                raise Refused("server.bad_limit", setting=setting, names=names)
            chosen[name] = int(value)
        return cls(**chosen)


class Meter:
    """A token bucket for each client: `allowance` at once, refilled evenly over `seconds`."""

    def __init__(
        self, code: str, allowance: int, seconds: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._code = code
        self._allowance = allowance
        self._rate = allowance / seconds
        self._clock = clock
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(_REMEMBERED_ADDRESSES)

    def check(self, client: str) -> float:
        """What is left of the client's allowance; refuses if that is less than one."""
        now = self._clock()
        left, then = self._buckets.get(client, (self._allowance, now))
        left = min(self._allowance, left + (now - then) * self._rate)
        if left < 1:
            raise Refused(self._code, 429, seconds=math.ceil((1 - left) / self._rate))
        return left

    def spend(self, client: str) -> None:
        self._buckets[client] = (self.check(client) - 1, self._clock())

    def refund(self, client: str) -> None:
        if client in self._buckets:
            left, then = self._buckets[client]
            self._buckets[client] = (left + 1, then)


class Meters:
    """How much of its limits each address has used in this process."""

    def __init__(self, limits: Limits) -> None:
        self.stated = limits
        self.requests = Meter("server.too_fast", limits.requests_per_minute, 60)
        self.creating = Meter("server.too_many_rooms", limits.rooms_per_hour, 3600)
        self.guessing = Meter("server.too_many_guesses", limits.guesses_per_hour, 3600)
        self.uploading = Meter("server.too_fast", limits.uploads_per_hour, 3600)
        self._sockets: Counter[str] = Counter()

    def for_one_socket(self) -> Meter:
        return Meter("server.too_fast", self.stated.frames_per_minute, 60)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self.stated.sockets_per_address:
            raise Refused("server.too_many_sockets", 429, limit=self.stated.sockets_per_address)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def client_key(host: str) -> str:
    """Whom a request counts against. One IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
