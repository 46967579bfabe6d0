"""Several people at one device never see each other's tiles."""

from playwright.sync_api import expect

from harness.table_page import boxes, button, held, middle, open_position, settled, sit_down
from tests.browser.fingers import Fingers

HANDS = ["9-9 9-2 7-2", "9-7 8-8 8-6"]


def test_when_one_must_pass_the_next_ones_button_is_somewhere_else_and_has_no_focus(visit):
    hands = ["9-9 1-0 2-0", "9-7 7-7 8-6"]
    page = open_position(visit(phone=True), hands, "9-9 9-7", bots=False, hand_size=3)
    ola = button(page, "I am Ola")
    ola.wait_for()
    [karis_place, _] = boxes(page, ".cover li")
    assert ola.bounding_box()["x"] >= karis_place["right"]
    settled(page)
    expect(page.get_by_role("heading", name="Pass the device to Ola")).to_be_focused()
    page.keyboard.press("Enter")
    page.touchscreen.tap(*middle(page.locator(".cover li").first))
    settled(page)
    expect(page.locator(".hand")).to_have_count(0)


def test_neither_enter_twice_nor_a_double_tap_on_a_tile_lifts_the_next_cover(visit):
    page = open_position(visit(phone=True), HANDS, bots=False, hand_size=3)
    fingers = Fingers(page)
    button(page, "I am Kari").tap()
    held(page, "9-9").focus()
    fingers.enter_twice()
    button(page, "I am Ola").tap()
    fingers.double_tap(held(page, "9-7"))
    button(page, "I am Kari").wait_for()
    settled(page)
    expect(page.locator(".hand")).to_have_count(0)


def test_the_hand_is_covered_while_the_bots_play(visit, server):
    seats = [{"kind": "here", "name": "Kari"}, {"kind": "bot"}, {"kind": "here", "name": "Ola"}]
    rules = {"options": {"first_lead": "lot", "hand_size": 12}}
    for seed in range(20):
        plan = {"seats": seats, "rules": rules, "seed": seed, "settings": {"pace": "slow"}}
        ticket = server.call("/rooms", plan)
        if server.call(f"/rooms/{ticket['room']}")["room"]["round"]["turn"] == 0:
            break
    page = sit_down(visit(), ticket)
    button(page, "I am Kari").click()
    page.locator(".hand .playable").first.click()
    shown = page.wait_for_function(
        """() => document.querySelector('.stage .on-turn .face')
            && {hands: document.querySelectorAll('.hand').length}"""
    )
    assert shown.json_value() == {"hands": 0}


def test_the_phone_is_not_passed_on_for_a_forced_pass(visit):
    page = open_position(visit(phone=True), ["9-9 9-2", "1-0 2-0"], bots=False, hand_size=2)
    button(page, "I am Kari").tap()
    page.evaluate(
        """new MutationObserver(() => window.asked ||= /to Ola/.test(document.body.textContent))
            .observe(document.body, {subtree: true, childList: true, characterData: true})"""
    )
    held(page, "9-9").tap()
    expect(page.locator(".stage-last")).to_contain_text("Ola passed")
    button(page, "I am Kari").wait_for()
    assert page.evaluate("asked") is False


def test_the_timer_starts_when_its_player_has_the_phone(visit, server):
    plan = {"seats": [{"kind": "here"}] * 2, "seed": 1, "settings": {"timer": 600}}
    page = sit_down(visit(phone=True), server.call("/rooms", plan))
    show = page.get_by_role("button", name="I am")
    show.wait_for()
    assert server.call(f"/rooms/{page.url.rsplit('/', 1)[1]}")["seconds_left"] is None
    show.tap()
    expect(page.get_by_role("timer")).to_be_visible()
