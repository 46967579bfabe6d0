"""Study with no host in reach."""

from playwright.sync_api import expect

from harness.phone import Device, until
from harness.table_page import new_room, play_the_round

NOTE_ROOMS_JUDGED = """() => {
    window.asked = new Set();
    const post = workers.service.postMessage;
    workers.service.postMessage = function (message) {
        if (message.path?.endsWith("/ahead")) asked.add(message.path.split("/")[3]);
        post.call(this, message);
    };
}"""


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


def test_a_newcomers_first_rounds_are_judged_ahead_and_no_more(phone):
    page = phone.open()
    device = Device(page)
    page.evaluate(NOTE_ROOMS_JUDGED)
    judged = []
    for number in range(4):
        device.sit_down(new_room(device, "cuban", 4, seed=1, bot="medium"))
        play_the_round(page)
        if number < 3:
            until(page, "asked.has(location.hash.slice(4))")
        page.wait_for_timeout(300)
        judged.append(page.evaluate("asked.has(location.hash.slice(4))"))
        page.evaluate("location.hash = '/'")
    assert judged == [True, True, True, False]
