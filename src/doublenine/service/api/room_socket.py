"""A room's WebSocket: commands in, and the client's own state out after every change."""

import asyncio
from contextlib import suppress

from pydantic import ValidationError
from pydantic_core import from_json

from doublenine.rules.errors import DominoError
from doublenine.service.errors import Refused, malformed
from doublenine.service.loops import until_one_ends
from doublenine.service.protocol.commands import (
    Ack,
    AnyCommand,
    ClientFrame,
    Hello,
    Look,
    Ping,
    ServerFrame,
)
from doublenine.service.rooms.decisions import check_holds
from doublenine.service.rooms.events import member_of
from doublenine.service.rooms.registry import Rooms
from doublenine.service.rooms.room import Room, Visitor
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
        self._looking_at: int | None = None
        self._sending = asyncio.Lock()

    async def run(self, hello: Hello) -> None:
        self._visitor.changed.set()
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

    async def _obey(self, frame: AnyCommand | Hello | Look | Ping) -> None:
        match frame:
            case Hello():
                await self._room.refresh()
                if (member := member_of(frame.token)) != self._visitor.member:
                    self._visitor.member, self._looking_at = member, None
                self._line.lang = frame.lang or self._line.lang
                self._room.count_company()
                self._visitor.changed.set()
            case Look():
                if frame.seat is not None:
                    check_holds(self._room.state, self._visitor.member, frame.seat)
                self._looking_at = frame.seat
                self._visitor.changed.set()
            case Ping():
                pass
            case _:
                await self._room.execute(self._visitor.member, frame)

    async def _acknowledge(self, request: int | None) -> None:
        await self._push()
        await self._line.send(Ack(id=request).model_dump_json())

    async def _push_changes(self) -> None:
        while True:
            await self._visitor.changed.wait()
            await self._push()

    async def _push(self) -> None:
        async with self._sending:
            if self._visitor.changed.is_set():
                self._visitor.changed.clear()
                if self._room.state.phase != "playing":
                    # A new deal starts covered, whoever looked last.
                    self._looking_at = None
                member, lang = self._visitor.member, self._line.lang
                await self._line.send(self._room.state_for(member, self._looking_at, lang))
