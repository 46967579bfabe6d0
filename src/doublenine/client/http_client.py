"""Finding a room on a server, from an address and a code as people paste them."""

import json
import re
import secrets
import time
from dataclasses import dataclass
from http.client import HTTPException
from typing import Any, Self
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from doublenine.rules.errors import DominoError, quoted
from doublenine.server.network import ip_of, is_loopback
from doublenine.service.journal import tidy_code

_PATIENCE_SECONDS = 10
_JOIN_TRIES = 4
_ROOM_LINK = re.compile(r"/r/([0-9a-f]{24})\b")


class Unreachable(DominoError):
    """No doublenine server answered, so the request may or may not have been carried out."""


@dataclass(frozen=True)
class RoomAddress:
    origin: str
    room: str

    @classmethod
    def find(cls, url: str, code: str | None) -> Self:
        """A room's link will do for the code, or for both."""
        origin, link = _origin_of(url), _ROOM_LINK.search(code or url)
        if link:
            _, origin = _call(origin, "/api/health")
            return cls(origin, link[1])
        if not tidy_code(code or ""):
            raise DominoError("connect.no_code")
        found, origin = _call(origin, f"/api/codes/{tidy_code(code or '')}")
        if not isinstance(found.get("room"), str):
            raise Unreachable("connect.not_ours", url=origin)
        return cls(origin, found["room"])

    @property
    def socket(self) -> str:
        return f"ws{self.origin.removeprefix('http')}/api/rooms/{self.room}/socket"

    @property
    def is_local(self) -> bool:
        return _is_local(self.origin)

    def call(self, path: str, body: object = None, token: str | None = None) -> dict[str, Any]:
        return _call(self.origin, f"/api/rooms/{self.room}{path}", body, token)[0]

    def status_in(self, club: str) -> str:
        """What the club whose table this is says of its game."""
        return str(_call(self.origin, f"/api/clubs/{club}/tables/{self.room}")[0]["status"])

    def join(self, name: str, seat: int | None) -> str:
        """Take a seat as a bot, and return its token. The key makes it safe to ask again."""
        request = {"name": name, "seat": seat, "bot": True, "key": secrets.token_hex(16)}
        for _ in range(_JOIN_TRIES - 1):
            try:
                return str(self.call("/join", request)["token"])
            except Unreachable:
                time.sleep(1)
        return str(self.call("/join", request)["token"])


def _origin_of(typed: str) -> str:
    text = typed.strip()
    try:
        url = urlsplit(text if "://" in text else f"//{text}")
        host, port = url.hostname or "", url.port
        host.encode("idna")
    except ValueError:
        raise DominoError("connect.bad_url", url=quoted(typed)) from None
    if not host or url.username or " " in host or url.scheme not in ("", "http", "https"):
        raise DominoError("connect.bad_url", url=quoted(typed))
    nearby = port not in (None, 443) or ip_of(host) or is_loopback(host) or host.endswith(".local")
    return f"{url.scheme or ('http' if nearby else 'https')}://{url.netloc}"


def _is_local(origin: str) -> bool:
    return is_loopback(urlsplit(origin).hostname or "")


def _call(
    origin: str, path: str, body: object = None, token: str | None = None
) -> tuple[dict[str, Any], str]:
    """The answer, and the origin that gave it: plain HTTP is often sent on to HTTPS."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(origin + path, data, {"Content-Type": "application/json"})
    if token:
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    opener = build_opener(ProxyHandler({} if _is_local(origin) else None))
    try:
        try:
            with opener.open(request, timeout=_PATIENCE_SECONDS) as response:
                return dict(json.load(response)), _origin_of(response.url)
        except HTTPError as refusal:
            with refusal:
                why = json.load(refusal)["message"]
    except (OSError, HTTPException) as error:
        why = str(getattr(error, "reason", error))
        raise Unreachable("connect.no_answer", url=origin, why=why) from None
    except (ValueError, KeyError, TypeError):
        raise Unreachable("connect.not_ours", url=origin) from None
    raise DominoError("connect.refused", why=str(why))
