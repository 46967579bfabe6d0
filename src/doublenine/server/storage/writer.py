"""One writer at a time to an SQLite file, among all threads and processes.

SQLite's own lock does not cover the checkpoint that follows a commit. Before 3.51.3, another
connection's commit during that checkpoint could corrupt the file (sqlite.org/wal.html, "The
WAL-Reset Bug").
"""

import sqlite3
from pathlib import Path

_PATIENCE_SECONDS = 10


class WriterLock:
    """An empty database beside the real one: SQLite locks it on any system, and a kill frees it.

    Use each from one thread at a time.
    """

    def __init__(self, database: Path) -> None:
        self._file = f"{database.resolve()}-writer"
        self._connection: sqlite3.Connection | None = None

    def __enter__(self) -> None:
        if self._connection is None:
            self._connection = sqlite3.connect(
                self._file, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._connection.execute("PRAGMA journal_mode = MEMORY")
        self._connection.execute("BEGIN IMMEDIATE")

    def __exit__(self, *_: object) -> None:
        assert self._connection
        self._connection.execute("ROLLBACK")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
