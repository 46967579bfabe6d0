"""A real PostgreSQL in a temporary folder, on loopback, for the tests and the benchmarks."""

import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self

import psycopg

_MISSING = (
    "PostgreSQL's programs were not found. Install them (apt-get install postgresql, brew install "
    "postgresql, or conda-forge's postgresql) and put the folder with initdb on the PATH."
)


def find_programs() -> Path:
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    # Debian keeps them off the PATH.
    if found := sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        return found[-1].parent
    raise RuntimeError(_MISSING)


class Postgres:
    def __init__(self, *, fsync: bool = True) -> None:
        """Without `fsync` it is quicker, and survives its own crash but not the machine's."""
        self._fsync = fsync

    def __enter__(self) -> Self:
        self._programs = find_programs()
        self._folder = Path(tempfile.mkdtemp(prefix="doublenine-postgres-"))
        self._names = (f"db{number}" for number in itertools.count())
        self._password = secrets.token_hex(8)
        self._as_user: dict[str, Any] = {}
        (self._folder / "password").write_text(self._password)
        # PostgreSQL will not run as root.
        if getattr(os, "geteuid", lambda: 1)() == 0:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, "nobody")
            self._as_user = {"user": "nobody"}
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        options = ["--username=test", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"]
        self._run("initdb", *options, "--encoding=UTF8", "--no-locale")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {self._fsync}\n")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self) -> None:
        """As in a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, options: str = "") -> str:
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgresql://test:{self._password}@127.0.0.1:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        # Not a pipe: on Windows the server would inherit it, and it would never close.
        with tempfile.TemporaryFile() as output:
            command = [str(self._programs / program), "--pgdata=data", *arguments]
            done = subprocess.run(
                command, cwd=self._folder, stdout=output, stderr=output, **self._as_user
            )
            if done.returncode:
                output.seek(0)
                raise RuntimeError(f"{program} failed: {output.read().decode(errors='replace')}")
