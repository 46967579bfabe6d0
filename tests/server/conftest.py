import pytest

from tests.server.harness import Running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The address of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "doublenine.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("site") / "doublenine.db") as running:
        yield running


@pytest.fixture
def site(shared_site):
    yield shared_site
    shared_site.sockets.close()
