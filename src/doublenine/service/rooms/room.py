"""A room in memory: it follows its log, takes commands, and does its duties."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from doublenine import View, bots
from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused
from doublenine.service.jobs import Jobs
from doublenine.service.journal import Conflict, Log, Notice
from doublenine.service.limits import Meter
from doublenine.service.rooms import decisions, talk
from doublenine.service.rooms.attendance import Attendance, Visitor
from doublenine.service.rooms.automatic_moves import Deal, Duty, MoveFor, choose, next_duty
from doublenine.service.rooms.events import Dealt, Event, Moved, member_of
from doublenine.service.rooms.powers import check_holds
from doublenine.service.rooms.presenter import Moment, Presenter, Reader
from doublenine.service.rooms.protocol.commands import Abandon, AnyCommand, Say
from doublenine.service.rooms.protocol.talk import Said
from doublenine.service.rooms.reducer import after, is_long, replay
from doublenine.service.rooms.state import RoomState
from doublenine.service.services import Services

_RETRY_SECONDS = 1.0
_ATTENDED_SECONDS = 20
_PHRASES_AT_ONCE, _PHRASES_SECONDS = 4, 12
_logger = logging.getLogger(__name__)


class Room:
    """Every process that has a room in memory does its duties; the log lets only one succeed."""

    def __init__(self, log: Log, services: Services) -> None:
        self.log = log
        self.state = RoomState()
        self.used_at = time.monotonic()
        self._journal, self._jobs = services.journal, services.part(Jobs)
        self._most_events = services.limits.stated.events_per_room
        self._attendance = Attendance(services.limits.stated.sockets_per_room)
        self._presenter = Presenter(log)
        self._talking = Meter("rooms.talks_too_much", _PHRASES_AT_ONCE, _PHRASES_SECONDS)
        self._lock, self._notifying = asyncio.Lock(), asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._loaded_at = time.time()
        self._asked_at = float("-inf")
        self._duty: Duty | None = None
        self._doing: asyncio.Task[None] | None = None
        self._stalled: DominoError | None = None
        self._refreshing, self._closed = 0, False
        self._exit = ExitStack()
        self._watch = self._exit.enter_context(self._journal.watch(log.id))
        self._watch.on_notice = self._hear
        self._start(self._follow())
        self._announce(ask=True)

    @property
    def is_visited(self) -> bool:
        return bool(self._attendance.visitors)

    @property
    def is_idle(self) -> bool:
        """Whether it may be put away: nobody has it open, or is waiting to."""
        return not (self.is_visited or self._refreshing)

    def close(self) -> list[asyncio.Task[None]]:
        """Stop, and return the tasks that are still ending."""
        self._closed = True
        self._exit.close()
        self._attendance.close()
        # Without these cycles the room is freed now, and not at a rare full collection.
        self._watch.on_notice = self._doing = None
        for task in self._tasks:
            task.cancel()
        return list(self._tasks)

    async def refresh(self) -> None:
        self._refreshing += 1
        try:
            async with self._lock:
                await self._catch_up()
        finally:
            self._refreshing -= 1
            self.used_at = time.monotonic()

    async def execute(self, member: str | None, command: AnyCommand) -> None:
        await self.change(
            lambda state: decisions.decide(state, member, command, self._attendance.everyone),
            closing=isinstance(command, Abandon),
        )

    async def change(
        self, decide: Callable[[RoomState], Sequence[Event]], *, closing: bool = False
    ) -> None:
        """Store what `decide` makes of the newest state. Nobody sees it until it is committed.

        The log's last place is kept for `closing` the match.
        """
        async with self._lock:
            while True:
                try:
                    events = decide(self.state)
                    changed = after(self.state, events, time.time())
                except DominoError:
                    # The sender may have heard from another process before this one has.
                    if await self._catch_up():
                        continue
                    raise
                if not events:
                    return None
                if changed.length >= self._most_events and not closing:
                    raise self._log_full()
                data = [event.model_dump(mode="json") for event in events]
                try:
                    await self._journal.append(self.log.id, self.state.length, data)
                except Conflict:
                    await self._catch_up()
                else:
                    return self._become(changed)

    async def hint_view(self, token: str | None, seat: int) -> View:
        """The view to base a hint on, once the table has been told that one was asked for."""
        await self.change(lambda state: decisions.hint(state, member_of(token), seat))
        return self.state.view(seat)

    def tracker_view(self, token: str | None, seat: int) -> View:
        decisions.check_tracker(self.state, member_of(token), seat)
        return self.state.view(seat)

    def frame_for(self, reader: Reader) -> str:
        """What brings one client up to date, as JSON."""
        if (seat := reader.seat) is not None and decisions.look(self.state, reader.member, seat):
            member = reader.member
            look = partial(self.change, lambda state: decisions.look(state, member, seat))
            self._start(self._keep_trying(look))
        left = None
        if isinstance(self._duty, MoveFor) and self._duty.by == "timer":
            left = max(0.0, round(self._duty.due - time.time(), 2))
        moment = Moment(self.state, self._attendance.everyone, self._stalled)
        return self._presenter.frame(moment, reader, left)

    def say(self, member: str | None, request: Say) -> None:
        check_holds(self.state, member, request.seat)
        self._talking.spend(member or "")
        said = Said(seat=request.seat, phrase=request.phrase)
        self._attendance.tell(self.state, said)
        if self._journal.is_shared:
            self._start(self._notify_others(ask=False, said=said.model_dump()))

    @contextmanager
    def visit(self, member: str | None) -> Iterator[Visitor]:
        try:
            with self._attendance.visit(self.state, member) as visitor:
                self.count_presence()
                yield visitor
        finally:
            self.used_at = time.monotonic()
            self.count_presence()

    def hear_from(self, member: str | None) -> None:
        """Someone who plays by requests, with no socket, has not gone."""
        if self.state.seats_of(member):
            self._asked_at = time.monotonic()
        if member == self.state.host:
            self._attendance.see_host()
            self.count_presence()

    def count_presence(self) -> None:
        attendance = self._attendance
        here, everyone = attendance.here, attendance.everyone
        attendance.count(self.state, self.count_presence)
        if attendance.here != here:
            self._announce(ask=False)
        if attendance.everyone != everyone:
            self._schedule()
            attendance.wake_all()

    def heartbeat(self) -> None:
        self.count_presence()
        if self._attendance.here.anyone:
            self._announce(ask=False)

    def _announce(self, *, ask: bool) -> None:
        if self._journal.is_shared:
            self._start(self._notify_others(ask))

    async def _notify_others(self, ask: bool, **more: object) -> None:
        # One at a time, so that the last to arrive is the newest.
        async with self._notifying:
            await self._journal.notify(self.log.id, self._attendance.here.as_notice(ask=ask) | more)

    def _hear(self, notice: Notice) -> None:
        self._attendance.elsewhere.hear(notice)
        if notice["ask"] and self._attendance.here.anyone:
            self._announce(ask=False)
        self.count_presence()
        if "said" in notice and notice["said"]["seat"] < len(self.state.seats):
            self._attendance.tell(self.state, Said(**notice["said"]))

    def _become(self, state: RoomState) -> None:
        before, self.state = self.state, state
        if state.settled_at != before.settled_at:
            if any(seat.bot in bots.LEVELS for seat in state.seats):
                self._jobs.warm_up()
            self.count_presence()
            if said := talk.remark(before, state):
                self._attendance.tell(state, said, to_all=True)
        self._stall(self._log_full() if self._is_full() else None)
        self._schedule()
        if (state.settled_at, state.step) != (before.settled_at, before.step):
            self._attendance.wake_all()

    def _is_full(self) -> bool:
        return self.state.length + 1 >= self._most_events

    def _log_full(self) -> Refused:
        return Refused("server.log_full", limit=self._most_events)

    async def _catch_up(self) -> bool:
        entries = await self._journal.read(self.log.id, self.state.length)
        if not self.state.length and is_long(entries):
            self._become(await self._jobs.run(replay, self.state, entries, room=self.log.id))
        elif entries:
            self._become(replay(self.state, entries))
        return bool(entries)

    async def _follow(self) -> None:
        while True:
            await self._watch.wait()
            self._watch.clear()
            heard = self._watch.length
            if heard is None or heard > self.state.length:
                await self._keep_trying(lambda: self._reach(heard))  # noqa: B023

    async def _reach(self, length: int | None) -> None:
        async with self._lock:
            if length is None or length > self.state.length:
                await self._catch_up()

    def _schedule(self) -> None:
        since, present = self._attendance.since, self._attendance.everyone.members
        duty = None if self._is_full() else next_duty(self.state, since, self._loaded_at, present)
        if duty != self._duty:
            if self._doing and self._doing is not asyncio.current_task():
                self._doing.cancel()
            self._duty = duty
            self._doing = self._start(self._keep_trying(lambda: self._do(duty))) if duty else None

    async def _do(self, duty: Duty) -> None:
        if isinstance(duty, MoveFor) and duty.by != "bot":
            await asyncio.sleep(duty.due - time.time())
        event = Dealt() if isinstance(duty, Deal) else await self._think(duty)
        await asyncio.sleep(duty.due - time.time())
        await self.change(lambda _: [event] if self._duty == duty else [])

    async def _think(self, duty: MoveFor) -> Moved:
        move, *others = self.state.round.legal_moves()
        if others:
            view = self.state.view(duty.seat)
            # If the bot fails, the room says so and asks again. No other player moves in its name.
            move = await self._jobs.move(
                choose, duty.bot, view, room=self.log.id, attended=self._is_attended
            )
        return Moved(seat=duty.seat, move=str(move), by=duty.by)

    def _is_attended(self) -> bool:
        asked_lately = time.monotonic() < self._asked_at + _ATTENDED_SECONDS
        return asked_lately or self._attendance.everyone.anyone

    async def _keep_trying(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """A database that is away must not leave the game frozen when it is back."""
        pause, failed = _RETRY_SECONDS / 4, False
        while True:
            try:
                await work()
            except DominoError as error:
                _logger.debug("Room %s waits: %s", self.log.code, error)
                self._stall(error)
                pause = _RETRY_SECONDS / 2 if error.message.code == "bots.compiling" else pause
            except Exception:
                _logger.exception("Room %s could not go on", self.log.code)
                self._stall(Refused("server.failed", 500))
            else:
                if failed and not self._is_full():
                    self._stall(None)
                return
            await asyncio.sleep(pause)
            pause, failed = min(2 * pause, 5 * _RETRY_SECONDS), True

    def _stall(self, reason: DominoError | None) -> None:
        if (reason or self._stalled) and str(reason) != str(self._stalled):
            self._stalled = reason
            self._attendance.wake_all()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        if self._closed:
            task.cancel()
        return task
