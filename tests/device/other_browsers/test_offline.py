"""The site in Firefox and WebKit. `make test-browsers` installs them and gives them a screen."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from doublenine.server.site import write_site
from tests.device.hosting import SUB_PATH, Host

PATIENCE_SECONDS = 180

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


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed: run `make test-browsers`"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # On x86-64 Linux, swapping running WebAssembly for compiled code can crash (WebKit bug 289009).
    env = os.environ | {"JSC_useWasmOSR": "0"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(options, service)


class Page:
    """Steps are tried until they work, since the page ignores taps on what has just moved."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.2, [WebDriverException])
        try:
            return waiting.until(lambda _: condition())
        except WebDriverException as error:
            raise AssertionError(f"The page says: {self.text()}") from error

    def reopen(self):
        """Firefox's driver has only the forced reload, which goes past a service worker."""
        address = self.driver.current_url
        self.driver.get("about:blank")
        self.driver.get(address)

    def leave_and_go_back(self):
        self.driver.get("about:blank")
        self.driver.back()

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def values(self, selector, expression):
        script = f"return [...document.querySelectorAll(arguments[0])].map(it => {expression})"
        return self.driver.execute_script(script, selector)

    def tap(self, name):
        path = f'//*[self::button or self::a][contains(., "{name}") or @aria-label="{name}"]'
        self.until(lambda: self.driver.find_element(By.XPATH, path).click() or True)

    def type(self, label, text):
        field = f'input[aria-label="{label}"]'
        self.until(lambda: self.all(field))[0].send_keys(text)
        self.until(lambda: self.values(field, "it.value") == [text])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    write_site(root / SUB_PATH)
    return root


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
            page.type(f"{name} has left", hand)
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
