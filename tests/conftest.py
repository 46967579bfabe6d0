import pytest

from benchmarks.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres(fsync=False) as running:
        yield running
