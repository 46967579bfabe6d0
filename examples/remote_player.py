"""Take a seat in a room and play it from a program, through the public API.

    python examples/remote_player.py http://127.0.0.1:9999 CODE

Set up a match in the browser with one seat left for a friend, and give this the room's code.
This shows the bare protocol. A bot written in Python needs only `doublenine connect`.
"""

import json
import secrets
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

Json = dict[str, Any]


def choose(state: Json) -> str:
    """Your own idea goes here. This one plays its heaviest tile."""

    def pips(option: Json) -> int:
        return sum(map(int, option["tile"].split("-"))) if option["tile"] else -1

    return str(max(state["you"]["legal"], key=pips)["move"])


def reply(state: Json) -> Json | None:
    room, you = state["room"], state["you"]
    if room["phase"] == "dealing":
        value = secrets.token_hex(16)
        return {"type": "randomness", "commitment": room["commitment"], "value": value}
    if room["phase"] == "round_over":
        return {"type": "next", "after": room["step"]}
    if you["legal"]:
        return {"type": "move", "seat": you["seat"], "move": choose(state), "after": room["step"]}
    return None


def play(socket_url: str, token: str) -> Json:
    """Play until the match is over, and return the room."""
    answered = None
    with connect(socket_url) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        while True:
            frame = json.loads(socket.recv())
            if frame["type"] == "error" and frame["problem"]["code"] != "server.stale":
                raise SystemExit(frame["problem"]["message"])
            if frame["type"] != "state":
                continue
            room: Json = frame["room"]
            if room["phase"] == "match_over":
                return room
            # A state also comes when, say, a watcher arrives. One answer to a position is enough.
            if answered != (room["phase"], room["step"]) and (command := reply(frame)):
                answered = (room["phase"], room["step"])
                socket.send(json.dumps(command))


def call(url: str, body: Json | None = None) -> Json:
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(url, data, {"Content-Type": "application/json"})) as response:
            return dict(json.load(response))
    except HTTPError as refusal:
        raise SystemExit(json.load(refusal)["message"]) from None


def main(server: str, code: str) -> None:
    room_url = f"{server}/api/rooms/{call(f'{server}/api/codes/{code}')['room']}"
    token = call(f"{room_url}/join", {"name": "Program", "key": secrets.token_hex(16)})["token"]
    while True:
        try:
            room = play(f"{room_url.replace('http', 'ws', 1)}/socket", token)
            break
        except (OSError, WebSocketException):
            time.sleep(1)  # The token leads back to the seat, and nothing is lost.
    for seat, total in zip(room["seats"], room["totals"], strict=True):
        print(seat["name"], total)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(sys.argv[1].rstrip("/"), sys.argv[2])
