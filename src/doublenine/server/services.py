"""The long-lived parts of one server process, which its routes share."""

from dataclasses import dataclass

from doublenine.server.limits import Meters
from doublenine.server.network import Network
from doublenine.server.pool import Pool
from doublenine.server.rooms.registry import Rooms
from doublenine.server.storage.journal import Journal


@dataclass(frozen=True)
class AllServices:
    journal: Journal
    rooms: Rooms
    pool: Pool
    limits: Meters
    network: Network
