"""The score sheet, as people at a real table use it."""

from pathlib import Path

from playwright.sync_api import expect

from doublenine.sheet import read_csv
from harness.browser import SIDEWAYS, assert_accessible
from harness.sheet_page import button, expect_totals, new_sheet, pad, tap, write_round
from harness.table_page import settled
from tests.browser.eyesight import switched_on
from tests.browser.fingers import Fingers
from tests.sheet.writing import changes, left


def test_three_rounds_survive_turning_reloading_closing_and_a_restart(visit, server):
    page = visit("/", phone=True)
    page.get_by_role("link", name="Score sheet").click()
    tap(page, "Add a player")
    for number, name in enumerate(["Kari", "Ola", "<b>Per</b>"], 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    assert_accessible(page)
    tap(page, "Start", "Went out", "1", "4", "Next", "1", "2", "+", "7", "+", "3", "Save round")
    expect_totals(page, "Kari 36", "Ola 0", "<b>Per</b> 0")
    expect(page.get_by_role("log")).to_contain_text("Kari scores 14 + 22 = 36")

    pad(page, "Round 2")
    tap(page, "Tiles", "Tiles with 3", "3-2", "Next", "Tiles with 9", "9-8", "Tiles with 1", "1-1")
    assert_accessible(page)
    tap(page, "Next", "Numbers", "1", "2", "Save round")
    expect_totals(page, "Kari 62", "Ola 0", "<b>Per</b> 0")
    write_round(page, 3, 12, 12, 30)
    expect(page.get_by_role("table")).to_contain_text("nobody scores")
    assert_accessible(page)

    pad(page, "Round 4")
    tap(page, "7")
    page.set_viewport_size(SIDEWAYS)
    page.reload()
    expect(page.get_by_label("Kari's pips")).to_have_value("7")
    profile = page.context
    page.close()
    server.restart()
    page = profile.new_page()
    page.goto("/sheet")
    sheets = page.locator(".sheet-matches").get_by_role("link")
    expect(sheets).to_have_count(1)
    sheets.click()
    expect(page.get_by_role("button", name="Correct round")).to_have_count(3)
    expect_totals(page, "Kari 62", "Ola 0", "<b>Per</b> 0")


def test_later_totals_follow_a_correction_and_a_deletion(visit, server):
    page = visit(new_sheet(server, "=1+1", "Ola"), dark=True)
    write_round(page, 1, 0, 20)
    expect_totals(page, "=1+1 20", "Ola 0")
    expect(page.get_by_label("=1+1's pips")).to_be_focused()
    write_round(page, 2, 0, 300)
    expect(page.get_by_role("dialog")).to_contain_text("Ola has 300 pips, but cannot hold more")
    assert_accessible(page)
    tap(page, "Correct it")
    page.get_by_role("dialog").get_by_label("Ola's pips").click()
    tap(page, "Rub out", "Save round")
    expect_totals(page, "=1+1 50", "Ola 0")

    tap(page, "Correct round 1")
    page.get_by_role("dialog").get_by_label("Ola's pips").click()
    assert_accessible(page)
    tap(page, "2", "5", "Save round")
    expect_totals(page, "=1+1 55", "Ola 0")
    tap(page, "Correct round 1", "Delete this round")
    expect_totals(page, "=1+1 30", "Ola 0")
    tap(page, "Undo")
    expect_totals(page, "=1+1 55", "Ola 0")
    tap(page, "Names and target")
    page.get_by_role("textbox", name="Target").fill("50")
    assert_accessible(page)
    tap(page, "Save")
    expect(page.get_by_role("heading", name="=1+1 wins the match")).to_be_visible()

    with page.expect_download() as download:
        tap(page, "Export CSV")
    exported = read_csv(Path(download.value.path()).read_bytes()).sheet
    assert (exported.players, exported.totals) == (("=1+1", "Ola"), (55, 0))

    page.emulate_media(media="print")
    expect(button(page, "Play again")).to_be_hidden()
    expect(page.get_by_role("table")).to_be_visible()
    expect(page.get_by_role("img", name="The race: =1+1 55, Ola 0")).to_be_visible()


def test_a_club_writes_one_number_and_the_history_counts_the_shut_out(visit, server):
    page = visit(new_sheet(server, "Ana y Luis", "Ellos", game="cuban"), phone=True, locale="es")
    for number, digits, total in ((1, "64", 64), (2, "41", 105)):
        pad(page, f"Ronda {number}").get_by_role("radio", name="Ana y Luis").check()
        assert_accessible(page)
        tap(page, *digits, "Guardar ronda")
        expect_totals(page, f"Ana y Luis {total}", "Ellos 0")
    expect(page.get_by_role("heading", name="Ana y Luis ganan la partida")).to_be_visible()
    tap(page, "Jugar otra")
    expect_totals(page, "Ana y Luis 0", "Ellos 0")

    page.get_by_role("link", name="Historial").click()
    for table, name in (("Parejas", "Ana & Luis"), ("Jugadores", "Luis")):
        row = page.get_by_role("table", name=table).get_by_role("row", name=name)
        expect(row.get_by_role("cell")).to_have_text(["1", "1", "1", "105"])
    assert_accessible(page)
    tap(page, "Luis")
    expect(page.get_by_role("dialog")).to_contain_text("Pollonas dadas: 1")


def test_a_double_tap_is_one_action_and_a_correction_changes_nothing_until_saved(visit, server):
    page = visit(new_sheet(server, "Kari", "Ola", "Per", game="fives", target=500), phone=True)
    fingers = Fingers(page)
    tap(page, "Kari scores 10", "Ola scores 5", "Ola scores 20")
    expect_totals(page, "Kari 10", "Ola 25", "Per 0")
    fingers.double_tap(button(page, "Take back: Ola 20"))
    fingers.double_tap(button(page, "The round is over"))
    expect(page.get_by_label("Kari's pips")).to_have_value("")
    settled(page)
    fingers.double_tap(button(page, "Went out"))
    expect(page.get_by_label("Ola's pips")).to_have_value("")
    tap(page, "5", "Next", "5")
    fingers.double_tap(button(page, "Save round"))
    expect_totals(page, "Kari 20", "Ola 5", "Per 0")
    assert_accessible(page)

    tap(page, "The round is over")
    pad(page, "Round 2").get_by_role("radio", name="One number").check()
    page.get_by_role("radio", name="Per").check()
    tap(page, "2", "5", "Save round", "Correct round 2", "Kari scores 15", "Close")
    tap(page, "Correct round 2", "3", "5", "Save round")
    expect_totals(page, "Kari 20", "Ola 5", "Per 35")


def test_in_fives_the_taps_and_the_keypad_are_each_in_view_in_large_print(visit, server):
    page = switched_on(visit)
    page.goto(new_sheet(server, "Kari", "Ola", "Ingebjørg", game="fives"))
    tap(page, "Ingebjørg scores 10")
    expect(button(page, "The round is over")).to_be_in_viewport(ratio=1)
    tap(page, "The round is over", "Start this round over", "The round is over")
    for name in ("1", "0", "Next"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    tap(page, "Went out", "5", "Next", "5", "Save round")
    expect_totals(page, "Kari 10", "Ola 0", "Ingebjørg 10")
    expect(button(page, "Ingebjørg scores 10")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_undo_is_in_view_wherever_the_round_was(visit, server):
    path = new_sheet(server, "Kari", "Ola")
    server.call(f"/sheets{path[6:]}/changes", changes(*[left(0, 2)] * 10))
    page = visit(path, phone=True)
    tap(page, "Correct round 9", "Delete this round")
    expect(button(page, "Undo")).to_be_in_viewport(ratio=1)
    expect_totals(page, "Kari 18", "Ola 0")
    page.evaluate("scrollTo(0, 0); dispatchEvent(new Event('scroll'))")
    totals, toast = (page.locator(each).bounding_box() for each in (".sheet-standings", ".toast"))
    assert toast["y"] >= totals["y"] + totals["height"]


def test_eight_players_are_told_apart_and_the_keypad_is_in_view_also_in_large_print(visit, server):
    players = ["Alejandro", "Alejandra Ruiz", "Per", "Åse", "Bjørn", "Liv", "Nils", "Ingebjørg"]
    page = visit(new_sheet(server, *players, game="mexican-train", set=12), phone=True)
    for name in ("1", "0", "Next"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    page.evaluate("""localStorage.setItem('doublenine.settings.v1', '{"large": true}')""")
    page.set_viewport_size({"width": 390, "height": 720})
    page.reload()
    for name in ("1", "0", "Next"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    for letters in ("ro", "ra"):
        told_apart = page.locator(".sheet-standings").get_by_text(letters, exact=True)
        expect(told_apart).to_be_in_viewport(ratio=0.99)
    tap(page, *["5", "Next"] * 7)
    expect(page.get_by_label("Ingebjørg's pips")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("scrollY") == 0
    tap(page, "Went out", "Save round")
    expect(page.get_by_role("columnheader").nth(2)).to_have_text("Alejandra Ruiz")
    assert_accessible(page)


def test_people_come_and_go_and_the_result_is_a_picture(visit, server):
    page = visit(new_sheet(server, "Kari", "Ola", "Per", game="mexican-train"), phone=True)
    write_round(page, 1, 12, 30, 0)
    expect_totals(page, "Kari 12", "Ola 30", "Per 0")
    tap(page, "Change players")
    page.get_by_role("group", name="Per").get_by_role("radio", name="Has left").check()
    expect(page.get_by_label("Starts on")).to_have_value("30")
    page.get_by_label("Name", exact=True).fill("Åse")
    assert_accessible(page)
    tap(page, "Add a player", "Bonus or penalty")
    page.get_by_role("radio", name="Kari").check()
    page.get_by_label("Points", exact=True).fill("10")
    page.get_by_label("Note").fill("<i>misdeal</i>")
    tap(page, "Add", "Names and target", "End after this round")
    write_round(page, 2, 0, 5, 6)
    expect_totals(page, "Kari 22", "Ola 35", "Per 0 left", "Åse 36")
    expect(page.get_by_role("heading", name="Kari wins the match")).to_be_visible()
    expect(page.get_by_role("table")).to_contain_text("Kari +10: <i>misdeal</i>")
    tap(page, "Share the result")
    with page.expect_download() as download:
        tap(page, "Save the picture")
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")
    tap(page, "Close")
    page.get_by_role("link", name="Across the room").click()
    ranked = ["Kari 22", "Ola 35", "Åse 36", "Per (left) 0"]
    expect(page.get_by_role("listitem")).to_have_text(ranked)
    assert page.get_by_text("22", exact=True).bounding_box()["height"] > 80
    assert_accessible(page)


def test_pairs_are_people_who_change_partners_and_can_be_merged(visit):
    page = visit("/sheet", phone=True)
    page.get_by_label("Game").select_option("latin")
    tap(page, "Dominican")
    page.get_by_role("textbox", name="Target").fill("100")
    for number, name in enumerate(["Lázaro", "María Fernanda", "Ana", "Alejandro"], 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    tap(page, "Start", "All passed 25: Lázaro & Ana")
    assert_accessible(page)
    page.get_by_role("radio", name="Lázaro & Ana").check()
    tap(page, "8", "0", "Save round")
    expect_totals(page, "Lázaro & Ana 105", "María Fernanda & Alejandro 0")
    tap(page, "New partners", "Swap partners")
    page.get_by_label("Player 1", exact=True).fill("LAZARO")
    page.get_by_label("Player 2", exact=True).fill("Anita")
    assert_accessible(page)
    tap(page, "Start")
    expect_totals(page, "Lázaro & Alejandro 0", "Anita & María Fernanda 0")
    page.get_by_role("radio", name="Anita & María Fernanda").check()
    tap(page, "1", "0", "0", "Save round")
    expect(page.get_by_role("heading", name="win the match")).to_be_visible()

    page.get_by_role("link", name="History").click()
    tap(page, "Merge two people")
    page.get_by_label("This person").select_option(label="Anita")
    page.get_by_label("is really").select_option(label="Ana")
    tap(page, "Merge")
    row = page.get_by_role("table", name="Players").get_by_role("row", name="Ana")
    expect(row.get_by_role("cell")).to_have_text(["2", "2", "1", "102.5"])
    tap(page, "Ana")
    row = page.get_by_role("table", name="Head to head").get_by_role("row", name="Alejandro")
    expect(row.get_by_role("cell")).to_have_text(["2", "0", "205", "0"])
    assert_accessible(page)

    page.goto("/sheet")
    page.get_by_label("Game").select_option("block")
    page.get_by_label("Player 1", exact=True).fill("maria")
    page.get_by_label("Player 2", exact=True).fill("")
    page.get_by_label("Player 1", exact=True).focus()
    tap(page, "María Fernanda")
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("María Fernanda")


def test_what_the_first_release_left_in_the_browser_is_sent_and_shown(visit, server):
    sheet = new_sheet(server, "Kari", "Ola", game="fives")[7:]
    score = {"type": "score", "id": "1-2-3", "match": 0, "round": 0, "column": 1, "points": 15}
    kept = {
        "sheets": [sheet],
        "sheetOutbox": [{"sheet": sheet, "command": score}],
        "sheetDrafts": {f"{sheet}/0": {"key": 0, "was": {}, "entry": {"hands": ["7", ""]}}},
    }
    page = visit("/")
    page.evaluate(
        """left => Object.entries(left).forEach(([name, value]) =>
            localStorage.setItem(`doublenine.${name}.v1`, JSON.stringify(value)))""",
        kept,
    )
    with page.expect_response("**/sync"):
        page.reload()
    page.get_by_role("link", name="Score sheet").click()
    page.locator(".sheet-matches").get_by_role("link").click()
    expect_totals(page, "Kari 0", "Ola 15")
    expect(page.get_by_label("Kari's pips")).to_have_value("7")


def test_a_sideways_phone_takes_a_round_without_scrolling(visit, server):
    page = visit(new_sheet(server, "Kari", "Ola", "Per"), viewport=SIDEWAYS)
    for name in ("1", "0", "Went out", "Next"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    tap(page, "Went out", "5", "Next", "7", "Save round")
    expect_totals(page, "Kari 12", "Ola 0", "Per 0")
    assert page.evaluate("scrollY") == 0
    assert_accessible(page)


def test_a_train_sheet_names_each_rounds_double_and_asks_who_went_out(visit, server):
    players = ["Kari", "Ola", "Per", "Åse", "Bjørn", "Liv", "Nils", "Ingebjørg Marie Haugland"]
    path = new_sheet(server, *players, game="mexican-train", set=12, double_blank=50)
    page = visit(path, phone=True)
    expect(page.get_by_text("Put 12-12 in the centre")).to_be_visible()
    write_round(page, 1, 0, 0, 3, 4, 5, 6, 7, 108)
    expect(page.get_by_role("dialog")).to_contain_text("who went out")
    tap(page, "Ola")
    expect(pad(page, "Round 2")).to_contain_text("Put 11-11 in the centre")
    expect(page.locator(".sheet-standings li").first).to_have_text("Kari 50")
    assert_accessible(page)


def test_every_line_can_be_corrected_moved_and_added_afterwards(visit, server):
    page = visit(new_sheet(server, "Kari", "Ola", target=1000), phone=True)
    write_round(page, 1, 0, 20)
    tap(page, "Change players")
    page.get_by_label("Name", exact=True).fill("Bob")
    page.get_by_label("Starts on").fill("300")
    tap(page, "Add a player")
    pad(page, "Round 2")
    tap(page, "7", "Next", "Went out", "Save these, and let the others add theirs")
    expect(page.get_by_role("table")).to_contain_text("Waiting for Bob")
    tap(page, "Correct round 2", "Save, with Bob sitting out")
    expect_totals(page, "Kari 20", "Ola 7", "Bob 300")
    tap(page, "Correct round 2", "Bob arrives, on 300")
    page.get_by_label("Starts on").fill("30")
    assert_accessible(page)
    tap(page, "Save")
    expect_totals(page, "Kari 20", "Ola 7", "Bob 30")

    tap(page, "Correct round 1", "Add a round before this", "4", "Next", "Went out", "Save round")
    expect_totals(page, "Kari 20", "Ola 11", "Bob 30")
    tap(page, "Correct round 1", "Move it later")
    first = page.get_by_role("table").locator("tbody").first
    expect(first).to_contain_text("Kari scores")
    tap(page, "Correct round 1", "Bonus or penalty")
    page.get_by_role("radio", name="Kari").check()
    page.get_by_label("Points", exact=True).fill("10")
    tap(page, "Add")
    expect(first).to_contain_text("Kari -10")
    tap(page, "Correct round 1", "Kari \u221210")
    page.get_by_label("In round").select_option("4")
    tap(page, "Save")
    expect(first).not_to_contain_text("Kari -10")
    tap(page, "Names and target", "End the match now")
    expect(page.get_by_role("heading", name="Bob wins the match")).to_be_visible()
    expect_totals(page, "Kari 10", "Ola 11", "Bob 30")


def test_the_link_to_follow_shows_the_score_and_nothing_to_write_with(visit, server):
    path = new_sheet(server, "Kari", "Ola")
    page = visit(path, phone=True)
    with page.expect_response("**/follow") as answer:
        tap(page, "Share the score")
    expect(page.get_by_role("dialog")).to_contain_text("cannot write")
    assert_accessible(page)
    tap(page, "Close")
    follower = visit(f"/sheet/{answer.value.json()['id']}", phone=True)
    write_round(page, 1, 0, 20)
    expect_totals(follower, "Kari 20", "Ola 0")
    for name in ("Went out", "Correct round 1", "Bonus or penalty", "Names and target"):
        expect(button(follower, name)).to_have_count(0)
