"""The switch for poor eyesight."""

from playwright.sync_api import expect

from harness.browser import assert_accessible
from harness.sheet_page import new_sheet, write_round
from harness.table_page import (
    advance,
    assert_on_screen,
    button,
    held,
    new_room,
    open_position,
    sit_down,
    tiles_laid,
)
from tests.browser.eyesight import FAULTS, assert_easy_to_see, switched_on

LISTEN = "() => { window.said = []; speechSynthesis.speak = it => said.push(it.text) }"
STUDY = ("/analyse", "/puzzles", "/progress")


def test_the_table_holds_at_360_px_with_large_text_and_black_on_white_tiles(visit, server):
    assert "a tile in colour" in visit(phone=True).evaluate(FAULTS)
    page = switched_on(visit, locale="es", dark=True)
    assert_easy_to_see(page)
    for game in ("mexican-train", "fives", "cuban"):
        ticket = new_room(server, game, players=4, seed=3)
        advance(server, ticket, lambda state: tiles_laid(state) >= 12)
        sit_down(page, ticket).locator(".hand button").first.wait_for()
        assert_easy_to_see(page)
        assert_on_screen(page, ".hand button, .dock-prompt > *")
    assert_accessible(page)
    button(page, "Menú").tap()
    expect(button(page, "Pista")).to_be_visible()
    assert_easy_to_see(page)
    advance(server, ticket, lambda state: False)
    page.reload()
    page.locator(".result").wait_for()
    assert_easy_to_see(page)


def test_every_page_holds_at_360_px_with_large_text(visit):
    page = switched_on(visit, locale="nb")
    for path in ("/", "/new", "/new?friends", "/sheet", "/rules/cuban", "/fair", "/device", *STUDY):
        page.goto(path)
        page.locator("main :is(p, label, li, h2):not(.pending)").first.wait_for(state="attached")
        expect(page.locator(".pending")).to_have_count(0)
        assert_easy_to_see(page)


def test_the_sheet_holds_at_360_px_and_speaks_the_totals(visit, server):
    page = switched_on(visit)
    page.goto(new_sheet(server, "Kari", "Ola", "Alejandra", "Alejandro"))
    page.evaluate(LISTEN)
    write_round(page, 1, 0, 14, 25, 8)
    page.wait_for_function("() => /Kari\\D+47/.test(said.join())")
    assert_easy_to_see(page)


def test_moves_and_the_score_are_spoken_only_with_the_switch_on(visit):
    page = open_position(visit(), ["9-9 7-2", "9-7 8-6"], hand_size=2)
    page.evaluate(LISTEN)
    held(page, "9-9").click()
    expect(page.get_by_role("log")).to_contain_text("Ola played 9-7")
    assert page.evaluate("said") == []
    button(page, "Menu").click()
    button(page, "Settings").click()
    page.get_by_role("switch", name="Easy to see").check()
    page.keyboard.press("Escape")
    held(page, "7-2").click()
    page.wait_for_function("() => /Kari played 7, 2.*Score: Kari 14, Ola 0/.test(said.join())")
