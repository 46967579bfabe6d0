"""Who sits where: people, and bots by the names that `bots.load` takes."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from doublenine import bots
from doublenine.records import Record
from doublenine.records.fields import name_of
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.shuffle import Seed

PERSON = "Player"
OPPONENT = "expert"

_BOT = re.compile(r"(?:([^=:]*)=)?\s*bot(?::(.*))?", re.IGNORECASE | re.DOTALL)
_BUILT_IN = re.compile(r"(\w+)(\([^:]*\))?")


class Seat(NamedTuple):
    name: str
    bot: str | None = None


def parse_seats(text: str) -> list[Seat]:
    """Read `Kari,bot:expert,Robo=bot:my:Net(depth=2)`."""
    seats = []
    for part in bots.split_specs(text):
        if not part:
            raise DominoError("terminal.empty_seat")
        if found := _BOT.fullmatch(part):
            spec = (found[2] or OPPONENT).strip()
            seats.append(Seat((found[1] or "").strip() or _title(spec), spec))
        else:
            seats.append(Seat(part))
        name_of(seats[-1].name, "players")
    return seats


def _title(spec: str) -> str:
    name = re.sub(r"\([^()]*\)$", "", spec).rpartition(":")[2].strip()
    return name[:1].upper() + name[1:20]


def filled(seats: Sequence[Seat], players: int) -> list[Seat]:
    """The seats, with the usual opponent in any that are left, and no name used twice."""
    seats = [*seats, *[Seat(_title(OPPONENT), OPPONENT)] * (players - len(seats))]
    shared = {name for name, count in Counter(seat.name for seat in seats).items() if count > 1}
    seen: Counter[str] = Counter()
    for index, seat in enumerate(seats):
        if seat.name in shared:
            # A letter, since a number after a name would run into the score that follows it.
            letter = chr(ord("A") + seen[seat.name])
            seats[index] = seat._replace(name=f"{seat.name} {letter}")
            seen[seat.name] += 1
    return seats


def seats_of(record: Record) -> list[Seat]:
    """A saved match's seats. A file may come from anybody, so it can name no code to run."""
    for spec in filter(None, record.bots):
        if not is_built_in(spec):
            raise DominoError("terminal.foreign_bot", bot=quoted(spec))
    return [Seat(*seat) for seat in zip(record.match.players, record.bots, strict=True)]


def is_built_in(spec: str) -> bool:
    found = _BUILT_IN.fullmatch(spec)
    return found is not None and found[1].lower() in bots.NAMES


def seats_argument(seats: Sequence[Seat]) -> str:
    """The seats as `parse_seats` reads them."""
    return ",".join(f"{name}=bot:{bot}" if bot else name for name, bot in seats)


def bot_seed(seed: Seed | None, seat: int) -> int | None:
    """A bot's seed in a seeded match. It is hashed, so that it does not give away the deals."""
    if seed is None:
        return None
    return int.from_bytes(hashlib.sha256(f"{seed}/bot/{seat}".encode()).digest()[:4])
