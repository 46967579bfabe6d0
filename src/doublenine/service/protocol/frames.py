"""The frames that every socket has: a numbered request, a ping, and the answer to either."""

from typing import Literal

from doublenine.service.protocol.base import Received, Sent


class Request(Received):
    id: int | None = None
    """Any number; it comes back in the `ack` or the `error`."""


class Ping(Request):
    """Answered by an `ack`; a page that wakes up can tell a dead socket by it."""

    type: Literal["ping"]


class Ack(Sent):
    """The request is done and stored. The state that shows it was sent first."""

    type: Literal["ack"] = "ack"
    id: int | None
