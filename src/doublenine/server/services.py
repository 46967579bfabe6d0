"""The long-lived parts of one server process, which its routes share."""

from dataclasses import dataclass

from doublenine.server.network import Network
from doublenine.server.pool import Pool
from doublenine.server.storage.journal import Journal
from doublenine.service.limits import Meters
from doublenine.service.rooms.registry import Rooms


@dataclass(frozen=True)
class AllServices:
    journal: Journal
    rooms: Rooms
    pool: Pool
    limits: Meters
    network: Network
