"""A browser's storage and its backup file, as release e0efe2d wrote them."""

from playwright.sync_api import expect

from harness.phone import Device
from harness.sheet_page import expect_totals
from harness.table_page import upload
from tests.stored import SECOND, assert_club_is_whole, assert_room_is_whole, read

THEN = read(SECOND / "device.json")

PUT_BACK = """async ({indexedDB: databases, localStorage: values}) => {
    const done = asked => new Promise(resolve => asked.onsuccess = () => resolve(asked.result));
    localStorage.clear();
    Object.assign(localStorage, values);
    for (const [name, {version, stores}] of Object.entries(databases)) {
        await done(indexedDB.deleteDatabase(name));
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const [name, {keyPath, indexes, rows}] of Object.entries(stores)) {
                const store = opening.result.createObjectStore(name, {keyPath});
                for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
                for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
            }
        };
        (await done(opening)).close();
    }
}"""


def assert_all_is_there(phone, page):
    """The sheet's third round had not reached its log yet, and its fourth was being typed."""
    device = Device(page)
    assert_room_is_whole(device, THEN["room"])
    assert_club_is_whole(device, THEN["club"])
    page.goto(f"{phone.url}#/r/{THEN['room']['id']}")
    expect(page.locator(".hand button")).to_have_count(len(THEN["room"]["hand"]))
    page.goto(f"{phone.url}#/sheet/{THEN['sheet']}")
    expect_totals(page, "Kari 19", "Åse 22")
    fourth = page.get_by_role("region", name="Round 4", exact=True)
    expect(fourth.get_by_role("textbox").first).to_have_value("7")
    page.goto(f"{phone.url}#/progress")
    expect(page.get_by_role("row", name="Block")).to_contain_text("1 of 1")
    expect(page.get_by_text("1 choice so far")).to_be_visible()
    page.goto(f"{phone.url}#/mistakes")
    expect(page.get_by_role("button", name="9-0", exact=True)).to_be_visible()


def test_what_the_release_kept_in_the_browser_opens_whole(phone):
    # A page of the same origin on which the app does not run.
    page = phone.open("icon.svg")
    page.evaluate(PUT_BACK, read(SECOND / "browser.json"))
    page.goto(phone.url)
    assert_all_is_there(phone, page)


def test_a_backup_of_the_release_restores_whole(phone):
    page = phone.open("#/device")
    upload(page.get_by_label("Restore a backup"), (SECOND / "backup.json").read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("restored")
    assert_all_is_there(phone, page)
