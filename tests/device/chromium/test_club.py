"""A club on the organiser's phone alone, with the host stopped."""

from playwright.sync_api import expect

from tests.browser.sheets import tap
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
