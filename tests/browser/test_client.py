"""The built client as a whole."""

import gzip
import os
import re
import shutil
import subprocess
import sys
import urllib.request

import pytest
from playwright.sync_api import expect

from harness.browser import WEB, assert_accessible
from harness.table_page import button, new_room, sit_down


def test_the_clients_types_are_those_of_the_servers_schema():
    command = [shutil.which("node"), "scripts/types.js", "--check"]
    environment = os.environ | {"PYTHON": sys.executable}
    done = subprocess.run(command, cwd=WEB, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_first_page_is_under_120_kb_and_leaves_python_alone(visit, server):
    page = visit()
    expect(button(page, "Play the computer")).to_be_visible()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def sent(path):
        request = urllib.request.Request(server.url + path, headers={"Accept-Encoding": "gzip"})
        with direct.open(request) as response:
            return response.read()

    first = sent("/")
    needed = re.findall(r'(?:src|href)="(/assets/[^"]+)"', gzip.decompress(first).decode())
    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assets = {url.removeprefix(server.url) for url in loaded if "/assets/" in url}
    assert assets >= set(needed)
    # The other pages follow while the first is in use.
    counted = [path for path in assets if not path.startswith("/assets/otherPages-")]
    assert not [path for path in counted if "/worker-" in path]
    assert len(first) + sum(len(sent(path)) for path in counted) < 120_000


@pytest.mark.parametrize(
    ("locale", "lang", "play", "refusal"),
    [
        ("nn-NO", "nb", "Spill mot maskinen", "passer ikke"),
        ("es-CU", "es", "Jugar contra la máquina", "no encaja"),
        ("de-DE", "en", "Play the computer", "does not fit"),
    ],
)
def test_the_page_and_its_errors_speak_the_browsers_language(
    visit, server, locale, lang, play, refusal
):
    page = visit(locale=locale)
    expect(button(page, play)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", lang)
    sit_down(page, new_room(server, seed=1403))
    page.locator(".hand .playable").click()
    page.locator("[data-laid]").nth(1).wait_for()
    page.locator(".hand .idle").first.click()
    expect(page.locator(".toast")).to_contain_text(refusal)


def test_settings_outlast_a_reload(visit):
    page = visit(phone=True)
    button(page, "Settings").click()
    page.get_by_role("switch", name="Large numerals").check()
    page.get_by_role("radio", name="Dark").check()
    assert_accessible(page)
    page.get_by_role("radio", name="Español").click()
    page.reload()
    expect(button(page, "Ajustes")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".home-hero .numeral")).to_have_count(14)
    assert_accessible(page)


def test_a_wrong_address_room_or_code_says_so(visit):
    page = visit("/nowhere")
    expect(page.get_by_role("heading", name="There is no such page")).to_be_visible()
    page.goto("/r/nothing")
    expect(page.get_by_role("heading", name="There is no such table")).to_be_visible()
    page.get_by_role("link", name="First page").click()
    page.get_by_label("Table code").fill("ZZZZZZ")
    button(page, "Join").click()
    expect(page.locator(".toast")).to_contain_text("code")


def test_the_first_page_and_the_page_on_fair_deals_are_accessible(visit):
    page = visit()
    assert_accessible(page)
    page.get_by_role("link", name="Fair deals").click()
    expect(page.get_by_role("heading", name="Fair deals")).to_be_focused()
    assert_accessible(page)
