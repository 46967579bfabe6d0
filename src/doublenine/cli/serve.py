"""`doublenine serve`, and the bare `doublenine` that also opens a browser."""

import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from doublenine.cli.database import Database, naming_the_database
from doublenine.messages import Message

if TYPE_CHECKING:
    from doublenine.server.network import Network
    from doublenine.service.limits import Limits

PORT = 9999


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices join.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = PORT,
    database: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, behind a proxy."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=60, help="How many processes bots think in.")
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Change a limit, such as rooms_per_hour=1000."),
    ] = None,
) -> None:
    """Run the server alone, without opening a browser."""
    from doublenine.server.network import Network, parse_public_url
    from doublenine.service.limits import Limits

    network = Network(
        host.strip("[]") or "0.0.0.0", port, public_url and parse_public_url(public_url)
    )
    _run(network, database, Limits.parse(limit or ()), workers, lambda: None)


def open_table() -> None:
    """Serve this machine alone and open the first page, or just open it if that is being done."""
    from doublenine.server.network import Network
    from doublenine.service.errors import Refused
    from doublenine.service.limits import Limits

    chosen = os.environ.get("DOUBLENINE_PORT", "")
    port = int(chosen) if chosen.isdecimal() and int(chosen) < 65536 else PORT
    network = Network(port=port, personal=True)

    def open_browser() -> None:
        # A text browser would hold the caller until it is closed.
        threading.Thread(target=webbrowser.open, args=[network.local_origin], daemon=True).start()

    try:
        _run(network, os.environ.get("DOUBLENINE_DATABASE"), Limits(), None, open_browser)
    except Refused as error:
        if error.message.code != "server.port_in_use":
            raise
        if not _is_doublenine(port):
            raise Refused("server.usual_port_in_use", port=str(port)) from None
        typer.echo(Message("server.already_running", url=network.local_origin))
        webbrowser.open(network.local_origin)


def _run(
    network: "Network",
    database: str | None,
    limits: "Limits",
    workers: int | None,
    started: Callable[[], None],
) -> None:
    from doublenine.server.app import create_app
    from doublenine.server.network import listen
    from doublenine.server.running import run
    from doublenine.server.storage.claims import claimed
    from doublenine.server.storage.database import describe, open_database, parse_url

    url = parse_url(database)

    def announce() -> None:
        _announce(network, describe(url))
        started()

    with listen(network.host, network.port) as listener, ExitStack() as stack:
        # A machine's own name often stands for loopback, where no phone could follow it.
        network.host, network.port = listener.getsockname()[:2]
        with naming_the_database(url):
            stack.enter_context(claimed(url))
            engine = open_database(url)
        run(create_app(engine, network, limits, workers), network, listener, announce)


def _announce(network: "Network", database: str) -> None:
    from doublenine.server.pages import client_is_built
    from doublenine.server.routes.invitation import wifi_help

    lines = [Message("server.running", url=network.local_origin)]
    lines.append(Message("server.kept_in", where=database))
    if not client_is_built():
        lines.append(Message("server.no_client"))
    shared = network.shared_origin()
    if shared:
        lines.append(Message("server.others_join", url=shared))
    if shared and not network.public_url:
        lines += wifi_help(network.port)
    typer.echo("\n".join(map(str, lines)))
    if shared and not network.public_url:
        _print_qr(shared)


def _print_qr(url: str) -> None:
    import segno

    if sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf"):
        segno.make(url, micro=False).terminal(compact=True, border=2)


def _is_doublenine(port: int) -> bool:
    import http.client
    import json

    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=2)
    try:
        connection.request("GET", "/api/health")
        said = json.loads(connection.getresponse().read(1000))
        return "rooms_in_memory" in said or said["code"].startswith("server.database.")
    except (OSError, ValueError, TypeError, KeyError, AttributeError, http.client.HTTPException):
        return False
    finally:
        connection.close()
