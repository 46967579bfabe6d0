"""The ways on from the first page of the app that has no server."""

from playwright.sync_api import expect

from harness.table_page import button


def test_it_shares_its_address_sets_a_table_for_phones_nearby_and_leads_back_to_it(phone):
    page = phone.open("#/")
    button(page, "Share this app").click()
    expect(page.get_by_role("img", name="QR code of the app's address")).to_be_visible()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(phone.url)
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Play with friends").click()
    expect(page.get_by_role("radio", name="Phones here")).to_be_checked()
    button(page, "Start the match").click()
    page.locator(".nearby").wait_for()
    table = page.url
    page.get_by_role("link", name="First page").click()
    page.get_by_role("link", name="Continue").click()
    expect(page).to_have_url(table)
