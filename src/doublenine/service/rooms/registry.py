"""The rooms that this process has in memory. Idle ones leave, and come back from their logs."""

import asyncio
import secrets
import time
from collections.abc import Sequence

from doublenine import Match, records
from doublenine.bots import NAMES
from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused
from doublenine.service.protocol.base import NAME_LENGTH, printable
from doublenine.service.protocol.setup import (
    DEFAULT_BOT,
    HouseRules,
    Join,
    NewRoom,
    Settings,
    Ticket,
)
from doublenine.service.rooms import decisions
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.fairness import commit
from doublenine.service.rooms.presence import HEARTBEAT_SECONDS
from doublenine.service.rooms.room import Room
from doublenine.service.rooms.seating import occupants, rules_for, set_table
from doublenine.service.services import Services

KIND = "room"
_MOST_IMPORTED_ROUNDS = 1000


class Rooms:
    def __init__(self, services: Services) -> None:
        self._journal, self._pool, self._limits = (
            services.journal,
            services.pool,
            services.limits.stated,
        )
        self._rooms: dict[str, Room] = {}
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    def __len__(self) -> int:
        return len(self._rooms)

    async def close(self) -> None:
        self._sweeper.cancel()
        ending = [task for room in self._rooms.values() for task in room.close()]
        await asyncio.gather(self._sweeper, *ending, return_exceptions=True)

    async def get(self, room_id: str) -> Room:
        """The room, with all that any process has stored so far."""
        if room_id not in self._rooms:
            log = await self._journal.find(room_id, KIND)
            if log is None:
                raise Refused("server.no_such_room", 404)
            if room_id not in self._rooms:
                self._make_space()
                self._rooms[room_id] = Room(log, self._journal, self._pool, self._limits)
        room = self._rooms[room_id]
        room.used_at = time.monotonic()
        await room.refresh()
        return room

    async def create(self, plan: NewRoom) -> Ticket:
        token, member = _new_member()
        seats = occupants(plan.seats, member)
        events: list[ev.Event] = [set_table(plan.rules, seats)]
        waiting = any(seat.is_open for seat in seats)
        if plan.seed is not None and waiting:
            raise DominoError("server.seed_alone")
        if plan.seed is not None:
            names = [str(seat) for seat in range(len(seats))]
            match = Match.new(rules_for(plan.rules, len(seats)), names, plan.seed)
            events.append(ev.Imported(record=records.dumps(match)))
        elif not waiting:
            events.append(commit())
        return await self._open(token, seats, plan.settings, events)

    async def resume(self, match: Match, bots: Sequence[str | None] = ()) -> Ticket:
        """A room in which a match goes on. Its maker holds every seat that has no bot."""
        if len(match.rounds) > _MOST_IMPORTED_ROUNDS:
            raise Refused("server.too_many_rounds", 413, limit=_MOST_IMPORTED_ROUNDS)
        token, member = _new_member()
        seats = [
            ev.Occupant(
                name=printable(name)[:NAME_LENGTH],
                member=None if bot else member,
                # A record may name its owner's own bot, which is theirs to import and not ours.
                bot=bot if bot is None or bot in NAMES else DEFAULT_BOT,
            )
            for name, bot in zip(match.players, bots or [None] * len(match.players), strict=True)
        ]
        table = set_table(HouseRules(game=match.rules.game, options=match.rules.changes), seats)
        imported = ev.Imported(record=await self._pool.aside(records.dumps, match))
        return await self._open(token, seats, Settings(), [table, imported])

    async def join(self, room_id: str, token: str | None, request: Join) -> Ticket:
        room = await self.get(room_id)
        member = ev.member_of(token)
        # Only tokens that we made are honoured, so a client cannot choose a weak one.
        if token is None or member is None or not room.state.knows(member):
            token, member = _new_member()
        await room.change(lambda state: decisions.join(state, member, request))
        return Ticket(room=room_id, token=token, seats=room.state.seats_of(member))

    async def _open(
        self, token: str, seats: Sequence[ev.Occupant], settings: Settings, events: list[ev.Event]
    ) -> Ticket:
        host = ev.member_of(token) or ""
        events = [ev.Opened(host=host), ev.SettingsChosen(settings=settings), *events]
        log = await self._journal.create(KIND, [event.model_dump(mode="json") for event in events])
        held = [number for number, seat in enumerate(seats) if seat.member == host]
        return Ticket(room=log.id, token=token, seats=held)

    def _make_space(self) -> None:
        if len(self._rooms) >= self._limits.rooms_in_memory:
            empty = [room for room in self._rooms.values() if not room.visitors]
            if not empty:
                raise Refused("server.full", 503)
            self._evict(min(empty, key=lambda room: room.used_at))

    def _evict(self, room: Room) -> None:
        del self._rooms[room.log.id]
        room.close()

    async def _keep_sweeping(self) -> None:
        idle = self._limits.idle_seconds
        while True:
            rooms = list(self._rooms.values())
            # Spread out, so that the heartbeats do not all queue ahead of somebody's move.
            pause = min(HEARTBEAT_SECONDS, idle) / (len(rooms) + 1)
            await asyncio.sleep(pause)
            for room in rooms:
                if self._rooms.get(room.log.id) is not room:
                    continue
                if not room.visitors and time.monotonic() - room.used_at > idle:
                    self._evict(room)
                else:
                    room.heartbeat()
                await asyncio.sleep(pause)


def _new_member() -> tuple[str, str]:
    token = secrets.token_urlsafe(24)
    return token, ev.member_of(token) or ""
