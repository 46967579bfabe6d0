"""Where the server listens, and at which address another device can reach it."""

import errno
import ipaddress
import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlsplit

from doublenine.server.interfaces import lan_address
from doublenine.service.errors import Refused


def ip_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    ip = ip_of(host)
    return ip.is_loopback if ip else host == "localhost" or host.endswith(".localhost")


def is_wildcard(host: str) -> bool:
    ip = ip_of(host)
    return ip is not None and ip.is_unspecified


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def parse_public_url(text: str) -> str:
    """The origin in `--public-url`, spelt as a browser would."""
    try:
        url = urlsplit(text.strip().lower())
        usual = url.port == {"http": 80, "https": 443}[url.scheme]
    except (ValueError, KeyError):
        raise Refused("server.bad_public_url", url=text) from None
    if not url.hostname or url.path.strip("/") or url.query or url.username:
        raise Refused("server.bad_public_url", url=text)
    return f"{url.scheme}://{url.netloc.rpartition(':')[0] if usual else url.netloc}"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = family == socket.AF_INET6 and is_wildcard(host) and socket.has_dualstack_ipv6()
    bound = partial(socket.create_server, (host, port), family=family, dualstack_ipv6=both)
    try:
        # Windows and macOS let one program have a port on all addresses, and another on one.
        with bound() as trial:
            ours = trial.getsockname()[0]
        if port and _answers("127.0.0.1" if is_wildcard(ours) else ours, port):
            raise OSError(errno.EADDRINUSE, "in use")
        listener = bound()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused("server.port_in_use", port=port) from None
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise Refused("server.cannot_listen", host=host, port=port, reason=reason) from None
    except (TypeError, UnicodeError) as error:  # Not even the form of a host's name.
        raise Refused("server.cannot_listen", host=host, port=port, reason=str(error)) from None
    # Accepted sockets inherit this. Without it, a state and its ack can wait 40 ms for each other.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _answers(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=0.2).close()
    except OSError:
        return False
    return True


@dataclass
class Network:
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None
    personal: bool = False
    """Started by a bare `doublenine`, for the person at this machine."""
    serve_also: Callable[[socket.socket], Awaitable[None]] | None = None
    _opened: tuple[str, ...] = ()

    @property
    def local_origin(self) -> str:
        return http_origin("127.0.0.1" if is_wildcard(self.host) else self.host, self.port)

    def shared_origin(self) -> str | None:
        """Where other devices reach this server, if they can."""
        if self.public_url:
            return self.public_url
        if not is_loopback(self.host) and not is_wildcard(self.host):
            return http_origin(self.host, self.port)
        if not is_wildcard(self.host) and not self._opened:
            return None
        # Looked up each time: a laptop that has changed networks must not show its old address.
        address = lan_address()
        if address and (is_wildcard(self.host) or address in self._opened):
            return http_origin(address, self.port)
        return None

    async def open_to_wifi(self) -> None:
        address = lan_address()
        if address is None or self.serve_also is None:
            raise Refused("server.invitation.no_network")
        if address not in self._opened:
            listener = listen(address, self.port)
            self._opened += (address,)
            await self.serve_also(listener)
