import pytest

from harness.postgres import Postgres

# Their fixtures start the device's Python for the first time, or a browser and a server.
SET_UP_ONCE = ("tests/device/chromium/", "tests/browser/")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Tests that share a set-up go to one worker, so that it is made once."""
    for item in items:
        file = item.path.relative_to(config.rootpath).as_posix()
        group = next((folder for folder in SET_UP_ONCE if file.startswith(folder)), file)
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session")
def postgres():
    with Postgres(fsync=False) as running:
        yield running
