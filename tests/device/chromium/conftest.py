"""A site that has been loaded once. Each test gets a copy of that browser profile, and no host."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from doublenine.server.site import write_site
from harness.phone import Phone
from harness.servers import ServerProcess
from harness.static_host import SUB_PATH, Host

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    write_site(root / SUB_PATH)
    return root


@pytest.fixture(scope="package")
def visited(playwright, site, tmp_path_factory):
    """The profile of a browser that opened the first page and waited; and the stopped host."""
    host = Host(site)
    phone = Phone(playwright, tmp_path_factory.mktemp("visited"), host.url)
    phone.install()
    host.stop()
    phone.close()
    assert not phone.faults
    return phone.folder, host


@pytest.fixture
def phones(playwright, tmp_path):
    """Makes a phone for an address, with a copy of a profile or a new one."""
    made = []

    def make(url, profile=None, camera=None):
        folder = tmp_path / f"phone-{len(made)}"
        shutil.copytree(profile, folder, symlinks=True) if profile else folder.mkdir()
        made.append(Phone(playwright, folder, url, camera))
        return made[-1]

    yield make
    for phone in made:
        phone.close()
        shutil.rmtree(phone.folder, ignore_errors=True)
    assert not [fault for phone in made for fault in phone.faults]


@pytest.fixture
def phone(phones, visited):
    profile, host = visited
    return phones(host.url, profile)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server") / "db", "--workers=1") as running:
        yield running
