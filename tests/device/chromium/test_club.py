"""A club on the organiser's phone alone, with the host stopped."""

from playwright.sync_api import expect

from harness.sheet_page import tap
from tests.browser.test_club import ROSTER, draw, enter, standings, start_club


def test_a_night_is_drawn_scored_and_rated_offline_and_outlasts_a_killed_browser(phone):
    page = phone.open("#/club")
    start_club(page, ROSTER[:5])
    tap(page, "Start the night", "Tick everyone")
    draw(page, 1)
    enter(page, 1, 104, 30)
    phone.kill_and_restart()
    page = phone.open("#/club")
    page.get_by_role("link", name="Los Nueve").click()
    draw(page, 2)
    page.get_by_role("link", name="Season").click()
    expect(page.get_by_role("img", name="provisional")).to_have_count(4)
    assert list(standings(page).values()) == [(1, 74)] * 2 + [(0, -74)] * 2


def test_a_club_moves_to_a_server_and_comes_back_through_a_backup(phone, server, tmp_path):
    page = phone.open("#/club")
    start_club(page, ROSTER[:4])
    tap(page, "Start the night", "Tick everyone")
    draw(page, 1)
    enter(page, 1, 104, 30)
    page.get_by_role("link", name="Club", exact=True).click()
    tap(page, "Move to a server")
    page.get_by_role("dialog").get_by_role("textbox").fill(server.url)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{server.url}/club/*")
    draw(page, 2)
    enter(page, 1, 100, 99)
    on_the_server = standings(page)
    page.get_by_role("link", name="Club", exact=True).click()
    with page.expect_download() as saved:
        tap(page, "Save a backup")
    saved.value.save_as(file := tmp_path / "club.json")
    page.close()

    page = phone.open("#/club")
    expect(page.get_by_text("Old copy")).to_be_visible()
    tap(page, "Restore a club from a backup")
    page.get_by_label("Choose the file").set_input_files(file)
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    draw(page, 3)
    assert standings(page) == on_the_server
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".club-known small")).to_have_text(["Old copy", "On this device"])
