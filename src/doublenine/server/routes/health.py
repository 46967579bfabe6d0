"""The route that a supervisor or a load balancer asks."""

from fastapi import APIRouter, Request

from doublenine.service.protocol.setup import Health
from doublenine.service.rooms.registry import Rooms

router = APIRouter(prefix="/api")


@router.get("/health")
async def health(request: Request) -> Health:
    """200 while the database answers and can be written to, else 503."""
    services = request.app.state.services
    await services.journal.check()
    return Health(
        status="ok", version=request.app.version, rooms_in_memory=len(services.part(Rooms))
    )
