"""The analysis board, the puzzles and the progress page."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from doublenine import Move, Position
from doublenine.analysis.coach.puzzles import daily, library
from harness.browser import assert_accessible
from harness.table_page import (
    advance,
    button,
    laid,
    new_room,
    open_position,
    play_the_round,
    settled,
    sit_down,
    upload,
)
from tests.browser.test_coach import open_review

NARROW = {"width": 360, "height": 640}
RECORD = b"""[[round]]
hands = ["9-9 9-4 8-1 6-5 3-3 2-0 1-1", "? ? ? ? ? ? ?"]
moves = "9-9 9-1"
"""


def tap(page, name):
    settled(page)
    button(page, name).click()


def type_numbers(page, numbers):
    for number in numbers.replace(" ", ""):
        page.get_by_role("group", name="Numbers").get_by_role("button", name=number).click()


def ranked(page):
    return page.locator(".coach-moves li")


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def assert_seat_shows(page, seat, tiles, lacks):
    badge = page.locator(f'.stage [data-seat="{seat}"]')
    expect(badge.get_by_role("img", name=tiles)).to_be_visible()
    expect(badge.locator(".lacks")).to_contain_text(lacks)


def test_a_change_of_game_erases_nothing_and_a_match_that_is_over_is_refused(visit):
    page = visit("/analyse", phone=True, viewport=NARROW)
    type_numbers(page, "94 82 77 51 50")
    tap(page, "Next")
    type_numbers(page, "6 6 3 2")
    expect(page.locator("[data-laid]")).to_have_count(3)
    page.get_by_role("combobox", name="Game").select_option("mexican-train")
    expect(page.locator(".trains")).to_be_visible()
    page.get_by_role("combobox", name="Game").select_option("block")
    expect(page.locator(".board [data-laid]")).to_have_count(3)
    assert laid(page) == ["6-6", "6-3", "3-2"]
    tap(page, "Next")
    page.get_by_text("Match score").click()
    page.get_by_role("spinbutton").first.fill("120")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("match to 100 is already over at 120")


def test_a_review_shows_the_seats_their_passes_and_the_lead(visit):
    page = open_review(visit(phone=True, viewport=NARROW))
    assert_seat_shows(page, 1, "3 tiles", "9")
    expect(page.get_by_text("Lead: 9-9 (Kari)")).to_be_visible()
    assert_fits(page)


def test_a_position_is_tapped_in_ranked_played_on_and_shared(visit):
    page = visit(phone=True, viewport=NARROW)
    page.get_by_role("link", name="Analysis board").click()
    page.get_by_role("combobox", name="Game").select_option("cuban")
    type_numbers(page, "94 82 77 51 50 44 32 21 10")
    tap(page, "Next")
    type_numbers(page, "3 6 6 9 4")
    expect(page.locator(".toast")).to_contain_text("9-4 is in the hand or on the table already")
    assert laid(page) == ["6-3", "6-6", "9-6"]
    assert_fits(page)
    tap(page, "Next")
    page.get_by_role("group", name="Player 2 passed on").get_by_role("button", name="6").click()
    assert_fits(page)
    tap(page, "Rank my moves")
    expect(ranked(page)).to_have_count(2)
    expect(page.get_by_role("list", name="Players")).to_contain_text("Player 2")
    assert_seat_shows(page, 1, "10 tiles", "6")

    ranked(page).first.get_by_role("button").click()
    expect(page.locator(".study-line li").nth(1)).to_contain_text(
        re.compile(r"Player 2.*% of deals")
    )
    assert len(laid(page)) > 4
    page.get_by_text("Share this position").click()
    shared = visit(page.get_by_role("textbox", name="Link").input_value())
    expect(shared.locator("[data-laid]")).to_have_count(len(laid(page)))
    assert_fits(page)
    tap(page, "Back to the position")
    tap(page, "9-4")
    expect(page.get_by_role("status").first).to_contain_text("Player 2 is next")
    other = visit(page.url, locale="es")
    expect(other.get_by_role("status").first).to_contain_text("Jugador 2")
    assert laid(other) == ["6-3", "6-6", "9-6", "9-4"]
    tap(page, "Take the move back")
    expect(ranked(page)).to_have_count(2)


def test_a_record_with_unseen_tiles_opens_and_a_broken_link_says_why(visit):
    page = visit("/analyse")
    page.get_by_text("Open a record, or type").click()
    upload(page.get_by_label("Open a record"), RECORD)
    expect(ranked(page)).to_have_count(3)
    page.goto("/analyse?position=block;+hands+9-4+9-4,+?7")
    expect(page.get_by_role("alert")).to_contain_text("9-4")


def test_positions_of_a_review_and_of_a_replay_open_on_the_board(visit):
    page = open_review(visit())
    room = re.search(r"/review/(\w+)", page.url)[1]
    tap(page, "Analysis board")
    expect(ranked(page)).to_have_text([re.compile("9-0.*best"), re.compile("9-8.*worse")])
    page.goto(f"/r/{room}/replay?match=0&round=0")
    page.get_by_role("slider").fill("1")
    tap(page, "Analysis board")
    expect(page.get_by_role("group", name="Your hand").get_by_role("img")).to_have_count(3)
    assert laid(page) == ["9-9"]


def test_the_days_puzzle_is_the_same_for_all_and_hides_its_answer_until_a_try(visit):
    page = visit(phone=True, viewport=NARROW)
    page.get_by_role("link", name="Puzzles").click()
    link = page.get_by_role("link", name="Today's puzzle")
    expect(link).to_have_attribute("href", f"/puzzles/{daily(date.today()).id}")
    assert_fits(page)

    def has_one_way_a_tile(puzzle):
        moves = Position.parse(puzzle.position).legal_moves()
        return len({move.tile for move in moves}) == len(moves)

    puzzle = next(filter(has_one_way_a_tile, library()))
    page.goto(f"/puzzles/{puzzle.id}")
    expect(page.get_by_role("status")).to_contain_text("Which move is best?")
    expect(ranked(page)).to_have_count(0)
    tap(page, str(Move.parse(puzzle.best).tile))
    expect(page.get_by_role("status")).to_have_text("Right!")
    expect(ranked(page).first).to_contain_text(re.compile("best.*played"))
    assert_fits(page)
    page.goto("/progress")
    expect(page.get_by_text("1 of the 1 that you tried")).to_be_visible()


def test_your_own_mistake_returns_until_you_get_it_right(visit):
    page = open_review(visit())
    review = page.url
    page.goto("/mistakes")
    tap(page, "9-8")
    expect(page.get_by_role("status")).to_contain_text("This one will come back.")
    tap(page, "Next puzzle")
    tap(page, "9-0")
    expect(page.get_by_role("status")).to_have_text("Right!")
    page.goto(review)
    expect(page.get_by_role("heading", name="The costliest move")).to_be_visible()
    page.goto("/mistakes")
    expect(page.get_by_text("None is waiting")).to_be_visible()
    page.goto("/progress")
    expect(page.get_by_text("1 choice so far")).to_be_visible()
    expect(page.get_by_text("Finish a match")).to_be_visible()
    expect(page.get_by_text("0 of the 1 that you tried")).to_be_visible()


def test_a_match_that_ends_unseen_counts_and_its_retry_does_not(visit, server):
    ticket = new_room(server, seed=4, rounds=1)
    page = sit_down(visit(), ticket)
    page.goto("/")
    won = advance(server, ticket, lambda _: False)["room"]["winners"].count(0)
    retry = server.call(f"/rooms/{ticket['room']}/retry", {"round": 0, "after": 1, "seat": 0})
    advance(server, retry, lambda _: False)
    keep = """({room, token}) => localStorage['doublenine.tickets.v1'] = JSON.stringify(
        {[room]: {token, seen: 0}, ...JSON.parse(localStorage['doublenine.tickets.v1'])})"""
    page.evaluate(keep, retry)
    page.goto("/progress")
    asked = "() => Object.keys(JSON.parse(localStorage['doublenine.roomResults.v1'] ?? '{}'))"
    page.wait_for_function(f"{asked}.length == 2")
    expect(page.get_by_role("row", name="Block")).to_contain_text(f"{won} of 1")
    # The round was never reviewed, and its choices count all the same: once.
    own = server.call(f"/rooms/{ticket['room']}/review/0?seat=0")
    while not own["review"]:
        own = server.call(f"/rooms/{ticket['room']}/review/0?seat=0")
    assert own["choices"]
    expect(page.get_by_text(re.compile(rf"^{own['choices']} choices? so far"))).to_be_visible()


def test_a_match_is_counted_once_and_the_plot_claims_only_what_is_there(visit):
    page = open_position(visit(viewport=NARROW), ["9-9 9-8", "1-0 2-1"], hand_size=2, rounds=1)
    play_the_round(page)
    page.reload()
    rounds = {f"r{n}": {"game": "cuban", "at": n * 1e8, "losses": [0, 0, n % 7]} for n in range(42)}
    page.evaluate("text => localStorage['doublenine.reviewed.v1'] = text", json.dumps(rounds))
    page.goto("/progress")
    expect(page.get_by_role("row", name="Block")).to_contain_text("1 of 1")
    expect(page.get_by_role("img", name="About 1.0 a choice. No change stands out")).to_be_visible()
    expect(page.locator(".study-chart circle")).to_have_count(4)
    assert_fits(page)
