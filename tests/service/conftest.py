from contextlib import asynccontextmanager

import pytest

from doublenine.server.storage.database import open_database, parse_url
from doublenine.server.storage.journal import SqlJournal
from doublenine.service.limits import Limits
from tests.device.stores import Browser


@pytest.fixture(params=["sqlite", "postgresql", "device"])
def journals(request, tmp_path):
    """Each `async with journals()` is one more process, or tab, on one store of each kind."""
    browser, database = Browser(), str(tmp_path / "doublenine.db")
    if request.param == "postgresql":
        database = request.getfixturevalue("postgres").new_database()

    @asynccontextmanager
    async def opened(**limits):
        if request.param == "device":
            yield browser.tab(Limits(**limits))
            return
        journal = SqlJournal(open_database(parse_url(database)), Limits(**limits))
        try:
            yield journal
        finally:
            await journal.close()

    return opened
