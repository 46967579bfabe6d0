import pytest

from doublenine.server.site import write_site
from harness.static_host import SUB_PATH


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    write_site(root / SUB_PATH)
    return root
