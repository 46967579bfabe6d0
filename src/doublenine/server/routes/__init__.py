"""The routes under /api, one module a subject."""

from doublenine.server.routes import health, invitation
from doublenine.service.api import coach, lessons, records, room_socket, rooms, setup, sheets

ROUTERS = [
    each.router
    for each in (health, setup, rooms, room_socket, records, invitation, sheets, coach, lessons)
]
