"""The site in Firefox and WebKit."""

import pytest
from selenium.webdriver.common.by import By

from harness.static_host import Host
from tests.device.other_browsers.drivers import Page, firefox, webkit

# The next write to a log stays unfinished for as long as the page lets it.
DRAG_OUT_A_WRITE = """
    const add = IDBObjectStore.prototype.add;
    window.isWriting = false;
    IDBObjectStore.prototype.add = function (...values) {
        IDBObjectStore.prototype.add = add;
        const busy = () => void (this.count().onsuccess = busy);
        busy();
        window.isWriting = true;
        return add.apply(this, values);
    };
"""


@pytest.fixture(params=[firefox, webkit], ids=lambda start: start.__name__)
def page(request, site):
    """The first page, once it works offline and its host has stopped."""
    host, driver = Host(site), request.param()
    try:
        driver.set_window_size(500, 900)
        driver.get(host.url)
        page = Page(driver)
        page.until(lambda: "Works offline" in page.text())
        host.stop()
        page.reopen()
        yield page
    finally:
        driver.quit()
        host.stop()


def play_a_round(page):
    def step():
        if page.all(".result"):
            return True
        for target in (page.all(".dock-choices .gold") or page.all(".hand .playable"))[:1]:
            target.click()
        return False

    def own_turn():
        # One deal in thirty or so is blocked before the player has had a tile to lay.
        if page.all(".result"):
            page.driver.find_element(By.XPATH, '//button[contains(., "Next round")]').click()
        return page.all(".hand .playable")

    page.tap("Play the computer")
    page.until(own_turn)
    page.tap("Hint")
    page.until(lambda: page.all(".coach-moves li"))
    page.reopen()
    page.until(step)
    laid = page.values("[data-laid]", "it.dataset.laid")
    assert laid
    page.reopen()
    page.until(lambda: page.values("[data-laid]", "it.dataset.laid") == laid)


def write_a_sheet(page):
    def write_round(number, hands, totals, interrupt=None):
        page.until(lambda: f"Round {number}" in page.text())
        for name, hand in hands.items():
            page.type(f"{name}'s pips", hand)
        if interrupt:
            page.driver.execute_script(DRAG_OUT_A_WRITE)
        page.tap("Save round")
        if interrupt:
            page.until(lambda: page.driver.execute_script("return window.isWriting"))
            interrupt()
        page.until(lambda: page.values(".sheet-standings li", "it.textContent") == totals)

    page.driver.execute_script("location.hash = '/sheet'")
    for number, name in enumerate(["Kari", "Ola"], 1):
        page.type(f"Player {number}", name)
    page.tap("Start")
    write_round(1, {"Kari": "0", "Ola": "17"}, ["Kari 17", "Ola 0"])
    page.reopen()
    write_round(2, {"Kari": "9", "Ola": "0"}, ["Kari 17", "Ola 9"])
    write_round(3, {"Kari": "0", "Ola": "5"}, ["Kari 22", "Ola 9"], page.reopen)
    write_round(4, {"Kari": "4", "Ola": "0"}, ["Kari 22", "Ola 13"], page.leave_and_go_back)


@pytest.mark.timeout(900)
def test_a_round_a_hint_and_a_sheet_with_no_server(page):
    play_a_round(page)
    write_a_sheet(page)
