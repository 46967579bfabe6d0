"""One person at the table."""

import re
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from doublenine import records
from harness.browser import assert_accessible
from harness.table_page import (
    advance,
    button,
    drag,
    ends,
    from_menu,
    hand,
    held,
    laid,
    middle,
    new_room,
    open_position,
    play_a_tile,
    play_the_round,
    sit_down,
    upload,
)

HANDS = ["9-9 9-2 7-2 5-2 4-4 1-0 3-3", "9-7 8-8 8-6 6-6 6-0 8-0 0-0"]


def test_one_tap_starts_block_against_the_computer_and_the_first_page_keeps_it(visit):
    page = visit(phone=True)
    button(page, "Play the computer").tap()
    expect(page.get_by_role("heading", name="Block")).to_be_visible()
    # The computer's lead may block the round at once.
    dealt = page.locator(".hand button, .result").first
    expect(dealt).to_be_visible()
    expect(page.locator(".stage .seat")).to_have_count(1)
    table = page.url
    page.get_by_role("link", name="First page").tap()
    page.locator(".home-matches").get_by_role("link", name="Block").tap()
    expect(dealt).to_be_visible()
    expect(page.get_by_text("You are watching.")).to_have_count(0)
    assert page.url == table


@pytest.mark.parametrize(
    ("hands", "lead", "told"),
    [
        (["7-7 1-0", "6-6 9-8"], "highest", "Lead 7-7: nobody has a higher double"),
        (["2-2 1-0", "6-6 9-8"], "lowest", "Lead 2-2: nobody has a lower double"),
        (["9-8 1-0", "6-5 9-7"], "highest", "Lead 9-8: nobody has a double, or a heavier tile"),
        (["9-8 1-0", "6-5 9-7"], "lowest", "Lead 1-0: nobody has a double, or a lighter tile"),
    ],
)
def test_a_forced_lead_says_why(visit, hands, lead, told):
    page = open_position(visit(phone=True), hands, hand_size=2, first_lead=lead)
    expect(page.locator(".stage-last")).to_have_text(told)


def test_a_whole_match_alone_with_checked_deals_a_record_and_a_rematch(visit):
    page = visit("/new")
    page.get_by_label("Level of seat 2").select_option("easy")
    page.get_by_text("Pace, timer and aids").click()
    page.get_by_role("radio", name="Instant").check()
    button(page, "Start the match").click()
    for number in count(1):
        expect(page.get_by_role("banner")).to_contain_text(f"Round {number} ")
        play_the_round(page)
        expect(button(page, "This deal was checked")).to_be_visible()
        expect(page.locator(".result-hands li")).to_have_count(2)
        if page.locator(".result-winner").count():
            break
        button(page, "Next round").click()
    assert_accessible(page)
    totals = [int(total) for total in page.locator(".race b").all_text_contents()]
    winner = page.locator(".race span").nth(totals.index(max(totals))).text_content()
    assert max(totals) >= 100
    expect(page.locator(".result-winner")).to_have_text(f"{winner} wins the match!")

    from_menu(page, "Score")
    with page.expect_download() as download:
        button(page, "Download the record").click()
    saved = Path(download.value.path())
    assert list(records.load(saved).match.totals) == totals
    button(page, "Close").click()
    button(page, "Rematch").click()
    expect(page.locator(".result-winner")).to_have_count(0)
    play_the_round(page)
    expect(button(page, "This deal was checked")).to_be_visible()

    page.get_by_role("link", name="First page").click()
    upload(page.get_by_label("Open a record"), saved.read_bytes())
    expect(page.locator(".race b")).to_have_text([str(total) for total in totals])


def test_it_asks_which_end_only_when_that_matters(visit):
    page = open_position(visit(), HANDS, bots=False)
    button(page, "I am Kari").click()
    held(page, "9-9").click()
    button(page, "I am Ola").click()
    held(page, "9-7").click()
    button(page, "I am Kari").click()
    expect(page.locator(".hand .playable")).to_have_count(2)
    expect(page.locator(".end.fits")).to_have_count(2)
    held(page, "9-2").click()
    expect(page.locator(".newest")).to_have_attribute("data-laid", "9-2")
    assert ends(page) == [2, 7]

    # Ola passes by himself, and 7-2 now fits two different ends.
    expect(page.locator(".stage").get_by_label("Passed on 2, 7")).to_be_visible()
    button(page, "I am Kari").click()
    held(page, "7-2").click()
    expect(page.get_by_role("group", name="Which end?").locator(".gold")).to_have_count(2)
    assert_accessible(page)
    page.mouse.click(*middle(page.locator(".end.offered", has_text="7")))
    expect(page.locator(".newest")).to_have_attribute("data-laid", "7-2")
    assert ends(page) == [2, 2]


def test_a_dragged_tile_lies_where_it_was_dropped_and_can_be_taken_back(visit):
    page = open_position(
        visit(), ["9-2 7-2 5-2 4-4 1-0 3-3 9-1", "9-9 8-8 8-6 6-6 6-0 9-0 0-0"], "9-9"
    )
    places = []
    for end in range(2):
        expect(page.locator("[data-laid]")).to_have_count(1)
        drag(page, held(page, "9-2"), page.locator("[data-end]").nth(end))
        places.append(page.locator('[data-laid="9-2"]').get_attribute("transform"))
        button(page, "Undo").click()
    assert places[0] != places[1]


def test_a_tile_that_does_not_fit_says_why_and_stays(visit):
    page = open_position(visit(), HANDS, "9-9 9-7")
    held(page, "4-4").click()
    expect(page.locator(".toast")).to_contain_text("4-4 does not fit")
    assert laid(page) == ["9-9", "9-7"]


def test_the_hand_keeps_the_order_that_it_was_dragged_or_sorted_into(visit):
    page = open_position(visit(), HANDS, "9-9 9-7")
    first, *rest = hand(page)
    drag(page, held(page, first), held(page, rest[-1]))
    page.reload()
    expect(page.locator(".hand button")).to_have_count(6)
    assert hand(page) == [*rest, first]
    button(page, "Sort the hand").click()
    assert hand(page) == ["9-2", "7-2", "5-2", "4-4", "3-3", "1-0"]
    assert laid(page) == ["9-9", "9-7"]


def test_the_last_tile_leaves_an_empty_hand_the_winner_and_the_score(visit):
    page = open_position(visit(motion=True), ["9-9 7-2", "9-7 8-6"], "9-9 9-7", hand_size=2)
    play_a_tile(page)
    expect(page.locator(".result-hands .won")).to_contain_text("Kari +14Out")
    expect(page.locator(".race b")).to_have_text(["14", "0"])
    expect(page.locator(".result-sums")).to_contain_text("14")


def test_a_blocked_match_says_why_can_be_stepped_through_and_offers_bigger_hands(visit, server):
    ticket = new_room(server, seed=1403, target=1)
    advance(server, ticket, lambda state: False)
    page = sit_down(visit(), ticket)
    expect(page.locator(".result")).to_contain_text(re.compile("blocked", re.IGNORECASE))
    tiles = laid(page)

    page.get_by_role("link", name="Step through", exact=True).click()
    expect(page.locator(".replay-hand .tile")).to_have_count(14)
    button(page, "Next move").click()
    expect(page.get_by_role("status")).to_contain_text("9-9")
    button(page, "To the end").click()
    expect(page.locator(".replay-hand .tile")).to_have_count(14 - len(tiles))
    assert laid(page) == tiles
    assert_accessible(page)

    page.go_back()
    button(page, "Rematch with 14 tiles each").click()
    expect(page.locator(".hand button")).to_have_count(14)


def test_at_one_device_no_hand_is_in_the_page_between_turns(visit):
    page = open_position(visit(phone=True), HANDS, bots=False)
    button(page, "I am Kari").tap()
    expect(page.locator(".hand button")).to_have_count(7)
    page.keyboard.press("h")
    expect(page.get_by_role("log")).to_contain_text("5-2")
    held(page, "9-9").tap()
    expect(page.get_by_role("log")).to_contain_text("Pass the device to Ola")
    assert_accessible(page)
    hidden = [tile for tiles in HANDS for tile in tiles.split() if tile != "9-9"]
    assert not [tile for tile in hidden if re.search(rf'[" ]{tile}[",.]', page.content())]
    button(page, "I am Ola").tap()
    expect(held(page, "8-6")).to_be_visible()


def test_club_mode_hides_the_memory_aids(visit, server):
    ticket = new_room(server, seed=1403)
    advance(server, ticket, lambda state: any(state["room"]["round"]["lacks"]))
    page = sit_down(visit(), ticket)
    aids = page.locator(".lacks").or_(button(page, "Tracker")).or_(button(page, "Hint"))
    expect(aids).to_have_count(3)
    from_menu(page, "Pace, timer and aids")
    page.get_by_role("switch", name="Club mode").click()
    button(page, "Close").click()
    expect(aids).to_have_count(0)


def test_the_guided_round_tells_each_rule_as_it_comes_up(visit):
    page = visit(phone=True)
    page.get_by_role("link", name="Learn in one round").tap()
    expect(page.get_by_role("note")).to_contain_text("you have 9-9")
    expect(held(page, "9-9")).to_have_class("playable")
    assert_accessible(page)
    from_menu(page, "Pace, timer and aids")
    page.get_by_role("radio", name="Fast").click()
    button(page, "Close").click()
    told = ""
    while not page.locator(".result").count():
        play_a_tile(page)
        page.locator(".hand .playable, .result").first.wait_for()
        told += page.get_by_role("log").text_content()
    expect(page.get_by_role("note")).to_contain_text("Now you know the game")
    for rule in ["same number", "lies sideways", "and passed"]:
        assert rule in told
    button(page, "Next round").tap()
    expect(page.get_by_role("note")).to_have_count(0)


def test_the_table_is_silent_until_sound_is_turned_on_and_keeps_a_log_in_text(visit):
    page = open_position(visit(), HANDS)
    page.evaluate(
        """() => {
            window.notes = 0;
            AudioBufferSourceNode.prototype.start = () => notes++;
        }"""
    )
    play_a_tile(page)
    expect(page.locator(".move-log li").nth(1)).to_have_text("Ola played 9-7")
    assert page.evaluate("notes") == 0
    assert_accessible(page)
    button(page, "Sound").click()
    page.wait_for_function("() => notes === 1")
    play_a_tile(page)
    page.wait_for_function("() => notes > 1")
