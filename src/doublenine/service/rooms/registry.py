"""The rooms that this process has in memory. Idle ones leave, and come back from their logs."""

import asyncio
import secrets
import time
from collections.abc import Sequence

from doublenine import Match, records
from doublenine.bots import NAMES
from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused
from doublenine.service.jobs import Jobs
from doublenine.service.journal import Log
from doublenine.service.protocol.base import fitted
from doublenine.service.protocol.setup import DEFAULT_BOT
from doublenine.service.rooms import events as ev
from doublenine.service.rooms import files
from doublenine.service.rooms import seats as seat_decisions
from doublenine.service.rooms.fairness import commit
from doublenine.service.rooms.presence import HEARTBEAT_SECONDS
from doublenine.service.rooms.protocol.setup import Claim, Join, NewRoom, Settings, Ticket
from doublenine.service.rooms.room import Room
from doublenine.service.rooms.seating import occupants, rules_for, set_table
from doublenine.service.services import Services

KIND = "room"
_MOST_IMPORTED_ROUNDS = 1000


class Rooms:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._journal, self._jobs = services.journal, services.part(Jobs)
        self._limits = services.limits.stated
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
                self._rooms[room_id] = Room(log, self._services)
        room = self._rooms[room_id]
        is_new = not room.state.length
        await room.refresh()
        # Ordinary rooms always get in, or a few huge ones could shut them all out.
        limits = self._limits
        is_large = room.state.moves_kept > limits.moves_in_memory // limits.rooms_in_memory
        is_kept = self._rooms.get(room_id) is room
        if is_kept and is_new and is_large and not (self._fit_moves(room) or room.is_visited):
            self._evict(room)
        if self._rooms.get(room_id) is not room:
            raise Refused("server.full", 503)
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
        return await self.take_up(await self._jobs.run(files.resumed, match, bots, room="upload"))

    async def take_up(self, resumed: files.Resumed) -> Ticket:
        if resumed.rounds > _MOST_IMPORTED_ROUNDS:
            raise Refused("server.too_many_rounds", 413, limit=_MOST_IMPORTED_ROUNDS)
        token, member = _new_member()
        seats = [
            ev.Occupant(
                name=fitted(name),
                member=None if bot else member,
                confirms=not bot,
                # A record may name its owner's own bot, which is theirs to import and not ours.
                bot=bot if bot is None or bot in NAMES else DEFAULT_BOT,
            )
            for name, bot in zip(resumed.names, resumed.bots, strict=True)
        ]
        events: list[ev.Event] = [
            set_table(resumed.house, seats),
            ev.Imported(record=resumed.record),
        ]
        return await self._open(token, seats, Settings(), events)

    async def join(self, room_id: str, token: str | None, request: Join) -> Ticket:
        room = await self.get(room_id)
        token, member = _member_in(room, token, request.key)
        await room.change(lambda state: seat_decisions.join(state, member, request))
        return Ticket(room=room_id, token=token, seats=room.state.seats_of(member))

    async def claim(self, room_id: str, token: str | None, request: Claim) -> Ticket:
        room = await self.get(room_id)
        token, member = _member_in(room, token, request.key)
        await room.change(lambda state: seat_decisions.claim(state, member, request.seat))
        return Ticket(room=room_id, token=token, seats=room.state.seats_of(member))

    async def store(
        self, host: str, settings: Settings, events: Sequence[ev.Event], room_id: str | None = None
    ) -> Log:
        """Begin a room's log. Raises `Conflict` if the id is taken."""
        first = [ev.Opened(host=host), ev.SettingsChosen.of(settings), *events]
        data = [event.model_dump(mode="json") for event in first]
        return await self._journal.create(KIND, data, room_id)

    async def _open(
        self, token: str, seats: Sequence[ev.Occupant], settings: Settings, events: list[ev.Event]
    ) -> Ticket:
        host = ev.member_of(token) or ""
        log = await self.store(host, settings, events)
        held = [number for number, seat in enumerate(seats) if seat.member == host]
        return Ticket(room=log.id, token=token, seats=held)

    def _make_space(self) -> None:
        if len(self._rooms) >= self._limits.rooms_in_memory:
            empty = [room for room in self._rooms.values() if room.is_idle]
            if not empty:
                raise Refused("server.full", 503)
            self._evict(min(empty, key=lambda room: room.used_at))

    def _fit_moves(self, wanted: Room | None = None) -> bool:
        """Put idle rooms away, least used first, until the finished rounds fit the memory."""
        rooms = self._rooms.values()
        excess = sum(room.state.moves_kept for room in rooms) - self._limits.moves_in_memory
        if excess <= 0:
            return True
        idle = [r for r in rooms if r.state.moves_kept and r.is_idle and r is not wanted]
        if wanted and excess > sum(room.state.moves_kept for room in idle):
            return False
        for room in sorted(idle, key=lambda room: room.used_at):
            if excess > 0:
                excess -= room.state.moves_kept
                self._evict(room)
        return excess <= 0

    def _evict(self, room: Room) -> None:
        del self._rooms[room.log.id]
        room.close()

    async def _keep_sweeping(self) -> None:
        idle = self._limits.idle_seconds
        while True:
            self._fit_moves()
            rooms = list(self._rooms.values())
            # Spread out, so that the heartbeats do not all queue ahead of somebody's move.
            pause = min(HEARTBEAT_SECONDS, idle) / (len(rooms) + 1)
            await asyncio.sleep(pause)
            for room in rooms:
                if self._rooms.get(room.log.id) is not room:
                    continue
                if room.is_idle and time.monotonic() - room.used_at > idle:
                    self._evict(room)
                else:
                    room.heartbeat()
                await asyncio.sleep(pause)


def _member_in(room: Room, token: str | None, key: str) -> tuple[str, str]:
    """The asker's token if the room knows it, and else a new one, which a key makes again."""
    if not room.state.knows(ev.member_of(token)) or token is None:
        token = ev.digest(f"{room.log.id}:{key}")[:32]
    return token, ev.member_of(token) or ""


def _new_member() -> tuple[str, str]:
    token = secrets.token_urlsafe(24)
    return token, ev.member_of(token) or ""
