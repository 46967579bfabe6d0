"""House rules from the set-up form to the table, and the rules page of that table."""

from playwright.sync_api import expect

from harness.browser import assert_accessible
from harness.table_page import button, hand, held, new_room, open_position, sit_down
from tests.browser.test_setup import open_house_rules


def test_a_named_set_is_one_tap_and_its_table_teaches_it(visit, server):
    page = visit("/new", phone=True)
    expect(page.get_by_role("radio", name="Block")).to_be_checked()
    expect(button(page, "Dominican")).to_have_count(0)
    button(page, "More games").click()
    page.get_by_role("radio", name="Latin partnership").check()
    button(page, "Dominican").click()
    open_house_rules(page)
    expect(page.get_by_role("textbox", name="All pass")).to_have_value("25")
    page.get_by_role("textbox", name="Round bonuses").fill("100 75")
    assert_accessible(page)
    button(page, "Start the match").click()
    page.locator(".stage").wait_for()
    table = page.url
    button(page, "Menu").click()
    page.get_by_role("link", name="How to play").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play Dominican")
    expect(page.get_by_role("heading", name="Round bonuses: 100, 75")).to_be_visible()
    expect(page.get_by_text("compared with the next player's alone")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page).to_have_url(table)


def test_a_tables_rules_page_does_not_teach_the_usual_rule(visit, server):
    ticket = new_room(server, doubles="line")
    page = sit_down(visit(), ticket)
    page.goto(f"/r/{ticket['room']}/rules")
    expect(page.get_by_text("open no extra ends")).to_be_visible()
    expect(page.get_by_text("from both of its ends")).to_have_count(0)


def test_keeping_matadors_is_asked_first_and_lets_a_seat_draw(visit):
    page = visit("/new?game=matador")
    expect(page.get_by_role("switch", name="Keep matadors")).to_be_visible()
    page.goto("/")
    options = {"game": "matador", "hand_size": 2, "keep_matadors": True, "boneyard": "6-5"}
    open_position(page, ["7-3 5-4", "9-9 8-8"], "9-9", **options)
    expect(held(page, "7-3")).to_be_enabled()
    page.get_by_role("button", name="Draw").first.click()
    expect(held(page, "6-5")).to_be_visible()
    assert "7-3" in hand(page)


def test_an_opening_bonus_is_told_and_counted_at_the_table(visit):
    hands = ["9-9 9-8 8-1", "1-0 2-0 3-0", "9-4 5-5 6-6", "4-3 7-7 5-0"]
    page = open_position(visit(), hands, game="cuban", hand_size=3, opening_bonus=20)
    held(page, "9-9").click()
    expect(page.get_by_text("Kari scores 20 for the opening").first).to_be_attached()


def test_saved_rules_are_not_lost_to_broken_or_other_ones(visit):
    page = visit("/new?game=draw")
    size = open_house_rules(page)
    size.fill("9")
    page.get_by_label("A name for them").fill("Cabin")
    button(page, "Save").click()
    size.fill("40")
    expect(button(page, "Start the match")).to_be_disabled()
    button(page, "Save").click()
    expect(page.get_by_text("Not saved: too few tiles").first).to_be_visible()
    size.fill("8")
    expect(button(page, "Start the match")).to_be_enabled()
    button(page, "Save").click()
    button(page.get_by_role("dialog"), "Keep the old ones").click()
    button(page, "Cabin").click()
    expect(size).to_have_value("9")
    button(page, "Delete “Cabin”").click()
    button(page, "Undo").click()
    expect(button(page, "Cabin")).to_be_visible()
