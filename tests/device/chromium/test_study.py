"""Study with no host in reach."""

from playwright.sync_api import expect


def test_the_days_puzzle_is_tried_explained_and_played_on_offline(phone):
    page = phone.open("#/puzzles")
    page.get_by_role("link", name="Today's puzzle").click()
    page.locator(".coach-fits").first.click()
    if (ways := page.get_by_role("group", name="Which move?").get_by_role("button")).count():
        ways.first.click()
    expect(page.locator(".coach-moves li").first).to_contain_text("best", timeout=90_000)
    page.get_by_role("button", name="Show a likely continuation").click()
    page.get_by_role("button", name="Go on from here").click()
    expect(page.get_by_role("heading", name="Analysis board")).to_be_visible()
    page.get_by_role("link", name="Set up a position").click()
    page.get_by_role("radio", name="Table").check()
    for number in "366":
        page.get_by_role("group", name="Numbers").get_by_role("button", name=number).click()
    expect(page.locator("[data-laid]")).to_have_count(2)
