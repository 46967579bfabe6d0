"""A tile goes where the finger is, and every choice can be seen."""

import pytest
from playwright.sync_api import expect

from harness.browser import assert_accessible
from harness.table_page import (
    CHOICES,
    assert_nothing_overlaps,
    assert_on_screen,
    cut_short,
    drag,
    hand,
    held,
    middle,
    open_position,
    open_record,
)

SHORT_PHONE = {"width": 360, "height": 560}


def row(page, name):
    return page.locator(".trains > li").filter(has=page.get_by_text(name, exact=True))


@pytest.mark.parametrize("name", ["Alexandra", "Mexican"])
def test_of_nine_trains_all_are_in_view_and_a_tile_joins_the_one_whose_row_is_tapped(visit, name):
    page = open_record(visit(phone=True, viewport=SHORT_PHONE), "eight-trains")
    held(page, "9-3").tap()
    expect(page.locator(CHOICES)).to_have_count(7)
    assert_on_screen(page, f"{CHOICES}, [data-end]", within=".trains")
    assert_nothing_overlaps(page, "[data-end], .train-owner, .dock-choices")
    assert cut_short(page, ".train-owner b") == []
    assert_accessible(page)
    # Far from this train's end, and right beside the ends of the empty trains next to it.
    x, _ = middle(row(page, "Bo").locator("[data-end]"))
    page.touchscreen.tap(x, middle(row(page, name))[1])
    expect(row(page, name).locator('[data-laid="9-3"]')).to_be_attached()


def test_a_tile_dropped_on_a_row_joins_that_train_or_none(visit):
    page = open_record(visit(phone=True), "four-trains")
    drag(page, held(page, "9-5"), row(page, "Kari"))
    expect(page.locator(".toast")).to_have_text("9-5 cannot go there.")
    assert "9-5" in hand(page)
    drag(page, held(page, "9-5"), row(page, "Mexican"))
    expect(row(page, "Mexican").locator('[data-laid="9-5"]')).to_be_attached()


def test_a_tile_dropped_on_an_end_that_it_does_not_fit_goes_nowhere_else(visit):
    page = open_position(visit(), ["9-9 7-2 1-0", "9-7 8-6 8-8"], "9-9 9-7", hand_size=3)
    drag(page, held(page, "7-2"), page.locator("[data-end]", has_text="9"))
    expect(page.locator(".toast")).to_have_text("7-2 cannot go there.")
    drag(page, held(page, "7-2"), page.locator('[data-laid="9-7"]'))
    expect(page.locator('[data-laid="7-2"]')).to_be_visible()


def test_a_matadors_four_ways_are_in_view_and_a_tap_on_an_end_leaves_its_two(visit):
    page = open_record(visit(phone=True, viewport=SHORT_PHONE), "matador-wild-double")
    held(page, "6-4").tap()
    expect(page.locator(CHOICES)).to_have_count(4)
    assert_on_screen(page, f"{CHOICES}, [data-end]")
    assert_nothing_overlaps(page, f"{CHOICES}, [data-end], .hand button")
    page.touchscreen.tap(*middle(page.locator("[data-end]", has_text="0")))
    expect(page.locator(CHOICES)).to_have_text(["0", "0"])
    page.locator(CHOICES).filter(has=page.locator('[aria-label^="4-6"]')).tap()
    expect(page.get_by_role("log")).to_contain_text("Kari played 4-6")
