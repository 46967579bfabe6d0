"""A room in memory: it follows its log, takes commands, and does its duties."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any

from doublenine import View, bots
from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused
from doublenine.service.journal import Conflict, Journal, Log, Notice
from doublenine.service.limits import Limits
from doublenine.service.pool import Pool
from doublenine.service.protocol.commands import AnyCommand
from doublenine.service.rooms import decisions
from doublenine.service.rooms.duties import Deal, Duty, MoveFor, choose, next_duty
from doublenine.service.rooms.events import Dealt, Event, Moved, member_of
from doublenine.service.rooms.presence import Company, Elsewhere
from doublenine.service.rooms.presenter import Presenter
from doublenine.service.rooms.state import RoomState, replay

_RETRY_SECONDS = 1.0
_logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Visitor:
    """One socket."""

    member: str | None = None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    """Every process that has a room in memory does its duties; the log lets only one succeed."""

    def __init__(self, log: Log, journal: Journal, pool: Pool, limits: Limits) -> None:
        self.log = log
        self.state = RoomState()
        self.company = Company()
        self.presenter = Presenter(log)
        self.visitors: set[Visitor] = set()
        self.used_at = time.monotonic()
        self._journal, self._pool, self._limits = journal, pool, limits
        self._lock, self._notifying = asyncio.Lock(), asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._here, self._elsewhere = Company(), Elsewhere()
        self._attended_since: float | None = None
        self._loaded_at = time.time()
        self._duty: Duty | None = None
        self._doing: asyncio.Task[None] | None = None
        self._closed = False
        self._exit = ExitStack()
        self._watch = self._exit.enter_context(journal.watch(log.id))
        self._watch.on_notice = self._hear
        self._start(self._follow())
        self._announce(ask=True)

    def close(self) -> list[asyncio.Task[None]]:
        """Stop, and return the tasks that are still ending."""
        self._closed = True
        self._exit.close()
        # Without these cycles the room is freed now, and not at a rare full collection.
        self._watch.on_notice = self._doing = None
        for task in self._tasks:
            task.cancel()
        return list(self._tasks)

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def execute(self, member: str | None, command: AnyCommand) -> None:
        await self.change(lambda state: decisions.decide(state, member, command, self.company))

    async def change(self, decide: Callable[[RoomState], Sequence[Event]]) -> None:
        """Store what `decide` makes of the newest state. Nobody sees it until it is committed."""
        async with self._lock:
            while True:
                try:
                    events = decide(self.state)
                    changed = self.state.after(events, time.time())
                except DominoError:
                    # The sender may have heard from another process before this one has.
                    if await self._catch_up():
                        continue
                    raise
                if not events:
                    return None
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

    def state_for(self, member: str | None, seat: int | None, lang: str) -> str:
        """The `State` of one client, as JSON."""
        left = None
        if isinstance(self._duty, MoveFor) and self._duty.by == "timer":
            left = max(0.0, round(self._duty.due - time.time(), 2))
        return self.presenter.state(self.state, self.company, member, seat, lang, left)

    @contextmanager
    def visit(self, member: str | None) -> Iterator[Visitor]:
        # Watchers cannot crowd a player out, nor can one player's tabs crowd out another.
        mine = member if self.state.knows(member) else None
        alike = sum(
            (v.member if self.state.knows(v.member) else None) == mine for v in self.visitors
        )
        if alike >= self._limits.sockets_per_room:
            raise Refused("server.too_many_sockets", 429, limit=self._limits.sockets_per_room)
        visitor = Visitor(member)
        self.visitors.add(visitor)
        self.count_company()
        try:
            yield visitor
        finally:
            self.visitors.discard(visitor)
            self.used_at = time.monotonic()
            self.count_company()

    def count_company(self, *, changed: bool = False) -> None:
        members = [v.member for v in self.visitors if v.member and self.state.knows(v.member)]
        here = Company(frozenset(members), len(self.visitors) - len(members))
        if here != self._here:
            self._here = here
            self._announce(ask=False)
        company = here | self._elsewhere.company()
        if changed or company != self.company:
            self.company = company
            self._attended_since = (
                (self._attended_since or time.time()) if company.members else None
            )
            self._schedule()
            for visitor in self.visitors:
                visitor.changed.set()

    def heartbeat(self) -> None:
        self.count_company()
        if self._here:
            self._announce(ask=False)

    def _announce(self, *, ask: bool) -> None:
        if self._journal.is_shared:
            self._start(self._notify_others(ask))

    async def _notify_others(self, ask: bool) -> None:
        # One at a time, so that the last to arrive is the newest.
        async with self._notifying:
            await self._journal.notify(self.log.id, self._here.as_notice(ask=ask))

    def _hear(self, notice: Notice) -> None:
        self._elsewhere.hear(notice)
        if notice["ask"] and self._here:
            self._announce(ask=False)
        self.count_company()

    def _become(self, state: RoomState) -> None:
        self.state = state
        if any(seat.bot in bots.LEVELS for seat in state.seats):
            self._pool.warm_up()
        self.count_company(changed=True)

    async def _catch_up(self) -> bool:
        entries = await self._journal.read(self.log.id, self.state.length)
        if entries and not self.state.length:
            # A whole log may be long; the other rooms play on meanwhile.
            self._become(await self._pool.aside(replay, self.state, entries))
        elif entries:
            self._become(replay(self.state, entries))
        return bool(entries)

    async def _follow(self) -> None:
        while True:
            await self._watch.wait()
            self._watch.clear()
            heard = self._watch.length
            await self._keep_trying(lambda: self._reach(heard))  # noqa: B023

    async def _reach(self, length: int | None) -> None:
        async with self._lock:
            if length is None or length > self.state.length:
                await self._catch_up()

    def _schedule(self) -> None:
        duty = next_duty(self.state, self._attended_since, self._loaded_at)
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
        view = self.state.view(duty.seat)
        move, *others = view.legal_moves()
        if others:
            try:
                move = await self._pool.run(choose, duty.bot, view)
            except Exception:
                # A poor move is better than a table that waits for ever.
                _logger.exception("The bot %s failed in room %s", duty.bot, self.log.code)
        return Moved(seat=duty.seat, move=str(move), by=duty.by)

    async def _keep_trying(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """A database that is away must not leave the game frozen when it is back."""
        pause = _RETRY_SECONDS / 4
        while True:
            try:
                return await work()
            except DominoError as error:
                _logger.debug("Room %s waits: %s", self.log.code, error)
            except Exception:
                _logger.exception("Room %s could not go on", self.log.code)
            await asyncio.sleep(pause)
            pause = min(2 * pause, 5 * _RETRY_SECONDS)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        if self._closed:
            task.cancel()
        return task
