"""How the processes on one PostgreSQL database tell each other that something has happened.

A notice is only a nudge. One that is lost costs nothing, as a listener that has been cut off
is told so, and then reads the logs.
"""

import json
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import sqlalchemy as sa

from doublenine.server.storage.database import patience
from doublenine.service.journal import Notice

_CHANNEL = "doublenine"
LISTEN = f"LISTEN {_CHANNEL}"
_NOTIFY = sa.text(f"SELECT pg_notify('{_CHANNEL}', n) FROM unnest(CAST(:notices AS text[])) AS n")
_RETRY_SECONDS = 0.5
_logger = logging.getLogger(__name__)


class Notices:
    def __init__(
        self, engine: sa.Engine, heard: Callable[[Notice], object], listening: Callable[[], object]
    ) -> None:
        """Both callbacks run on the listener's thread; `listening` at every (re)connection."""
        self._engine = engine
        self._heard = heard
        self._listening = listening
        self._process = secrets.token_hex(8)
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, daemon=True)
        self._thread.start()

    def send(self, connection: sa.Connection, notices: Sequence[Notice]) -> None:
        """The others hear of them if, and when, the connection's transaction commits."""
        texts = [json.dumps({"process": self._process, **notice}) for notice in notices]
        connection.execute(_NOTIFY, {"notices": texts})

    def close(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _keep_listening(self) -> None:
        import psycopg

        _, address = self._engine.dialect.create_connect_args(self._engine.url)
        options = {**address, **patience(self._engine.url)}
        while not self._stopped.is_set():
            try:
                with psycopg.connect(autocommit=True, **options) as connection:
                    connection.execute(LISTEN)
                    self._listening()
                    while not self._stopped.is_set():
                        for notice in connection.notifies(timeout=0.2):
                            self._pass_on(notice.payload)
            except psycopg.Error as error:
                _logger.debug("Not listening to the database: %s", error)
                self._stopped.wait(_RETRY_SECONDS)

    def _pass_on(self, payload: str) -> None:
        with suppress(ValueError, KeyError, TypeError):
            notice = json.loads(payload)
            if notice["process"] != self._process:
                self._heard(notice)
