"""A room's WebSocket: commands in, and the client's own state out after every change."""

import asyncio
from contextlib import suppress

from pydantic import ValidationError
from pydantic_core import from_json

from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused, malformed
from doublenine.service.loops import until_one_ends
from doublenine.service.protocol.frames import Ack, Ping
from doublenine.service.rooms.attendance import Visitor
from doublenine.service.rooms.events import member_of
from doublenine.service.rooms.powers import check_holds
from doublenine.service.rooms.presenter import Reader
from doublenine.service.rooms.protocol.commands import (
    AnyFrame,
    ClientFrame,
    Hello,
    Look,
    Say,
    ServerFrame,
)
from doublenine.service.rooms.registry import Rooms
from doublenine.service.rooms.room import Room
from doublenine.service.routing import (
    Line,
    Part,
    Router,
    Socket,
    refuse,
)

_HELLO_SECONDS = 10

router = Router()


@router.socket("/rooms/{room}/socket", takes=ClientFrame, gives=ServerFrame)
async def room_socket(line: Socket, room: str, rooms: Part[Rooms]) -> None:
    hello = await _first_frame(line)
    found = await rooms.get(room)
    with found.visit(member_of(hello.token)) as visitor:
        await _Conversation(line, found, visitor).run(hello)


async def _first_frame(line: Line) -> Hello:
    with suppress(TimeoutError, ValidationError):
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = Hello.model_validate_json(await line.receive())
            line.lang = hello.lang or line.lang
            return hello
    raise Refused("server.hello_first", 400)


def _request_id(text: str) -> int | None:
    """The id of a frame that is otherwise faulty, so that its sender is not left waiting."""
    with suppress(ValueError, AttributeError):
        found = from_json(text).get("id")
        return found if type(found) is int else None
    return None


class _Conversation:
    def __init__(self, line: Line, room: Room, visitor: Visitor) -> None:
        self._line, self._room, self._visitor = line, room, visitor
        self._reader = Reader(visitor.member, line.lang)
        self._sending = asyncio.Lock()

    async def run(self, hello: Hello) -> None:
        self._greet(hello)
        await self._acknowledge(hello.id)
        # A client that reads slowly holds up only its own tasks, and skips to the newest state.
        await until_one_ends(self._listen(), self._push_changes())

    async def _listen(self) -> None:
        while True:
            await self._answer(await self._line.receive())

    async def _answer(self, text: str) -> None:
        try:
            frame = ClientFrame.model_validate_json(text).root
        except ValidationError as error:
            return await refuse(self._line, malformed(error.errors()), _request_id(text))
        try:
            await self._obey(frame)
        except DominoError as error:
            await self._push()
            await refuse(self._line, error, frame.id)
        else:
            await self._acknowledge(frame.id)

    async def _obey(self, frame: AnyFrame) -> None:
        match frame:
            case Hello():
                await self._room.refresh()
                self._greet(frame)
                self._room.count_presence()
            case Look():
                if frame.seat is not None:
                    check_holds(self._room.state, self._visitor.member, frame.seat)
                self._reader.seat = frame.seat
                self._visitor.wake()
            case Say():
                self._room.say(self._visitor.member, frame)
            case Ping():
                pass
            case _:
                await self._room.execute(self._visitor.member, frame)

    def _greet(self, hello: Hello) -> None:
        member, before = member_of(hello.token), self._reader
        self._line.lang = hello.lang or self._line.lang
        seat = before.seat if member == before.member else None
        self._reader = Reader(member, self._line.lang, seat, hello.brief, hello.view)
        self._visitor.member, self._visitor.listens = member, hello.talk
        self._visitor.wake()

    async def _acknowledge(self, request: int | None) -> None:
        if self._visitor.behind:
            # One commit moves many rooms. Taking each step for all of them in a row keeps its
            # code in the processor's caches, so let the others catch up.
            await asyncio.sleep(0)
        await self._push()
        await self._line.send(Ack(id=request).model_dump_json())

    async def _push_changes(self) -> None:
        while True:
            await self._visitor.woken.wait()
            await self._push()

    async def _push(self) -> None:
        visitor = self._visitor
        async with self._sending:
            visitor.woken.clear()
            if visitor.behind:
                visitor.behind = False
                if self._room.state.phase != "playing":
                    # A new deal starts covered, whoever looked last.
                    self._reader.seat = None
                await self._line.send(self._room.frame_for(self._reader))
            while visitor.heard:
                await self._line.send(visitor.heard.popleft().model_dump_json())
