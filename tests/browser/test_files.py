"""Opening a spreadsheet in the browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import assert_accessible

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
