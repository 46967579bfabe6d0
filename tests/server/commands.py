"""The keeper's side of a server: its commands, and SQL."""

import pytest

from doublenine.cli import main
from doublenine.server.storage.database import connect, parse_url


def run_sql(database, *statements):
    engine = connect(parse_url(database))
    with engine.begin() as connection:
        results = [connection.exec_driver_sql(statement) for statement in statements]
        rows = results[-1].all() if results[-1].returns_rows else None
    engine.dispose()
    return rows


def failure(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(list(map(str, arguments)))
    assert stopped.value.code == 1
    return capsys.readouterr().err


def succeed(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(list(map(str, arguments)))
    assert stopped.value.code == 0
