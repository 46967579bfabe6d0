"""Firefox as a guest at Chromium's table, also across a minute without a network."""

import time
from contextlib import ExitStack, contextmanager, nullcontext

import pytest
from playwright.sync_api import expect, sync_playwright
from selenium.webdriver import Keys

from harness.nearby import Camera, code_as_text, open_table, paste
from harness.phone import Phone
from harness.static_host import Host
from harness.table_page import laid, play_a_tile
from tests.device.other_browsers.drivers import Page, firefox
from tests.device.other_browsers.networks import WiFi

pytestmark = pytest.mark.timeout(900)

OUTAGE_SECONDS = 60
WITH_A_CAMERA = {
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
}


@contextmanager
def seated(site, folder, on_hosts_network):
    """The host's page and the guest's. Firefox's fake camera shows nothing, so codes go as text."""
    with ExitStack() as stack:
        with on_hosts_network():
            near, playwright = Host(site), stack.enter_context(sync_playwright())
        phone = Phone(playwright, folder, near.url, Camera(folder / "y4m", loopback=False))
        far = Host(site)
        driver = firefox(WITH_A_CAMERA)
        for stop in (near.stop, far.stop, phone.close, driver.quit):
            stack.callback(stop)
        host, guest = phone.open(), Page(driver)
        # With so many tiles each, a few moves never end the round.
        open_table(host, 1, hand_size=20)
        driver.get(code_as_text(host).replace(near.url, far.url))
        paste(host, guest.until(lambda: guest.values(".nearby input[readonly]", "it.value"))[0])
        guest.type("Your name", "Ola")
        guest.all("input[aria-label='Your name']")[0].send_keys(Keys.ENTER)
        guest.until(lambda: len(guest.all(".hand button")) == 20)
        yield host, guest
        assert not phone.faults


def make_a_move_each(host, guest):
    def step():
        if host.locator(".hand .playable").count():
            play_a_tile(host)
        for target in (guest.all(".dock-choices .gold") or guest.all(".hand .playable"))[:1]:
            target.click()
        return all(now < then for now, then in zip(held(), before, strict=True))

    def held():
        return host.locator(".hand button").count(), len(guest.all(".hand button"))

    before = held()
    guest.until(step)
    guest.until(lambda: guest.values("[data-laid]", "it.dataset.laid") == laid(host))


@pytest.fixture
def wifi():
    """None where this user may not make network namespaces."""
    try:
        made = WiFi()
    except OSError:
        yield None
    else:
        yield made
        made.close()


def test_firefox_plays_at_chromiums_table_across_an_outage_and_a_new_address(site, tmp_path, wifi):
    if not wifi:
        with seated(site, tmp_path, nullcontext) as pages:
            make_a_move_each(*pages)
        pytest.skip("The two played, but cutting their network takes root and `ip`.")
    hosts, guests = wifi.phones
    with guests.inside(), seated(site, tmp_path, hosts.inside) as (host, guest):
        make_a_move_each(host, guest)
        away = host.get_by_text("Ola is not connected")
        with wifi.cut():
            back = time.monotonic() + OUTAGE_SECONDS
            expect(away).to_be_visible(timeout=30_000)
            guest.until(lambda: "out of reach" in guest.text())
            time.sleep(max(0, back - time.monotonic()))
        away.wait_for(state="detached")
        make_a_move_each(host, guest)

        hosts.leave()
        away.wait_for()
        hosts.join("192.168.43.4")
        away.wait_for(state="detached")
        make_a_move_each(host, guest)
