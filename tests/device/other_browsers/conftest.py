import pytest

from doublenine.server.site import write_site
from tests.device.hosting import SUB_PATH


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    write_site(root / SUB_PATH)
    return root
