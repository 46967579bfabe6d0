"""The route that a supervisor or a load balancer asks."""

from importlib.metadata import version
from typing import Literal

from doublenine.server.storage.journal import SqlJournal
from doublenine.service.protocol.base import Sent
from doublenine.service.rooms.registry import Rooms
from doublenine.service.routing import Part, Router, Shared

router = Router()

VERSION = version("doublenine")


class Health(Sent):
    status: Literal["ok"]
    version: str
    rooms_in_memory: int


@router.get("/health")
async def health(services: Shared, rooms: Part[Rooms]) -> Health:
    """200 while the database answers and can be written to, else 503."""
    assert isinstance(services.journal, SqlJournal)
    await services.journal.check()
    return Health(status="ok", version=VERSION, rooms_in_memory=len(rooms))
