"""Nothing at the table lies over anything else. axe cannot see that, so these tests touch it."""

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE, SIDEWAYS
from harness.table_page import (
    advance,
    assert_nothing_overlaps,
    assert_on_screen,
    button,
    from_menu,
    new_room,
    play_a_tile,
    settled,
    sit_down,
    tiles_laid,
)
from tests.browser.eyesight import switched_on

PARTS = ".table-bar, .stage, .panel, .table-side > .guide, .dock, .result"
TALL = {"width": 360, "height": 780}
DIALOGS = ("Score", "Players", "Invite", "Settings", "Pace, timer and aids", "Keyboard")
# Each control and each line of text is scrolled to, as a finger could, and then touched.
COVERED = """() => {
    const root = document.querySelector('dialog[open]') ?? document.querySelector('.table-screen');
    const wanted = root.querySelectorAll(`button, a[href], input, select, summary,
        :is(.panel, .guide, .result, dialog) :is(h2, p, li, th, td)`);
    const scrolls = it => /auto|scroll/.test(getComputedStyle(it).overflow);
    const faults = [];
    for (const it of wanted) {
        if (!it.checkVisibility({visibilityProperty: true}) || it.closest('.sr-only')) continue;
        const moved = [];
        for (let up = it.parentElement; up; up = up.parentElement)
            moved.push([up, up.scrollLeft, up.scrollTop]);
        it.scrollIntoView({block: 'center', inline: 'nearest'});
        // A script can scroll a box that a finger cannot.
        for (const [up, x, y] of moved) if (!scrolls(up)) up.scrollTo(x, y);
        const {x, y, width, height} = it.getClientRects()[0];
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        if (width && height && !(it.closest('label') ?? it).contains(hit))
            faults.push(`${it.ariaLabel ?? it.textContent} is under ${hit?.classList}`);
        if (it.matches('.icon-button') && !it.querySelector('svg').checkVisibility())
            faults.push(`${it.ariaLabel} shows nothing`);
        for (const [up, x, y] of moved) up.scrollTo(x, y);
    }
    return wanted.length ? faults : ['nothing to touch'];
}"""


def assert_all_can_be_touched(page):
    settled(page)
    page.evaluate("document.getAnimations().forEach(each => each.cancel())")
    assert page.evaluate(COVERED) == []
    assert_nothing_overlaps(page, PARTS)


def in_mid_round(page, server, game):
    ticket = new_room(server, game, players=4, seed=3)
    advance(server, ticket, lambda state: tiles_laid(state) >= 8)
    sit_down(page, ticket).locator(".hand button").first.wait_for()
    return ticket


def test_the_check_sees_a_control_that_is_covered(visit, server):
    page = sit_down(visit(phone=True), new_room(server))
    page.locator(".stage").evaluate("it => Object.assign(it.style, {position: 'fixed', inset: 0})")
    page.locator(".stage").evaluate("it => it.style.zIndex = 9")
    assert any(fault.startswith("Menu is under") for fault in page.evaluate(COVERED))


@pytest.mark.parametrize(
    ("game", "screen"),
    [("cuban", PHONE), ("mexican-train", PHONE), ("fives", TALL), ("cuban", SIDEWAYS)],
)
def test_with_large_text_every_panel_is_in_view_and_can_be_touched(visit, server, game, screen):
    page = switched_on(visit, viewport=screen)
    ticket = in_mid_round(page, server, game)
    assert_all_can_be_touched(page)
    for name in ("Hint", "Tracker", "Moves"):
        from_menu(page, name)
        page.locator(".panel-body :is(li, td)").first.wait_for(timeout=120_000)
        assert_all_can_be_touched(page)
        assert_on_screen(page, ".panel, .panel-head button")
        assert page.locator(".panel-body").bounding_box()["height"] > 100
        button(page.locator(".panel"), "Close").tap()
    advance(server, ticket, lambda state: False)
    page.locator(".result").wait_for()
    assert_all_can_be_touched(page)
    assert_on_screen(page, ".result-actions .button")


@pytest.mark.parametrize("large", [True, False])
def test_every_page_of_the_menu_can_be_touched(visit, server, large):
    page = switched_on(visit) if large else visit(phone=True)
    in_mid_round(page, server, "cuban")
    for opener in ("Menu", "Talk"):
        button(page, opener).tap()
        assert_all_can_be_touched(page)
        page.keyboard.press("Escape")
    for name in (*DIALOGS, "End this match"):
        from_menu(page, name)
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
        assert_all_can_be_touched(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("screen", [PHONE, TALL])
def test_with_large_text_the_guide_and_the_hand_are_in_view(visit, screen):
    page = switched_on(visit, viewport=screen)
    page.goto("/guide")
    for _ in range(2):
        page.locator(".hand .playable").first.wait_for()
        assert_all_can_be_touched(page)
        assert_on_screen(page, ".guide, .guide button, .hand button")
        play_a_tile(page)


def test_with_large_text_a_notice_can_be_closed(visit, server):
    page = switched_on(visit)
    page.goto(f"/r/{new_room(server)['room']}")
    page.locator(".room-notice").wait_for()
    assert_all_can_be_touched(page)


def test_seven_tiles_are_whole_on_a_small_phone_held_sideways(visit, server):
    page = sit_down(visit(phone=True, viewport={"width": 640, "height": 320}), new_room(server))
    expect(page.locator(".hand button")).to_have_count(7)
    assert_on_screen(page, ".hand button")
    assert_on_screen(page, ".hand button", within=".hand")
