"""One sheet on two phones, with a connection that comes and goes."""

import random

from playwright.sync_api import expect

from harness.browser import assert_accessible
from harness.sheet_page import button, expect_totals, new_sheet, pad, tap, write_round
from harness.table_page import settled

STARTING_MS = 180_000


def cut_off(page):
    """Requests fail. The socket only says that there is news, so it may stay."""
    page.route("**/api/sheets/**", lambda route: route.abort())


def reconnect(page):
    page.unroute_all(behavior="wait")
    page.evaluate("dispatchEvent(new Event('online'))")


def open_the_question(page):
    """It may have opened by itself, if this phone has just written a part of it."""
    page.locator(".sheet-status button").dispatch_event("click")
    expect(page.get_by_role("dialog", name="1 question")).to_be_visible()
    settled(page)


def expect_all_sent(*pages):
    for page in pages:
        expect(page.get_by_role("status")).to_have_text("")
        expect(page.locator(".sheet-unsent")).to_have_count(0)


def test_without_python_entries_show_at_once_and_go_out_from_another_page(visit, server):
    path = new_sheet(server, "Kari", "Ola")
    page = visit(path, phone=True)
    pad(page, "Round 1")
    cut_off(page)
    write_round(page, 1, 0, 10)
    write_round(page, 2, 7, 0)
    page.reload()
    expect(page.get_by_text("Saved, not scored yet")).to_have_count(2)
    expect(page.get_by_role("status")).to_have_text("Offline · 2 waiting")
    button(page, "Print").scroll_into_view_if_needed()
    expect(page.get_by_role("status")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.goto("/")
    with page.expect_response("**/sync"):
        reconnect(page)
    assert server.call(f"/sheets{path[6:]}")["totals"] == [10, 7]


def test_where_the_log_cannot_be_stored_a_round_outlasts_a_reload_and_is_sent(visit, server):
    path = new_sheet(server, "Kari", "Ola")
    page = visit(phone=True)
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto(path)
    write_round(page, 1, 0, 10)
    expect_totals(page, "Kari 10", "Ola 0")
    cut_off(page)
    write_round(page, 2, 7, 0)
    expect(page.get_by_role("alert")).to_contain_text("nothing be saved")
    page.reload()
    expect(page.get_by_text("Saved, not scored yet")).to_have_count(1)
    reconnect(page)
    expect_totals(page, "Kari 10", "Ola 7")


def test_a_score_whose_reply_is_lost_shows_at_once_and_counts_once(visit, server):
    page = visit(new_sheet(server, "Kari", "Ola", game="fives"), phone=True)
    expect_totals(page, "Kari 0", "Ola 0")
    page.route("**/api/sheets/**", lambda route: (route.fetch(), route.abort()))
    tap(page, "Kari scores 10")
    expect(button(page, "Take back: Kari 10")).to_have_count(1)
    expect(page.get_by_role("status")).to_contain_text("Offline")
    reconnect(page)
    expect_totals(page, "Kari 10", "Ola 0")


def test_the_cursor_moves_on_and_a_round_written_twice_is_asked_about(visit, server):
    path = new_sheet(server, "Kari", "Ola")
    kari, ola = visit(path, phone=True), visit(path, phone=True)
    pad(ola, "Round 1")
    tap(kari, "5", "Save these, and let the others add theirs")
    expect(ola.get_by_label("Kari's pips")).to_have_attribute("placeholder", "5")
    tap(ola, "1", "9", "Save round")
    expect_totals(kari, "Kari 14", "Ola 0")

    pad(ola, "Round 2")
    tap(ola, "8", "Next", "Went out")
    write_round(kari, 2, 0, 30)
    expect_totals(ola, "Kari 44", "Ola 0")
    tap(ola, "Save round")
    expect(ola.get_by_role("dialog")).to_contain_text("The totals will beKari 44 Ola 0")
    assert_accessible(ola)
    open_the_question(kari)
    kari.get_by_role("checkbox", name="Kari 8, Ola 0").check()
    expect(kari.get_by_role("dialog")).to_contain_text("Kari 44 Ola 8")
    tap(kari, "Count the ticked lines")
    expect_totals(ola, "Kari 44", "Ola 8")
    expect(ola.get_by_role("dialog")).to_have_count(0)


def test_what_another_phone_has_just_written_counts_again_only_when_that_is_meant(visit, server):
    path = new_sheet(server, "Kari", "Ola")
    kari, ola = visit(path, phone=True), visit(path, phone=True)
    write_round(kari, 1, 0, 12)
    write_round(ola, 2, 0, "7+5")
    expect(ola.locator(".toast")).to_contain_text("Another phone has just written that")
    expect_totals(ola, "Kari 12", "Ola 0")
    tap(ola, "Count it again")
    expect_totals(kari, "Kari 24", "Ola 0")


def test_a_few_evenings_on_two_phones_that_score_for_themselves(visit, server):
    path = new_sheet(server, "Kari", "Ola", target=1000)
    phones = [visit(path, phone=True, python=True) for _ in range(2)]
    for page in phones:
        pad(page, "Round 1")
    for evening in range(2):
        chance = random.Random(evening)
        # Apart, each writes rounds that its own player won, and sees them scored.
        won = [chance.sample(range(1, 40), chance.randint(1, 2)) for _ in phones]
        for seat, page in enumerate(phones):
            cut_off(page)
            for number, pips in enumerate(won[seat], 1):
                write_round(page, number, *((pips, 0) if seat else (0, pips)))
            own = [sum(won[seat]) * (seat == column) for column in range(2)]
            expect(page.get_by_text("not scored yet")).to_have_count(0, timeout=STARTING_MS)
            expect_totals(page, f"Kari {own[0]}", f"Ola {own[1]}")
            expect(page.get_by_text("Not sent yet", exact=True)).to_have_count(len(won[seat]))
        for page in chance.sample(phones, 2):
            reconnect(page)
        expect_all_sent(*phones)
        open_the_question(page := chance.choice(phones))
        lines = page.get_by_role("checkbox", name="Pips left")
        expect(lines).to_have_count(sum(map(len, won)))
        for line in lines.all():
            line.check()
        tap(page, "Count the ticked lines")
        for page in phones:
            expect_totals(page, f"Kari {sum(won[0])}", f"Ola {sum(won[1])}")
        expect_all_sent(*phones)
        assert server.call(f"/sheets{path[6:]}")["totals"] == [sum(pips) for pips in won]
        for page in phones:
            cut_off(page)
        for page in phones:
            tap(page, "Next match", "Start")
            expect_totals(page, "Kari 0", "Ola 0")
    for page in phones:
        reconnect(page)
    expect_all_sent(*phones)
    assert server.call(f"/sheets{path[6:]}")["matches"] == 3
