"""Links and QR codes that another device can really open, and the Wi-Fi button."""

import asyncio
import sys
from typing import Annotated

import segno
from pydantic import Field
from starlette.requests import HTTPConnection

from doublenine.messages import Message
from doublenine.server.connection import (
    Connection,
    host_name_of,
    host_of,
    is_from_this_machine,
    network_of,
)
from doublenine.server.network import is_loopback, is_wildcard
from doublenine.service.errors import Refused
from doublenine.service.protocol.base import Received, Sent
from doublenine.service.routing import Lang, Router

router = Router()

PagePath = Annotated[str, Field(pattern=r"^/[!-~]*$", max_length=1000)]


class InvitationRequest(Received):
    path: PagePath


class Invitation(Sent):
    url: str | None
    """Null while no other device could open it."""
    qr: str | None
    """The url as a QR code: a `data:` address for an `img`."""
    origin: str | None
    """Where to type a room's code."""
    can_open_wifi: bool
    """Show "Let phones on this Wi-Fi join"."""
    help: list[str]
    """Why there is no url, or what to do if a phone cannot connect."""


@router.post("/invitation")
async def invitation(asked: InvitationRequest, connection: Connection, lang: Lang) -> Invitation:
    """How someone at another device gets to a page. Its path may hold a seat's secret."""
    return await _invitation(connection, asked.path, lang)


@router.post("/invitation/wifi")
async def open_to_wifi(connection: Connection, lang: Lang, path: PagePath = "/") -> Invitation:
    """Listen on the local network too. Only after a bare `doublenine`, and from its machine."""
    if not _may_open_wifi(connection):
        raise Refused("server.invitation.not_from_here", 403)
    await network_of(connection).open_to_wifi()
    return await _invitation(connection, path, lang)


async def _invitation(connection: HTTPConnection, path: str, lang: str) -> Invitation:
    network = network_of(connection)
    origin = network.public_url or _origin_in_use(connection) or network.shared_origin()
    if origin is None:
        can_open = _may_open_wifi(connection)
        why = Message("server.invitation." + ("press" if can_open else "this_machine_only"))
        return Invitation(
            url=None, qr=None, origin=None, can_open_wifi=can_open, help=[why.render(lang)]
        )
    url = origin + path
    qr = await asyncio.to_thread(_qr_code, url)
    on_wifi = is_from_this_machine(connection) and not network.public_url
    advice = [line.render(lang) for line in wifi_help(network.port)] if on_wifi else []
    return Invitation(url=url, qr=qr, origin=origin, can_open_wifi=False, help=advice)


def wifi_help(port: int) -> list[Message]:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    return [
        Message("server.invitation.same_wifi"),
        Message(f"server.invitation.firewall.{system}", port=str(port)),
    ]


def _qr_code(url: str) -> str:
    code = segno.make(url, error="m", micro=False)
    return code.svg_data_uri(scale=6, dark="#000", light="#fff")


def _may_open_wifi(connection: HTTPConnection) -> bool:
    return network_of(connection).personal and is_from_this_machine(connection)


def _origin_in_use(connection: HTTPConnection) -> str | None:
    """The address by which this request came, if it would work from elsewhere too."""
    name = host_name_of(connection)
    if not name or is_loopback(name) or is_wildcard(name):
        return None
    return f"{connection.url.scheme}://{host_of(connection)}"
