"""The other end of a room's socket: a bot of this process, at a seat on any server."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from doublenine import bots
from doublenine.client.http_client import RoomAddress, Unreachable
from doublenine.messages import Message
from doublenine.records.views import view_from_data
from doublenine.rules.errors import DominoError

Json = dict[str, Any]

_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 5.0
_PATIENCE_SECONDS = 10
_LARGEST_FRAME = 16_000_000
# The room has moved on, and its next state says where to.
_OVERTAKEN = ("server.stale", "server.not_your_turn", "server.not_playing", "server.no_next_round")


class RemoteSeat:
    """`new_bot` is called for each match, and `tell` with what the bot's owner should know."""

    def __init__(
        self,
        address: RoomAddress,
        token: str,
        new_bot: Callable[[], bots.Bot],
        tell: Callable[[Message], object],
    ) -> None:
        self.asked: Json | None = None
        """The last view that the bot was given, as data."""
        self._address, self._token, self._new_bot, self._tell = address, token, new_bot, tell
        self._bot: tuple[int, bots.Bot] | None = None
        self._answer: tuple[object, Json | None] = (None, None)
        self._finished: set[int] = set()
        self._greeted = self._connected = False
        self._complaint = ""
        self._counts, self._phase = True, ""

    def play(self, matches: int | None = None) -> None:
        """Until so many matches are over, or the seat is taken away. Raises `BotFault`."""
        pause = _FIRST_PAUSE_SECONDS
        while True:
            try:
                with self._connect() as socket:
                    return self._converse(socket, matches)
            except (OSError, WebSocketException) as error:
                _raise_if_final(error)
            if self._connected:
                self._tell(Message("connect.lost"))
                self._connected, pause = False, _FIRST_PAUSE_SECONDS
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    def step_away(self) -> bool:
        """Keep nobody waiting: free the seat, or have it covered. Is it still ours?"""
        with suppress(Unreachable, DominoError):
            state = self._address.call("", token=self._token)
            phase, seat = state["room"]["phase"], state["you"]["seat"]
            if seat is None:
                return False
            # Freeing the seat after a match would send the others from its result to the lobby.
            kind = "leave" if phase == "lobby" else "hand_over"
            self._address.call("/commands", {"type": kind, "seat": seat}, self._token)
            return kind == "hand_over"
        return True

    def _connect(self) -> ClientConnection:
        return connect(
            self._address.socket,
            proxy=None if self._address.is_local else True,
            open_timeout=_PATIENCE_SECONDS,
            ping_interval=_PATIENCE_SECONDS / 2,
            ping_timeout=_PATIENCE_SECONDS,
            close_timeout=1,
            max_size=_LARGEST_FRAME,
            # Pings are answered only while frames are taken in, and a bot may think for long.
            max_queue=None,
        )

    def _converse(self, socket: ClientConnection, matches: int | None) -> None:
        socket.send(json.dumps({"type": "hello", "token": self._token, "view": True}))
        state, sent = None, None
        while True:
            for frame in _all_that_has_come(socket):
                if frame["type"] == "state":
                    state = frame
                    if not self._take_in(frame) or len(self._finished) == matches:
                        return
                elif frame["type"] == "error" and self._is_worth_a_retry(frame["problem"]):
                    sent = None
            # A state also comes when, say, a watcher arrives. One answer to a position is enough.
            if state and (command := self._reply(state)) and command is not sent:
                socket.send(json.dumps(sent := command))

    def _take_in(self, state: Json) -> bool:
        """Report what is new, and say whether the seat is still ours."""
        room, seat = state["room"], state["you"]["seat"]
        if seat is None and not self._greeted:
            raise DominoError("connect.wrong_token")
        if seat is None:
            self._tell(Message("connect.unseated"))
            return False
        if not self._greeted:
            name, game = room["seats"][seat]["name"], room["game"]["name"]
            self._tell(Message("connect.seated", name=name, code=room["code"], game=game))
        elif not self._connected:
            self._tell(Message("connect.back"))
        self._greeted = self._connected = True
        if room["club"] and room["phase"] != self._phase:
            self._phase = room["phase"]
            self._ask_the_club(room["club"])
        took_part = self._bot is not None and self._bot[0] == room["match"]
        if not took_part and room["phase"] not in ("lobby", "match_over"):
            self._bot = (room["match"], self._new_bot())
        if took_part and room["phase"] == "match_over" and room["match"] not in self._finished:
            self._finished.add(room["match"])
            totals = zip(room["seats"], room["totals"], strict=True)
            scores = ", ".join(f"{each['name']} {total}" for each, total in totals)
            outcome = "connect.won" if seat in room["winners"] else "connect.beaten"
            self._tell(Message(outcome, scores=scores))
        return True

    def _ask_the_club(self, club: str) -> None:
        with suppress(DominoError):
            counts = self._address.status_in(club) in ("playing", "received")
            if self._counts and not counts:
                self._tell(Message("connect.does_not_count"))
            self._counts = counts

    def _reply(self, state: Json) -> Json | None:
        """The same object for the same position, so that the bot is asked only once."""
        room, you = state["room"], state["you"]
        covered = room["seats"][you["seat"]]["bot"] is not None
        position = (room["phase"], room["step"], room["commitment"], covered)
        if position != self._answer[0]:
            command = {"type": "take_back", "seat": you["seat"]} if covered else self._decide(state)
            self._answer = (position, command)
        return self._answer[1]

    def _decide(self, state: Json) -> Json | None:
        room, you = state["room"], state["you"]
        if room["phase"] == "dealing":
            value = secrets.token_hex(16)
            return {"type": "randomness", "commitment": room["commitment"], "value": value}
        if room["phase"] == "round_over":
            return {"type": "next", "after": room["step"]}
        if not (you["legal"] and self._bot):
            return None
        self.asked = you["view"]
        move = bots.ask(self._bot[1], view_from_data(you["view"]))
        return {"type": "move", "seat": you["seat"], "move": str(move), "after": room["step"]}

    def _is_worth_a_retry(self, problem: Json) -> bool:
        code = problem["code"]
        if code in _OVERTAKEN:
            return False
        if not code.startswith("server.") or code in ("server.malformed", "server.no_such_room"):
            raise DominoError("connect.refused", why=problem["message"])
        if code != self._complaint:
            self._complaint = code
            self._tell(Message("connect.waiting", why=problem["message"]))
        time.sleep(1)
        return True


def _all_that_has_come(socket: ClientConnection) -> list[Json]:
    """At least one frame. A slow bot goes on from the newest, and not from those that it missed."""
    texts = [socket.recv()]
    with suppress(TimeoutError, ConnectionClosed):
        while True:
            texts.append(socket.recv(timeout=0))
    return [json.loads(text) for text in texts]


def _raise_if_final(error: Exception) -> None:
    # A proxy answers 5xx while the server restarts; anything else will be the same next time.
    if isinstance(error, InvalidStatus):
        status = error.response.status_code
        if status < 500 and status != 429:
            raise DominoError("connect.no_socket", status=status) from None
