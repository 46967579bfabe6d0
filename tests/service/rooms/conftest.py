from tests.server.conftest import shared_site, site

__all__ = ["shared_site", "site"]
