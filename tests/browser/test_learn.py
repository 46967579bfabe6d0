import re
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from doublenine.messages import LANGUAGES
from harness.browser import assert_accessible
from tests.generators import GAME_NAMES


def test_blocks_rules_are_illustrated_and_print_on_one_sheet(visit):
    page = visit("/rules", phone=True)
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play Block")
    expect(page.get_by_role("img", name="Open ends: 1, 4 and 4")).to_be_visible()
    whole_set = page.get_by_role("img", name="The 55 tiles")
    assert whole_set.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    page.get_by_text("House rules").click()
    expect(page.get_by_text("Usually: Fork")).to_be_visible()
    expect(page.get_by_role("navigation", name="Other games")).to_be_visible()
    assert_accessible(page)

    page.emulate_media(media="print")
    expect(page.get_by_role("button", name="Print")).to_be_hidden()
    expect(whole_set).to_be_visible()
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4", margin=margin))) == 1


def test_another_games_rules_are_a_tap_away_in_the_readers_language(visit):
    page = visit("/rules/fives", locale="nb", dark=True)
    page.get_by_role("link", name="Meksikansk tog").click()
    expect(page.get_by_role("heading", name="Merker")).to_be_visible()
    expect(page.get_by_role("link", name="Spill nå")).to_have_attribute(
        "href", "/new?game=mexican-train"
    )
    assert_accessible(page)


def test_a_game_that_does_not_exist_is_said_so(visit, server):
    expect(visit("/rules/matadr").get_by_role("alert")).to_contain_text("matador")
    with pytest.raises(HTTPError, match="404"):
        server.call("/lessons/matadr")


def test_the_server_words_every_lesson_in_every_language(server):
    for game in GAME_NAMES:
        worded = [server.call(f"/lessons/{game}?lang={language}") for language in LANGUAGES]
        assert len({lesson["steps"][0]["text"] for lesson in worded}) == len(LANGUAGES)
