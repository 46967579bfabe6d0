"""Copying every log to another database, and checking the copy: a backup, a restore or a move."""

import hashlib
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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

# An entry may hold a whole uploaded record.
_ROWS_AT_ONCE = 200


@dataclass(frozen=True)
class Copied:
    logs: int
    entries: int
    digest: int
    """Of every row, in any order."""


def copy(source: sa.URL, target: sa.URL) -> Copied:
    """Copy one moment of `source`, which may be in use, into the empty `target`: all or nothing."""
    with _snapshot(source) as reading:
        # With a write-ahead log, a file could be left incomplete after a commit that succeeded.
        engine = open_database(target, write_ahead=False)
        try:
            with engine.begin() as writing:
                if writing.execute(sa.select(logs.c.id).limit(1)).first():
                    raise Refused("server.database.not_empty", where=describe(target))
                copied = _go_through(reading, writing)
                _compare(writing, copied)
        except sa.exc.IntegrityError as error:
            raise StorageFault("damaged", str(error.orig).partition("\n")[0]) from error
        finally:
            engine.dispose()
    return copied


def back_up(source: sa.URL, file: Path) -> Copied:
    """Write a new SQLite file, which takes its name only once it has been read back whole."""
    partial = file.parent / f"{file.name}.{secrets.token_hex(4)}.partial"
    try:
        if file.exists():
            raise Refused("server.database.exists", where=str(file))
        copied = copy(source, _url_of(partial))
        with _snapshot(_url_of(partial)) as written:
            _compare(written, copied)
        partial.replace(file)
        _sync(file.parent)
    except OSError as error:
        raise StorageFault("cannot_open", error.strerror or "") from error
    finally:
        for left in (partial, Path(f"{partial}-journal")):
            with suppress(OSError):
                left.unlink()
    return copied


@contextmanager
def _snapshot(source: sa.URL) -> Iterator[sa.Connection]:
    """One moment of a doublenine database that is sound."""
    file = sqlite_file(source)
    if file and not os.path.isfile(file):  # noqa: PTH113 (Path's raises in a closed folder.)
        raise Refused("server.database.missing", where=describe(source))
    with ExitStack() as stack, explained():
        engine = connect(_readable(file, stack) if file else source)
        stack.callback(engine.dispose)
        reading = stack.enter_context(engine.connect())
        if file:
            reading.exec_driver_sql("BEGIN")
            if (found := reading.exec_driver_sql("PRAGMA integrity_check(1)").scalar()) != "ok":
                raise StorageFault("damaged", " ".join(str(found).split()))
        else:
            reading.execution_options(isolation_level="REPEATABLE READ")
        if known_revision(reading) is None:
            raise Refused("server.database.missing", where=describe(source))
        yield reading


def _readable(file: Path, stack: ExitStack) -> sa.URL:
    """To read a file with a write-ahead log, SQLite makes an index beside it, if it can."""
    file = file.resolve()
    log, index = Path(f"{file}-wal"), Path(f"{file}-shm")
    if index.exists() or all(os.access(path, os.W_OK) for path in (file, file.parent)):
        return _url_of(file)
    if not log.exists():
        return sa.URL.create(
            "sqlite", database=file.as_uri(), query={"immutable": "1", "uri": "true"}
        )
    try:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for part in (file, log):
            shutil.copyfile(part, folder / part.name)
    except OSError as error:
        raise StorageFault("cannot_open", error.strerror or "") from error
    return _url_of(folder / file.name)


def _go_through(reading: sa.Connection, writing: sa.Connection | None = None) -> Copied:
    counts, digest = {logs: 0, entries: 0}, 0
    for table in counts:
        rows = reading.execute(sa.select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for part in rows.partitions():
            if writing:
                writing.execute(table.insert(), [row._asdict() for row in part])
            counts[table] += len(part)
            for row in part:
                digest += int.from_bytes(hashlib.sha256(ascii(tuple(row)).encode()).digest())
    return Copied(counts[logs], counts[entries], digest)


def _compare(target: sa.Connection, copied: Copied) -> None:
    if (found := _go_through(target)) != copied:
        raise StorageFault("differs", f"{found.entries} of {copied.entries} entries")


def _url_of(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


def _sync(folder: Path) -> None:
    # So that the new name survives a power cut. Windows and some file systems cannot do this.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
