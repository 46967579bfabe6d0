from contextlib import asynccontextmanager

import pytest

from tests.device.stores import Browser


@pytest.fixture
def memory():
    """Like `journals`, for tests in which the kind of journal plays no part."""
    browser = Browser()

    @asynccontextmanager
    async def opened():
        yield browser.tab()

    return opened
