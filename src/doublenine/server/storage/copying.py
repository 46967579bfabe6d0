"""Copying every room and sheet to another database: a backup, a restore or a move."""

import secrets
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from doublenine.server.storage.database import (
    connect,
    describe,
    explained,
    known_revision,
    open_database,
    sqlite_file,
)
from doublenine.server.storage.tables import entries, logs
from doublenine.service.errors import Refused, StorageFault

_ROWS_AT_ONCE = 5000


@dataclass(frozen=True)
class Copied:
    logs: int
    entries: int


def copy(source: sa.URL, target: sa.URL) -> Copied:
    """Copy one moment of `source`, which may be in use, into the empty `target`: all or nothing."""
    file = sqlite_file(source)
    if file and not file.is_file():
        raise Refused("server.database.missing", where=describe(source))
    engine = connect(source)
    try:
        with explained(), engine.connect() as reading:
            if file:
                reading.exec_driver_sql("BEGIN")
            else:
                reading.execution_options(isolation_level="REPEATABLE READ")
            if known_revision(reading) is None:
                raise Refused("server.database.missing", where=describe(source))
            return _fill(target, reading)
    finally:
        engine.dispose()


def back_up(source: sa.URL, file: Path) -> Copied:
    """Write a new SQLite file, which takes its name only once it is whole."""
    if file.exists():
        raise Refused("server.database.exists", where=str(file))
    partial = file.with_name(f"{file.name}.{secrets.token_hex(4)}.partial")
    try:
        copied = copy(source, sa.URL.create("sqlite", database=str(partial)))
        partial.replace(file)
    except OSError as error:
        raise StorageFault("cannot_open", error.strerror or "") from error
    finally:
        if partial.exists():
            partial.unlink()
    return copied


def _fill(target: sa.URL, reading: sa.Connection) -> Copied:
    engine = open_database(target)
    try:
        with engine.begin() as writing:
            if writing.execute(sa.select(logs.c.id).limit(1)).first():
                raise Refused("server.database.not_empty", where=describe(target))
            return Copied(*(_copy_table(table, reading, writing) for table in (logs, entries)))
    finally:
        engine.dispose()


def _copy_table(table: sa.Table, reading: sa.Connection, writing: sa.Connection) -> int:
    copied = 0
    rows = reading.execute(sa.select(table).execution_options(yield_per=_ROWS_AT_ONCE))
    for part in rows.mappings().partitions():
        writing.execute(table.insert(), [dict(row) for row in part])
        copied += len(part)
    return copied
