"""Which databases a server is using.

An SQLite file is for one server: a second would not hear of the first's moves. Before 3.51.3, two
writers could also corrupt it (sqlite.org/wal.html, "The WAL-Reset Bug").
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from doublenine.server.storage.database import connect, describe, explained, sqlite_file
from doublenine.server.storage.notices import LISTEN
from doublenine.service.errors import Refused, StorageFault

# A server that is being restarted gives up its port a moment before its database.
_PATIENCE_SECONDS = 3.0
_LISTENERS = sa.text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query = :listen"
)


@contextmanager
def claimed(url: sa.URL) -> Iterator[None]:
    """Keep other servers off an SQLite file. The system lets go if this process is killed."""
    if (path := _lock_file(url)) is None:
        yield
        return
    try:
        held = FileLock(path, _PATIENCE_SECONDS).acquire()
    except Timeout:
        raise Refused("server.database.in_use", where=describe(url)) from None
    except OSError as error:
        raise StorageFault("cannot_open", error.strerror or "") from error
    with held:
        yield


def check_unserved(url: sa.URL) -> None:
    """Refuse a database that a server is running on."""
    if (path := _lock_file(url)) is None:
        engine = connect(url)
        with explained(), engine.connect() as connection:
            servers = connection.scalar(_LISTENERS, {"listen": LISTEN})
        engine.dispose()
        if servers:
            raise Refused("server.database.in_use", where=describe(url))
    elif os.access(path, os.W_OK):  # Otherwise it is a backup, or on a disk that nobody writes to.
        with claimed(url):
            pass


def _lock_file(url: sa.URL) -> Path | None:
    file = sqlite_file(url)
    return file and Path(f"{Path(str(file).removeprefix('file:')).resolve()}-lock")
