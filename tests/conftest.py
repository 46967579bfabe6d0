import pytest

from harness.postgres import Postgres

# Its fixture starts the device's Python for the first time.
SET_UP_ONCE = "tests/device/chromium/"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Tests that share a set-up go to one worker, so that it is made once."""
    for item in items:
        file = item.path.relative_to(config.rootpath).as_posix()
        group = SET_UP_ONCE if file.startswith(SET_UP_ONCE) else file
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session")
def postgres():
    with Postgres(fsync=False) as running:
        yield running
