"""Opening a database, bringing it up to date, and saying in plain words why it fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from doublenine.records.data_folder import data_folder
from doublenine.service.errors import Refused, StorageFault

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x9999
_PATIENCE = {
    "connect_timeout": 10,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "tcp_user_timeout": 20_000,
}

_SQLITE_FAULTS = {
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_CANTOPEN: "cannot_open",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_CORRUPT: "damaged",
}
_POSTGRESQL_FAULTS = {
    "25006": "read_only",
    "3F000": "not_allowed",
    "42501": "not_allowed",
    "53100": "full",
}


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except sa.exc.IntegrityError:
        raise
    except (sa.exc.DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        kind = _SQLITE_FAULTS.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
        kind = kind or _POSTGRESQL_FAULTS.get(getattr(cause, "sqlstate", ""), "unreachable")
        raise StorageFault(kind, str(cause).partition("\n")[0]) from error
    except sa.exc.TimeoutError as error:
        raise StorageFault("unreachable", str(error)) from error


def parse_url(text: str | None) -> sa.URL:
    """A database's address, from a URL or the path of an SQLite file; by default, the user's."""
    if not text:
        text = str(data_folder() / "doublenine.db")
    if "://" not in text:
        return sa.URL.create("sqlite", database=str(Path(text).expanduser()))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise Refused("server.database.bad_url") from None
    if url.get_backend_name() in {"postgresql", "postgres"}:
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in {None, "", ":memory:"}:
        raise Refused("server.database.bad_url")
    return url


def sqlite_file(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def describe(url: sa.URL) -> str:
    """Where a database is, without its password."""
    shown = url.set(drivername="postgresql").difference_update_query(["password"])
    return str(sqlite_file(url) or shown)


def connect(url: sa.URL) -> sa.Engine:
    """An engine that has touched nothing yet."""
    if sqlite_file(url):
        engine = sa.create_engine(url, connect_args={"timeout": 10}, pool_use_lifo=True)
        sa.event.listen(engine, "connect", _make_durable)
        return engine
    try:
        # Pinging lets the first move after a restart of the database go through.
        engine = sa.create_engine(url, pool_pre_ping=True, connect_args=patience(url))
    except ImportError:
        raise Refused("server.database.no_driver") from None
    sa.event.listen(engine, "connect", _require_an_encoding, insert=True)
    return engine


def patience(url: sa.URL) -> dict[str, int]:
    """Time-outs that notice a PostgreSQL that has vanished, unless its URL sets its own."""
    return {name: value for name, value in _PATIENCE.items() if name not in url.query}


def _make_durable(connection: sqlite3.Connection, _record: Any) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")


def _require_an_encoding(connection: Any, _record: Any) -> None:
    # Without one the driver gives bytes for text, and SQLAlchemy fails on the server's version.
    if connection.info.parameter_status("client_encoding") == "SQL_ASCII":
        connection.close()
        raise StorageFault("encoding", "SQL_ASCII")


def open_database(url: sa.URL, *, write_ahead: bool = True) -> sa.Engine:
    """An engine on a database that is up to date and can be written to."""
    file = sqlite_file(url)
    if file:
        _create_private(file)
    engine = connect(url)
    try:
        with explained():
            _migrate(engine)
            if file and write_ahead:
                with engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except Refused:
        engine.dispose()
        raise
    return engine


def _create_private(file: Path) -> None:
    # The file holds the deals of rounds in play, so other users of the machine may not read it.
    try:
        if not str(file).startswith("file:"):  # A URI is for SQLite to read.
            file.parent.mkdir(parents=True, exist_ok=True)
            if not file.exists():
                file.touch(mode=0o600)
    except OSError as error:
        raise StorageFault("cannot_open", error.strerror or "") from error


def known_revision(connection: sa.Connection) -> str | None:
    """The revision of the database's tables, if it has any. Refuses a newer one."""
    revision = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory(str(_MIGRATIONS)).walk_revisions()}
    if revision is not None and revision not in known:
        raise StorageFault("newer", f"revision {revision}")
    return revision


def _migrate(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        # Processes that start together take turns, and a crash leaves no half-made tables.
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        known_revision(connection)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
        # Find a read-only database now, and not at somebody's first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
