"""Firefox and WebKit under Selenium. `make test-browsers` installs them and gives them a screen."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 180


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed: run `make test-browsers`"
    return found


def firefox(preferences=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in {"ui.prefersReducedMotion": 1, **(preferences or {})}.items():
        options.set_preference(name, value)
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
