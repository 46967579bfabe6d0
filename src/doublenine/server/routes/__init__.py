"""The routes under /api, one module a subject."""

from doublenine.server.coach import routes as coach
from doublenine.server.routes import health, invitation, lessons, records, rooms, setup, socket
from doublenine.server.sheets import routes as sheets

ROUTERS = [
    health.router,
    setup.router,
    rooms.router,
    socket.router,
    records.router,
    invitation.router,
    sheets.router,
    coach.router,
    lessons.router,
]
