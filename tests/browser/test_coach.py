import re

from playwright.sync_api import expect

from harness.browser import assert_accessible
from harness.table_page import button, hand, laid, open_position, open_record, play_a_tile, upload

HANDS = ["9-9 9-8 9-0", "1-0 2-1 3-1"]
SHORT = {"hand_size": 3, "doubles": "line"}

# Kari gives about 4 points away with 9-8 in the first round, and has no choice in the second.
MATCH = b"""format = 1
game = "block"
players = ["Kari", "<b>Ola"]
bots = ["", "heaviest"]
[rules]
hand_size = 3
doubles = "line"
rounds = 2
[[round]]
hands = ["9-9 9-8 9-0", "1-0 2-1 3-1"]
moves = "9-9 9-8 9-0"
[[round]]
hands = ["6-5 5-4 4-3", "8-8 1-0 2-1"]
moves = "8-8"
"""


def open_review(page):
    upload(page.get_by_label("Open a record"), MATCH)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", name="Round 1, move 3")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    return page


def test_a_hint_ranks_the_moves_says_the_best_and_goes_away_after_the_move(visit):
    page = open_position(visit(phone=True), HANDS, "9-9 pass", **SHORT)
    button(page, "Hint").click()
    moves = page.get_by_role("region", name="Hint").get_by_role("listitem")
    expect(moves).to_have_text([re.compile(r"9-0.*best"), re.compile(r"9-8.*worse.*Ola")])
    expect(page.get_by_text("±").first).to_be_hidden()
    page.get_by_text("Details").click()
    expect(page.get_by_text("±").first).to_be_visible()
    expect(page.locator("#announcements")).to_contain_text("Best: 9-0")
    moves.last.get_by_role("button").click()
    expect(moves.last.get_by_role("button")).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    page.locator(".hand .playable").first.click()
    expect(moves).to_have_count(0)


def test_the_tracker_shows_the_unseen_tiles_and_what_a_pass_told(visit):
    page = open_position(visit(dark=True), HANDS, "9-9 pass", **SHORT)
    button(page, "Tracker").click()
    tracker = page.get_by_role("region", name="Tracker")
    expect(tracker).to_contain_text("Ola: Cannot answer 9.")
    expect(tracker.get_by_role("row", name="Ola")).to_contain_text("0%")
    expect(tracker.get_by_role("img")).to_have_count(52)
    assert_accessible(page)


def test_the_tracker_says_closed_for_a_train_that_a_seat_may_not_play_on(visit):
    page = open_record(visit(), "four-trains")
    button(page, "Tracker").click()
    expect(page.get_by_role("cell", name="closed").first).to_be_visible()


def test_the_choices_of_a_player_who_reviews_are_judged_before_the_review_is_opened(visit, server):
    page = open_review(visit())
    page.goto("/")
    open_position(page, HANDS, "9-9 pass", **SHORT)
    room = page.url.rpartition("/")[2]
    judged = []
    page.on("response", lambda answer: answer.url.endswith("/ahead") and judged.append(answer))
    while not page.locator(".result").count():
        play_a_tile(page)
        page.locator(".hand .playable, .result").first.wait_for()
    for _ in range(400):
        if judged and judged[-1].json() == {"left": 0}:
            break
        page.wait_for_timeout(50)
    assert judged[-1].json() == {"left": 0}
    assert len(server.call(f"/rooms/{room}/review/0?seat=0")["review"]["choices"]) == 1


def test_the_review_opens_on_the_costliest_move_and_asks_before_it_tells(visit):
    page = open_review(visit())
    expect(page.get_by_role("heading", name="The costliest move of Kari")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("Can you find a better move?")
    expect(page.locator(".ghost, .coach-moves")).to_have_count(0)
    button(page, "9-0").click()
    expect(page.get_by_role("status")).to_contain_text("Right!")
    expect(page.get_by_role("status")).to_contain_text(
        re.compile(r"gave away.*(9-8.*9-0|9-0.*9-8)")
    )
    expect(page.locator(".ghost")).to_have_attribute("data-laid", "9-0")
    assert_accessible(page)
    page.get_by_role("radio", name="Move played").check()
    expect(page.locator(".newest")).to_have_attribute("data-laid", "9-8")
    button(page, "Previous move").click()
    expect(page.get_by_role("status")).to_contain_text("<b>Ola passed on 9. There was no choice.")


def test_the_graph_has_a_version_in_text_for_a_match_and_for_a_round(visit):
    page = open_review(visit(phone=True, dark=True))
    expect(page.get_by_role("img", name="The margin of −15.0 is")).to_be_visible()
    page.get_by_text("The graph as a table").click()
    for row, margin in (("Round 1", 8), ("Round 2", 8 - (27 - 4))):
        cells = page.get_by_role("row", name=row).get_by_role("cell").all_text_contents()
        result, luck, skill = (float(cell.replace("−", "-")) for cell in cells)
        assert result == margin
        assert abs(luck + skill - result) < 0.11
        assert skill < -2
    assert_accessible(page)
    page.get_by_role("combobox", name="Round").select_option(label="1")
    page.get_by_role("switch", name="Look deeper").check()
    expect(page.get_by_role("heading", name="Round 1, move 3")).to_be_visible()
    page.reload()
    page.get_by_text("The graph as a table").click()
    expect(page.get_by_role("rowheader", name="Move 3 (expected)")).to_be_visible()


def test_a_retry_sits_you_down_at_the_position(visit):
    page = open_review(visit())
    button(page, "Retry from here").click()
    page.locator(".hand .playable").first.wait_for()
    assert (sorted(hand(page)), laid(page)) == (["9-0", "9-8"], ["9-9"])


def test_the_review_speaks_the_browsers_language_and_says_when_there_is_none(visit, server):
    address = open_review(visit()).url
    page = visit(address, locale="nb")
    button(page, "Vis svaret").click()
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"Det ga bort \d,\d"))
    expect(page.get_by_text(re.compile("Ola bli kvitt en tung brikke"))).to_be_visible()
    page.goto(f"/review/{server.call('/rooms', {'seats': [{'kind': 'friend'}] * 2})['room']}")
    expect(page.get_by_role("alert")).to_be_visible()
    assert_accessible(page)
