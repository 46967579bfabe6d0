"""`doublenine connect`."""

import json
import re
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer

from doublenine.messages import Message
from doublenine.messages.escaping import safe
from doublenine.rules.errors import DominoError

_INTERRUPTED = 130


def connect(
    bot: Annotated[
        str,
        typer.Argument(help="As for the arena: expert, module:Class, file.py:Class(key=value)."),
    ],
    url: Annotated[str, typer.Argument(help="The server, or the room's link.")],
    code: Annotated[str | None, typer.Argument(help="The room's six letters.")] = None,
    name: Annotated[str | None, typer.Option(help="By default, the bot's own.")] = None,
    seat: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="Counted from 0. By default, the first open one."),
    ] = None,
    matches: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Stop after so many. By default, stay for all."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The bot's seed.")] = None,
    effort: Annotated[float, typer.Option(metavar="X", help="The work of a search.")] = 1.0,
    token: Annotated[
        str | None,
        typer.Option(envvar="DOUBLENINE_TOKEN", help="Go back to the seat of an earlier run."),
    ] = None,
) -> None:
    """Seat a bot in a room on any server, and keep it there."""
    from doublenine import bots
    from doublenine.analysis.arena.faults import own_frames
    from doublenine.client.http_client import RoomAddress
    from doublenine.client.remote_seat import RemoteSeat

    def new_bot() -> bots.Bot:
        return bots.load(bot, seed=seed, effort=effort)

    new_bot()  # One that cannot be made takes no seat.
    address = RoomAddress.find(url, code)
    token = token or address.join(_name_of(bot) if name is None else name, seat)
    remote = RemoteSeat(address, token, new_bot, lambda said: typer.echo(safe(said)))
    try:
        with _stopping_like_ctrl_c():
            remote.play(matches)
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
    except bots.BotFault as fault:
        if fault.__cause__:
            typer.echo(own_frames(fault.__cause__), err=True)
        raise _saved(fault, remote.asked) from None
    finally:
        if remote.step_away():
            typer.echo(Message("connect.return", token=token), err=True)


@contextmanager
def _stopping_like_ctrl_c() -> Iterator[None]:
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, before)
        yield


def _name_of(spec: str) -> str:
    from doublenine.service.protocol.base import NAME_LENGTH

    found = re.search(r"\.py:(\w+)", spec) or re.match(r"\s*(?:[\w.]+:)?([\w.-]*)", spec)
    return found[1][:NAME_LENGTH] if found else ""


def _saved(fault: DominoError, view: dict[str, Any] | None) -> DominoError:
    """There can be no record, as the other hands are unknown. The view will ask the bot again."""
    from doublenine.records import FileError
    from doublenine.records.files import write_text

    path = next(path for n in count(1) if not (path := Path(f"bot-fault-{n}.json")).exists())
    try:
        write_text(path, json.dumps(view, indent=1) + "\n")
    except FileError as error:
        return DominoError("arena.not_saved", failure=fault.message, why=error.message)
    return DominoError("connect.saved", failure=fault.message, file=str(path))
