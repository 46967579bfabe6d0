"""Nothing is lost: backups, a full device, and updates."""

import json
import re
import shutil

from playwright.sync_api import expect

from doublenine.server.pages import client_folder
from doublenine.server.site import write_site
from harness.browser import assert_accessible
from harness.phone import Device, until
from harness.static_host import SUB_PATH
from harness.table_page import button, hand, laid, new_room, play_a_tile, upload

RULES = "doublenine.house-rules.v1"


def test_a_backup_takes_a_match_and_house_rules_to_another_device(phones, visited):
    profile, host = visited
    page = phones(host.url, profile).open()
    device = Device(page)
    ticket = new_room(device, seed=4)
    device.sit_down(ticket)
    play_a_tile(page)
    page.locator(".hand .playable").first.wait_for()
    before, address = (laid(page), hand(page)), page.url
    ours = [{"name": "Cabin", "game": "block", "options": {"target": 50}}]
    page.evaluate("([key, text]) => localStorage[key] = text", [RULES, json.dumps(ours)])
    page.goto(host.url)
    expect(page.get_by_text("may erase your matches")).to_be_visible()
    page.get_by_role("link", name="Keep them safe").click()
    assert_accessible(page)
    with page.expect_download() as download:
        button(page, "Save a backup").click()
    saved = download.value.path().read_bytes()

    page = phones(host.url, profile).open("#/device")
    own = new_room(Device(page), seed=7)
    field = page.get_by_label("Restore a backup")
    upload(field, saved[:-20])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    upload(field, saved)
    expect(page.get_by_role("alert")).to_contain_text("One match or sheet was restored")
    upload(field, saved)
    expect(page.get_by_role("alert")).to_contain_text("here already")
    assert json.loads(page.evaluate("key => localStorage[key]", RULES)) == ours

    def take_it_off_the_list():
        page.goto(f"{host.url}#/")
        page.get_by_role("button", name=re.compile("off (this|the) list")).click()
        page.goto(f"{host.url}#/device")

    take_it_off_the_list()
    upload(field, saved)
    expect(page.get_by_role("alert")).to_contain_text("One match or sheet was restored")
    take_it_off_the_list()
    button(page, "Put back the match that was taken off the list").click()
    page.goto(f"{host.url}#/")
    expect(page.locator(f"a[href$='{ticket['room']}']").first).to_be_visible()
    page.goto(address)
    page.locator(".hand .playable").first.wait_for()
    assert (laid(page), hand(page)) == before
    assert Device(page).call(f"/rooms/{own['room']}")["room"]["phase"] == "playing"


def test_a_full_device_says_so_acknowledges_nothing_and_plays_on_when_there_is_room(phone):
    page = phone.open()
    device = Device(page)
    ticket = new_room(device, seed=1403)
    device.sit_down(ticket)
    page.locator(".hand .playable").first.wait_for()
    path = f"/rooms/{ticket['room']}"
    before = device.call(path)["room"]
    page.evaluate(
        """() => {
            self.add = IDBObjectStore.prototype.add;
            const full = new DOMException("", "QuotaExceededError");
            IDBObjectStore.prototype.add = () => { throw full };
        }"""
    )
    page.locator(".hand .playable").first.click()
    expect(page.get_by_text("This device is full")).to_be_visible()
    expect(page.locator(".toast")).to_contain_text("was not saved")
    assert device.call(path)["room"] == before
    page.evaluate("() => { IDBObjectStore.prototype.add = self.add }")
    play_a_tile(page)
    expect(page.get_by_text("This device is full")).to_have_count(0)


def test_a_store_that_another_tab_holds_is_told_and_the_move_is_kept_when_it_lets_go(phone):
    page = phone.open()
    device = Device(page)
    device.sit_down(new_room(device, seed=1403))
    page.locator(".hand .playable").first.wait_for()
    before, other = laid(page), phone.open("#/rules/cuban")
    other.evaluate(
        """() => new Promise(holding => indexedDB.open("doublenine").onsuccess = ({target}) => {
            const store = target.result.transaction("entries", "readwrite").objectStore("entries");
            const busy = () => holding(void (store.count().onsuccess = busy));
            busy();
        })"""
    )
    page.locator(".hand .playable").first.click()
    page.get_by_text("Saving is held up").wait_for()
    other.close()
    page.get_by_text("Saving is held up").wait_for(state="detached")
    page.reload()
    until(page, f"document.querySelectorAll('[data-laid]').length > {len(before)}")


def version_of(page):
    return page.evaluate("JSON.parse(document.getElementById('bundle').textContent).version")


def test_an_update_waits_for_the_match_and_the_other_tab_and_keeps_the_data(
    phone, visited, tmp_path, monkeypatch
):
    page = phone.open()
    device = Device(page)
    device.sit_down(new_room(device, seed=4))
    old = version_of(page)

    client = shutil.copytree(client_folder(), tmp_path / "client")
    (client / "assets" / "news-1.txt").write_text("new")
    monkeypatch.setenv("DOUBLENINE_STATIC", str(client))
    write_site(tmp_path / "host" / SUB_PATH)
    host = visited[1]
    monkeypatch.setattr(host, "root", tmp_path / "host")
    host.asked.clear()
    host.start()
    try:
        page.evaluate(
            "async () => void (window.own = await navigator.serviceWorker.ready).update()"
        )
        until(page, "own.waiting")
    finally:
        host.stop()
    assert not [path for path in host.asked if path.endswith(".bin")], "only changes are fetched"

    play_a_tile(page)
    page.locator(".hand .playable").first.wait_for()
    before, address = laid(page), page.url
    page.reload()
    assert version_of(page) == old

    other = phone.open()
    expect(other.get_by_text("Close this app's other tabs")).to_be_visible()
    assert version_of(other) == old
    page.close()
    with other.expect_navigation():
        button(other, "Update").click()
    assert version_of(other) != old
    other.goto(address)
    other.locator(".hand .playable").first.wait_for()
    assert laid(other) == before


def test_a_cache_that_a_neighbour_has_emptied_is_filled_again(phone, visited):
    host, page = visited[1], phone.open("icon.svg")
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    host.withheld.add("/numpy-")
    host.start()
    try:
        page.goto(phone.url)
        expect(button(page, "Not yet ready for use without a connection")).to_be_visible()
        host.withheld.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        page.get_by_text("Works offline").wait_for()
    finally:
        host.withheld.clear()
        host.stop()
    phone.profile.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_text("Works offline")).to_be_visible()


def test_a_lost_store_gets_one_reload_and_then_its_own_advice(phone):
    page = phone.open()
    device = Device(page)
    device.sit_down(new_room(device, seed=1403))
    lose = """() => { IDBObjectStore.prototype.add = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    } }"""
    page.evaluate(lose)
    with page.expect_event("load"):
        page.locator(".hand .playable").first.click()
    page.evaluate(lose)
    page.locator(".hand .playable").first.click()
    expect(page.locator(".device-notice")).to_contain_text("lost touch with its storage")
