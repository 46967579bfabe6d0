"""Links and QR codes that another device can really open, and the Wi-Fi button."""

import asyncio
import sys

import segno
from fastapi import APIRouter, Request

from doublenine.messages import Message
from doublenine.server.guard import host_name_of, host_of, is_from_this_machine
from doublenine.server.network import Network, is_loopback, is_wildcard
from doublenine.server.routes.depends import Lang, Reach
from doublenine.service.errors import Refused
from doublenine.service.protocol.setup import Invitation, InvitationRequest, PagePath

router = APIRouter(prefix="/api")


@router.get("/invitation")
async def invitation(
    request: Request, network: Reach, lang: Lang, path: PagePath = "/"
) -> Invitation:
    """How someone at another device gets to the page at `path`."""
    origin = network.public_url or _origin_in_use(request) or network.shared_origin()
    if origin is None:
        can_open = _may_open_wifi(request, network)
        why = Message("server.invitation." + ("press" if can_open else "this_machine_only"))
        return Invitation(
            url=None, qr=None, origin=None, can_open_wifi=can_open, help=[why.render(lang)]
        )
    url = origin + path
    qr = await asyncio.to_thread(_qr_code, url)
    on_wifi = is_from_this_machine(request) and not network.public_url
    advice = [line.render(lang) for line in wifi_help(network.port)] if on_wifi else []
    return Invitation(url=url, qr=qr, origin=origin, can_open_wifi=False, help=advice)


@router.post("/invitation")
async def private_invitation(
    request: Request, network: Reach, lang: Lang, asked: InvitationRequest
) -> Invitation:
    """The same for a path that holds a secret, which a proxy would log if it were in the query."""
    return await invitation(request, network, lang, asked.path)


@router.post("/invitation/wifi")
async def open_to_wifi(
    request: Request, network: Reach, lang: Lang, path: PagePath = "/"
) -> Invitation:
    """Listen on the local network too. Only after a bare `doublenine`, and from its machine."""
    if not _may_open_wifi(request, network):
        raise Refused("server.invitation.not_from_here", 403)
    await network.open_to_wifi()
    return await invitation(request, network, lang, path)


def wifi_help(port: int) -> list[Message]:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    return [
        Message("server.invitation.same_wifi"),
        Message(f"server.invitation.firewall.{system}", port=str(port)),
    ]


def _qr_code(url: str) -> str:
    code = segno.make(url, error="m", micro=False)
    return code.svg_data_uri(scale=6, dark="#000", light="#fff")


def _may_open_wifi(request: Request, network: Network) -> bool:
    return network.personal and is_from_this_machine(request)


def _origin_in_use(request: Request) -> str | None:
    """The address by which this request came, if it would work from elsewhere too."""
    name = host_name_of(request)
    if not name or is_loopback(name) or is_wildcard(name):
        return None
    return f"{request.url.scheme}://{host_of(request)}"
