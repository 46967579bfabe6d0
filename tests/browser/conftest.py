"""Fixtures for tests in a browser. They need the built client: `npm run build` in web/."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.browser import LAPTOP, PHONE, launch_chromium
from harness.servers import ServerProcess

pytest.register_assert_rewrite("harness.table_page")

# Generous, since it is only ever used up by a failure.
PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)

# Chromium logs these for every refusal and every dropped connection, which tests cause on purpose.
EXPECTED_NOISE = ("Failed to load resource", "WebSocket connection to")
WITHOUT_PYTHON = """{
    const fetchIt = fetch;
    fetch = (url, ...rest) =>
        String(url).endsWith(".bin") ? Promise.reject(new TypeError()) : fetchIt(url, ...rest);
}"""


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server") / "db", "--workers=1") as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, server):
    """Opens a page in a new browser profile.

    The test fails if the page throws, logs an error (as a breach of the content security policy
    does), asks another host for anything, or puts a link's secret in a query. Only with `python`
    can the device's Python download.
    """
    profiles, faults = [], []

    def note_message(message):
        if message.type == "error" and not message.text.startswith(EXPECTED_NOISE):
            faults.append(message.text)

    def note_request(request, origin):
        if not request.url.removeprefix("blob:").startswith((origin, "data:")):
            faults.append(f"asked for {request.url}")
        if "%23seat%3D" in request.url or "%23key%3D" in request.url:
            faults.append(f"sent a secret in {request.url}")

    def open_page(
        path="/", *, phone=False, locale="en", dark=False, motion=False, viewport=None, python=False
    ):
        origin = urljoin(urljoin(server.url, path), "/")
        profile = browser.new_context(
            base_url=server.url,
            viewport=viewport or (PHONE if phone else LAPTOP),
            has_touch=phone,
            is_mobile=phone,
            locale=locale,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
        )
        profiles.append(profile)
        profile.set_default_timeout(PATIENCE_MS)
        # Loopback counts as secure. Take away what a phone lacks over plain HTTP.
        profile.add_init_script(
            """delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;
            delete Navigator.prototype.clipboard; delete Navigator.prototype.serviceWorker;"""
        )
        if not python:
            # As over a connection too poor for it. Python's first start takes many seconds.
            profile.add_init_script(WITHOUT_PYTHON)
        profile.on("console", note_message)
        profile.on("weberror", lambda thrown: faults.append(str(thrown.error)))
        profile.on("request", lambda request: note_request(request, origin))
        page = profile.new_page()
        page.goto(path)
        return page

    yield open_page
    for profile in profiles:
        profile.close()
    assert not faults
