"""The route that a supervisor or a load balancer asks."""

from fastapi import APIRouter, Request

from doublenine.server.routes.depends import Services
from doublenine.service.protocol.setup import Health

router = APIRouter(prefix="/api")


@router.get("/health")
async def health(request: Request, services: Services) -> Health:
    """200 while the database answers, else 503."""
    await services.journal.check()
    return Health(status="ok", version=request.app.version, rooms_in_memory=len(services.rooms))
