"""A score sheet on a static site, which has no server until somebody names one."""

from playwright.sync_api import expect

from harness.phone import PATIENCE_MS
from harness.sheet_page import expect_totals, tap, write_round
from harness.static_host import Host
from tests.sheet.writing import changes


def test_a_sheet_is_begun_before_python_has_come_and_is_shared_later(phones, site, server):
    host = Host(site)
    host.withheld.add("/python-")
    page = phones(host.url).open("#/sheet")
    for number, name in enumerate(["Kari", "Ola"], 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    tap(page, "Start")
    write_round(page, 1, 0, 14)
    write_round(page, 2, 9, 0)
    page.reload()
    expect(page.get_by_text("Saved, not scored yet")).to_have_count(2)

    host.withheld.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("Saved, not scored yet")).to_have_count(0, timeout=PATIENCE_MS)
    expect_totals(page, "Kari 14", "Ola 9")

    tap(page, "Share the score")
    page.route("**/sync", lambda route: route.abort(), times=1)
    tries = [
        (server.url, "does not answer"),
        (host.url, "is not a"),
        (server.url, ""),
    ]
    for address, said in tries:
        page.get_by_role("dialog").get_by_role("textbox").fill(address)
        page.keyboard.press("Enter")
        if said:
            expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(said)
    page.get_by_role("radio", name="To write").check()
    sheet = page.url.rpartition("/")[2]
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(f"{server.url}/sheet/{sheet}")
    page.wait_for_function("() => localStorage['doublenine.sheetLinks.v1'].includes('onDevice')")
    state = server.call(f"/sheets/{sheet}")
    entry = {"winner": state["lineup"][0]["id"], "number": 5}
    write = changes({"type": "write", "match": state["match_id"], "entry": entry})
    assert server.call(f"/sheets/{sheet}/changes", write)["state"]["totals"] == [19, 9]
    expect_totals(page, "Kari 19", "Ola 9")
    host.stop()
