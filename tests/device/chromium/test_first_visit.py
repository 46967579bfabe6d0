"""Before all has been downloaded, and from the normal server."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table import await_own_turn, button, new_room, play_a_tile
from tests.device.hosting import Host
from tests.device.phone import Device, until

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
