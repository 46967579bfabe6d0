"""Before all has been downloaded, and from the normal server."""

import json
from pathlib import Path

from playwright.sync_api import expect

from doublenine.server.packs import pack
from harness.phone import Device, until
from harness.static_host import Host
from harness.table_page import await_own_turn, button, new_room, play_a_tile

WORKBOOK = Path(__file__).parents[2] / "sheet" / "files" / "cases" / "workbook.xlsx"


def test_a_first_visit_over_a_poor_connection_gets_each_thing_as_its_files_come(phones, site):
    host = Host(site)
    host.withheld |= {"/python-", "/numpy-"}
    page = phones(host.url).open("#/new")
    expect(page.get_by_text("Cuban").first).to_be_visible()
    page.goto(f"{host.url}#/")
    button(page, "Play the computer").click()
    expect(page.locator(".toast")).to_contain_text("has not finished downloading")

    host.withheld.remove("/python-")
    button(page, "Play the computer").click()
    await_own_turn(page)
    play_a_tile(page)
    device = Device(page)
    assert device.call("/sheet-files", WORKBOOK.read_bytes())["lines"]
    roster = device.call("/rosters", "Navn\nBjørn & Kåre\n".encode("cp1252"))
    assert roster["entries"][1]["names"] == ["Bjørn", "Kåre"]
    page.get_by_role("link", name="First page").click()
    expect(page.get_by_text("Works offline")).to_have_count(0)

    host.withheld.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.get_by_text("Works offline").wait_for()
    host.stop()


def test_the_server_offers_the_same_app_and_its_own_tables_stay_on_it(phones, server):
    ticket = new_room(server, seed=4)
    phone = phones(server.url)
    # As the first release left it.
    tickets = {ticket["room"]: {"token": ticket["token"], "seen": 1, "guided": False}}
    phone.profile.add_init_script(
        f"""if (location.port)
            localStorage['doublenine.tickets.v1'] ??= {json.dumps(json.dumps(tickets))}"""
    )
    page = phone.open("/")
    page.get_by_text("Works offline").wait_for()
    page.goto(f"{server.url}/r/{ticket['room']}")
    play_a_tile(page)
    page.goto(server.url)
    button(page, "Play the computer").click()
    page.wait_for_url("**/r/de71ce00*")

    server.stop()
    try:
        page.reload()
        until(page, "workers.service")
        await_own_turn(page)
        play_a_tile(page)
    finally:
        server.start()


def test_a_browser_that_cannot_run_python_is_told_why_and_an_old_one_downloads_nothing(
    phones, site
):
    host = Host(site)
    phone = phones(host.url)
    page = phone.profile.new_page()
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("iOS 16.4")
    assert not [path for path in host.asked if path.endswith(".bin")]
    page.close()

    _, faulty = pack("python", {"pyodide.asm.wasm": b"no", "python_stdlib.zip": b"no"})
    phone.profile.route("**/python-*.bin", lambda route: route.fulfill(body=faulty))
    expect(phone.open().get_by_role("alert")).to_contain_text("could not start in this browser")
    assert "CompileError" in phone.faults[0]
    phone.faults.clear()
    host.stop()


def test_a_code_typed_on_a_static_site_is_kept_on_the_way_to_its_server(phone, server):
    ticket = server.call("/rooms", {"seats": [{"kind": "here"}, {"kind": "friend"}]})
    page = phone.open()
    page.get_by_label("Table code").fill(server.call(f"/rooms/{ticket['room']}")["room"]["code"])
    button(page, "Join").click()
    page.get_by_label("The server's address").fill(server.url)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{server.url}/r/{ticket['room']}")
