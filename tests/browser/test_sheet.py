"""The score sheet, as people at a real table use it."""

from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from doublenine.sheet import read_csv
from tests.browser.harness import SIDEWAYS, assert_accessible


def new_sheet(server, *players, game="block", **options):
    made = server.call("/sheets", {"players": players, "rules": {"game": game, "options": options}})
    return f"/sheet/{made['id']}"


def button(page, name):
    dialogs = page.get_by_role("dialog")
    within = dialogs.last if dialogs.count() else page
    return within.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        button(page, name).click()


def pad(page, title):
    """The pad, once it has moved on to this round."""
    found = page.get_by_role("region", name=title, exact=True)
    expect(found).to_be_visible()
    return found


def write_round(page, number, *hands):
    """By keyboard, with Enter after each hand."""
    pad(page, f"Round {number}").get_by_role("textbox").first.focus()
    for hand in hands:
        page.keyboard.type(str(hand))
        page.keyboard.press("Enter")


def expect_totals(page, *totals):
    expect(page.locator(".sheet-standings li")).to_have_text(list(totals))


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
    expect(page.get_by_label("Kari has left")).to_have_value("7")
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
    expect(page.get_by_label("=1+1 has left")).to_be_focused()
    write_round(page, 2, 0, 300)
    expect(page.get_by_role("dialog")).to_contain_text("Ola has 300 pips, but cannot hold more")
    assert_accessible(page)
    tap(page, "Correct it", "Rub out", "Save round")
    expect_totals(page, "=1+1 50", "Ola 0")

    tap(page, "Correct round 1")
    page.get_by_role("dialog").get_by_label("Ola has left").click()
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
        page.get_by_role("link", name="Export CSV").click()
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
        expect(row.get_by_role("cell")).to_have_text(["1", "1", "1", "0"])
    assert_accessible(page)


def test_two_phones_entering_at_once_lose_nothing(visit, server):
    path = new_sheet(server, "Kari", "Ola")
    kari, ola = visit(path, phone=True), visit(path, phone=True)
    with kari.expect_response(lambda got: got.ok and got.url.endswith(quote(path, safe=""))):
        tap(kari, "Follow live")
    tap(kari, "Close")
    ola.get_by_label("Ola has left").fill("19")
    tap(kari, "5", "Save these, and let the others add theirs")
    expect(ola.get_by_label("Kari has left")).to_have_attribute("placeholder", "5")
    tap(ola, "Save round")
    expect_totals(kari, "Kari 14", "Ola 0")

    pad(ola, "Round 2")
    tap(ola, "8", "Next", "Went out")
    write_round(kari, 2, 0, 30)
    expect_totals(ola, "Kari 44", "Ola 0")
    tap(ola, "Save round")
    expect(ola.get_by_role("dialog")).to_contain_text("Kari scores 30")
    tap(ola, "Add mine as round 3")
    expect_totals(kari, "Kari 44", "Ola 8")


def test_points_in_play_take_one_tap_and_wait_out_a_lost_connection(visit, server):
    page = visit(new_sheet(server, "Kari", "Ola", game="fives"), phone=True)
    tap(page, "Kari scores 10", "Ola scores 5")
    held = button(page, "Take back: Ola 5").element_handle()
    tap(page, "Ola scores 20")
    expect_totals(page, "Kari 10", "Ola 25")
    # The button still means what it did before the newer score came.
    held.click()
    expect_totals(page, "Kari 10", "Ola 20")
    assert_accessible(page)
    server.stop()
    try:
        tap(page, "Kari scores 15")
        expect(page.get_by_role("status")).to_contain_text("1 tap is waiting")
    finally:
        server.start()
    expect_totals(page, "Kari 25", "Ola 20")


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
