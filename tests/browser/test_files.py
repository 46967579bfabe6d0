"""Opening a spreadsheet in the browser."""

from pathlib import Path

from playwright.sync_api import expect

from harness.browser import assert_accessible

CASES = Path(__file__).parent.parent / "sheet" / "files" / "cases"


def choose(page, file):
    if isinstance(file, bytes):
        file = {"name": "own.csv", "mimeType": "text/csv", "buffer": file}
    page.locator("input[type=file]").set_input_files(file)


def answer(page, *names):
    for name in names:
        page.get_by_role("button", name=name).click()


def expect_totals(page, *totals):
    expect(page.locator(".file-totals td")).to_have_text([str(total) for total in totals])


def test_a_doubt_is_asked_about_and_one_tap_changes_the_reading(visit):
    page = visit("/open", phone=True)
    choose(page, CASES / "us-them.csv")
    answer(page, "Cuban")
    expect(page.get_by_role("button", name="Pips left")).to_contain_text("Us 22 · Them 106")
    expect(page.locator(".file-score")).to_have_count(0)
    assert_accessible(page)
    answer(page, "Pips left")
    expect_totals(page, 22, 106)
    page.get_by_role("radio", name="Points won").click()
    expect_totals(page, 106, 22)
    assert_accessible(page)
    answer(page, "Keep as a score sheet")
    expect(page.locator(".sheet-standings li")).to_contain_text(["106", "22"])
    page.reload()
    expect(page.locator(".sheet-standings li")).to_contain_text(["106", "22"])


def test_a_workbook_a_fault_and_a_lost_connection(visit):
    page = visit("/open", locale="nb")
    choose(page, b"Dear Ann")
    expect(page.get_by_role("alert").filter(has_text="fant ingen rad med navn")).to_be_visible()
    choose(page, CASES / "workbook.xlsx")
    expect(page.get_by_role("button", name="Meksikansk tog")).to_be_visible()
    page.route("**/api/sheet-files*", lambda route: route.abort(), times=1)
    answer(page, "Meksikansk tog", "Prøv igjen")
    expect_totals(page, 19, 14, 34)
    choose(page, b"Tren mexicano\n\n<b>Ann</b>,Bo,Cy\n0,1,2\n")
    expect(page.get_by_role("columnheader", name="<b>Ann</b>")).to_be_visible()


def test_a_tap_changes_what_a_line_or_a_column_was_taken_for(visit):
    page = visit("/open", phone=True)
    choose(
        page, b"Mexican Train\nRound,Ann,Bo,Cy,Vafler\n1,0,14,22,3\n2,19,0,12,9\nBeers,1,0,3,4\n"
    )
    expect(page.get_by_role("button", name="Line 5: Unsure")).to_be_visible()
    answer(page, "Leave it out")
    expect_totals(page, 19, 14, 34, 12)
    answer(page, "Column 5: Player")
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Left out").click()
    expect_totals(page, 19, 14, 34)
    answer(page, "Line 5: Left out", "Penalty")
    expect_totals(page, 20, 14, 37)
    assert_accessible(page)
    answer(page, "Forget my answers")
    expect(page.get_by_role("button", name="Line 5: Unsure")).to_be_visible()


def test_a_roster_is_shown_with_ticks_before_anybody_is_added(visit):
    page = visit("/club", phone=True)
    page.get_by_label("Name of the club").fill("Los Nueve")
    answer(page, "Start the club")
    chat = "Dominó del viernes\n1. Ana & Luis\n2. Marta 305-555-0142\n3. Nico (quizás)\n4.\n"
    page.get_by_label("Names, one on each line").fill(chat)
    expect(page.get_by_role("group", name="One line left out")).to_contain_text("Line 5")
    expect(page.get_by_role("checkbox", name="Add Dominó del viernes")).not_to_be_checked()
    assert_accessible(page)
    page.get_by_label("The name on line 4").fill("Nico")
    page.get_by_role("checkbox", name="Add Marta").uncheck()
    with page.expect_request("**/commands") as sent:
        answer(page, "Add players")
    command = sent.value.post_data_json["do"]
    assert (command["names"], command["pairs"]) == (["Ana", "Luis", "Nico"], [["Ana", "Luis"]])
    expect(page.locator(".toast")).to_contain_text("3 players added")
