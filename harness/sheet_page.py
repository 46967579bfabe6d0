"""Using the score sheet's page."""

from playwright.sync_api import expect

from harness.table_page import settled


def new_sheet(server, *players, game="block", **options):
    made = server.call("/sheets", {"players": players, "rules": {"game": game, "options": options}})
    return f"/sheet/{made['id']}"


def button(page, name):
    dialogs = page.get_by_role("dialog")
    within = dialogs.last if dialogs.count() else page
    return within.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        settled(page)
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
