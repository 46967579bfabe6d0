"""The first page."""

from playwright.sync_api import expect

from tests.browser.harness import assert_accessible
from tests.browser.table import button, new_room, sit_down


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
