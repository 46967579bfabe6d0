"""The first page."""

import re

from playwright.sync_api import expect

from harness.browser import assert_accessible
from harness.table_page import advance, button, new_room, sit_down


def test_a_small_phone_shows_the_three_ways_in_and_play_starts_what_was_chosen_beside_it(visit):
    page = visit(phone=True)
    expect(button(page, "Play the computer")).to_be_in_viewport(ratio=1)
    for name in ("Keep score", "Play with friends"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="Pip Easy").check()
    page.get_by_role("radio", name="Cuban").check()
    page.reload()
    button(page, "Play the computer").tap()
    expect(page.get_by_role("heading", name="Cuban")).to_be_visible()
    expect(page.locator('[data-seat="1"] .seat-name')).to_have_text("Pip")
    expect(page.locator(".stage .level")).to_have_text(["Easy"] * 3)
    expect(page.locator(".stage .face")).to_have_count(3)


def test_the_rarer_games_and_sets_are_behind_more(visit, server):
    page = visit()
    expect(page.get_by_text("Matador")).to_have_count(0)
    page.get_by_text("More games and sets").click()
    expect(page.get_by_role("link", name="Double-12")).to_have_attribute("href", "/new?rule.set=12")
    catalogue = server.call("/catalogue")
    offered = page.locator(".home-play > fieldset label, .home-more li b").all_text_contents()
    assert sorted(offered) == sorted(game["name"] for game in catalogue["games"])
    levels = page.locator(".home-opponents .level").all_text_contents()
    assert levels == [bot["name"] for bot in catalogue["bots"]]
    assert_accessible(page)


def test_a_match_that_fails_to_load_says_so_and_one_taken_off_the_list_can_be_put_back(
    visit, server
):
    page = sit_down(visit(phone=True), new_room(server))
    page.route("**/api/rooms/*", lambda route: route.abort())
    page.get_by_role("link", name="First page").tap()
    expect(page.get_by_role("alert")).to_contain_text("A match could not be loaded.")
    page.unroute("**/api/rooms/*")
    button(page, "Try again").tap()
    button(page, "Take Block off this list").tap()
    expect(page.locator(".home-matches")).to_have_count(0)
    expect(button(page, "Undo")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    button(page, "Undo").tap()
    expect(page.locator(".home-matches").get_by_role("link", name="Block")).to_be_visible()


def test_an_unfinished_match_comes_first_with_its_score_and_its_time(visit, server):
    ticket = new_room(server, target=1)
    page = sit_down(visit(phone=True), ticket)
    page.goto("/")
    resume = page.get_by_role("link", name="Continue")
    expect(resume).to_be_in_viewport(ratio=1)
    expect(resume).to_contain_text(re.compile(r"Block · Today, \d\d:\d\dYou: 0 · Ola: 0"))
    assert resume.bounding_box()["y"] < page.locator(".home-play").bounding_box()["y"]
    assert_accessible(page)
    resume.tap()
    advance(server, ticket, lambda state: False)
    page.locator(".result-winner").wait_for()
    page.goto("/")
    expect(page.locator(".home-matches")).to_contain_text("Finished")
    expect(resume).to_have_count(0)


def test_a_tables_link_works_with_a_full_stop_after_it(visit, server):
    ticket = new_room(server)
    page = visit(f"/r/{ticket['room']}.")
    expect(page.get_by_text("You are watching.")).to_be_visible()
    page.goto(f"/r/{ticket['room']}#seat={ticket['token']}).")
    expect(page.locator(".hand button")).to_have_count(7)
