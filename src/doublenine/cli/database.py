"""`doublenine backup` and `doublenine move`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doublenine.messages import Message
from doublenine.rules.errors import DominoError

if TYPE_CHECKING:
    from sqlalchemy import URL

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="DOUBLENINE_DATABASE",
        help="postgresql://… or an SQLite file. By default, a file in your data folder.",
    ),
]


def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to make.")],
    database: Database = None,
) -> None:
    """Copy all that the server keeps to a file, and check it; even while the server runs."""
    from doublenine.server.storage.copying import back_up
    from doublenine.server.storage.database import parse_url

    source = parse_url(database)
    with naming_the_database(source, parse_url(str(file))):
        copied = back_up(source, file)
    typer.echo(Message("server.copied", logs=copied.logs, entries=copied.entries, where=str(file)))
    typer.echo(Message("server.checked"))


def move(
    target: Annotated[str, typer.Argument(help="An empty database: postgresql://… or a file.")],
    database: Database = None,
) -> None:
    """Copy all that the server keeps into another database; or restore a backup."""
    from doublenine.server.storage.claims import check_unserved
    from doublenine.server.storage.copying import copy
    from doublenine.server.storage.database import describe, parse_url

    source, destination = parse_url(database), parse_url(target)
    with naming_the_database(source, destination):
        # A server that ran on would leave its later moves behind.
        check_unserved(source)
        check_unserved(destination)
        copied = copy(source, destination)
    where = describe(destination)
    typer.echo(Message("server.copied", logs=copied.logs, entries=copied.entries, where=where))
    typer.echo(Message("server.checked"))


@contextmanager
def naming_the_database(*urls: "URL") -> Iterator[None]:
    """Add to a database's fault what players are not told: where it is, and the driver's words."""
    from doublenine.server.storage.database import describe
    from doublenine.service.errors import StorageFault

    try:
        yield
    except StorageFault as fault:
        raise DominoError(
            "server.database.at",
            fault=str(fault),
            where=tuple(describe(url) for url in urls),
            detail=fault.detail,
        ) from fault
