from contextlib import asynccontextmanager

import pytest

from doublenine.service.limits import Limits
from tests.device.stores import Browser


@pytest.fixture
def memory():
    """Like `journals`, for tests in which the kind of journal plays no part."""
    browser = Browser()

    @asynccontextmanager
    async def opened(**limits):
        yield browser.tab(Limits(**limits))

    return opened
