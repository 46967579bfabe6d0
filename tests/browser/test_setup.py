"""The set-up form, and house rules that are saved and shared."""

import re
from pathlib import Path

from playwright.sync_api import expect

from harness.browser import assert_accessible
from harness.table_page import button, from_menu, new_room, sit_down, upload


def open_house_rules(page):
    page.locator("summary", has_text="House rules").click()
    return page.get_by_role("textbox", name="Tiles in a hand")


def test_doubles_are_asked_with_pictures_and_fork_is_chosen(visit):
    page = visit("/new", phone=True)
    expect(page.locator(".setup-doubles input").first).to_be_checked()
    expect(page.locator(".setup-doubles label").first).to_contain_text("Fork")
    open_house_rules(page)
    page.get_by_text("Pace, timer and aids").click()
    assert_accessible(page)


def test_rules_that_cannot_work_are_refused_before_the_deal_with_the_reason(visit):
    page = visit("/new")
    size = open_house_rules(page)
    size.fill("28")
    expect(page.get_by_role("alert")).to_contain_text("55")
    expect(button(page, "Start the match")).to_be_disabled()
    size.fill("ten")
    expect(page.get_by_role("alert")).to_contain_text("ten")
    size.fill("20")
    button(page, "Start the match").click()
    expect(page.locator(".hand button")).to_have_count(20)


def test_a_partnership_game_sets_four_seats(visit):
    page = visit("/new")
    page.get_by_role("radio", name="Cuban").check()
    expect(page.locator(".setup-seat")).to_have_count(4)
    expect(page.get_by_text("Seats 1 and 3 play against 2 and 4.")).to_be_visible()
    button(page, "Remove seat 4").click()
    expect(button(page, "Start the match")).to_be_disabled()


def test_house_rules_are_saved_by_name_and_shared_by_link_or_file(visit):
    page = visit("/new?game=draw")
    open_house_rules(page).fill("9")
    page.get_by_label("A name for them").fill("Hytta på fjellet")
    button(page, "Save").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    button(page, "Share by link").click()
    link = page.get_by_role("textbox", name="Link").input_value()

    def assert_loaded(page):
        expect(page.get_by_role("radio", name="Draw", exact=True)).to_be_checked()
        expect(page.get_by_role("textbox", name="Tiles in a hand")).to_have_value("9")
        expect(page.get_by_label("A name for them")).to_have_value("Hytta på fjellet")

    page.goto("/new")
    open_house_rules(page)
    button(page, "Hytta på fjellet").click()
    assert_loaded(page)

    friend = visit(link)
    open_house_rules(friend)
    assert_loaded(friend)

    friend.goto("/new")
    open_house_rules(friend)
    upload(friend.get_by_label("Open a file"), b"game = ")
    expect(friend.locator(".toast")).to_be_visible()
    upload(friend.get_by_label("Open a file"), Path(download.value.path()).read_bytes())
    assert_loaded(friend)


def test_the_host_changes_the_game_and_keeps_the_room(visit, server):
    page = sit_down(visit(), new_room(server))
    link = page.url
    from_menu(page, "End this match")
    button(page, "End this match").click()
    button(page, "Change game or seats").click()
    page.locator(".setup-games").wait_for()
    page.go_back()
    button(page, "Change game or seats").click()
    page.get_by_role("radio", name="Cuban").check()
    page.locator(".setup-go button").click()
    button(page, "Start the match").click()
    expect(page.locator(".hand button")).to_have_count(10)
    assert page.url == link


def test_the_turn_timer_shows_unless_the_seat_is_exempt(visit, server):
    page = sit_down(visit(), new_room(server, seed=1403, settings={"timer": 600}))
    expect(page.get_by_role("timer")).to_be_visible()
    from_menu(page, "Players")
    page.get_by_role("switch", name="No timer for Kari").click()
    button(page, "Close").click()
    expect(page.get_by_role("timer")).to_have_count(0)


def test_rounds_and_a_target_are_both_kept_through_a_reload_and_a_change_of_language(visit, server):
    page = visit("/new")
    open_house_rules(page)
    target = page.get_by_role("textbox", name=re.compile("^Target"))
    page.get_by_role("textbox", name=re.compile("^Rounds")).fill("10")
    expect(target).to_have_attribute("placeholder", "–")
    target.fill("100")
    page.get_by_label("Name for seat 1").fill("Åse")
    page.reload()
    expect(target).to_have_value("100")
    button(page, "Settings").click()
    page.get_by_role("radio", name="Norsk bokmål").click()
    expect(page.get_by_label("Navn på plass 1")).to_have_value("Åse")
    page.keyboard.press("Escape")
    button(page, "Start kampen").click()
    page.locator(".stage").wait_for()
    values = server.call(f"/rooms/{page.url.rsplit('/', 1)[1]}")["room"]["game"]["values"]
    assert (values["rounds"], values["target"]) == (10, 100)


def test_four_people_on_one_phone_make_a_first_move_in_seven_taps_with_ten_tiles_each(visit):
    page = visit(phone=True)
    page.get_by_role("link", name="Play with friends").tap()
    games = page.locator(".setup-games label")
    expect(games).to_have_text(["Block", "Draw", "Cuban", "Mexican Train"])
    page.get_by_role("radio", name="4", exact=True).tap()
    page.get_by_role("radio", name="This phone").tap()
    size = page.get_by_role("textbox", name="Tiles in a hand")
    expect(size).to_have_attribute("placeholder", "5")
    page.get_by_role("switch", name="ten tiles each").tap()
    expect(size).to_have_value("10")
    button(page, "Start the match").tap()
    expect(page.locator(".cover li")).to_have_count(4)
    page.get_by_role("button", name="I am").tap()
    expect(page.locator(".hand button")).to_have_count(10)
    page.locator(".hand .playable").tap()
    expect(page.locator("[data-laid]")).to_have_count(1)


def test_too_many_people_for_a_game_are_told_so_and_none_is_dropped(visit):
    page = visit("/new?where=here&people=5&game=cuban")
    expect(page.locator(".setup-seat")).to_have_count(5)
    expect(button(page, "Start the match")).to_be_disabled()


def test_a_rules_link_replaces_the_form_that_is_showing(visit):
    page = visit("/new")
    page.get_by_role("radio", name="Cuban").check()
    page.evaluate(
        """history.pushState(null, '', '/new?game=draw&rule.hand_size=9');
        dispatchEvent(new PopStateEvent('popstate'))"""
    )
    expect(page.get_by_role("textbox", name="Tiles in a hand")).to_have_value("9")
    page.go_back()
    expect(page.get_by_role("radio", name="Cuban")).to_be_checked()


def test_removing_a_seat_by_keyboard_keeps_the_focus_among_the_seats(visit):
    page = visit("/new?where=here&people=4")
    button(page, "Remove seat 4").focus()
    page.keyboard.press("Enter")
    expect(button(page, "Remove seat 3")).to_be_focused()
    # Any sooner, a second Enter is taken for a slip.
    page.wait_for_timeout(800)
    page.keyboard.press("Enter")
    expect(page.get_by_role("combobox", name="Seat 2", exact=True)).to_be_focused()
