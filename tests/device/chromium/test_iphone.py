"""What the app does for an iPhone's sake, with Safari's ways imitated."""

from playwright.sync_api import expect

from harness.phone import until
from harness.table_page import button

ON_THE_HOME_SCREEN = """
    const told = {vendor: "Apple Computer, Inc.", standalone: true, maxTouchPoints: 5};
    for (const name in told) Object.defineProperty(navigator, name, {value: told[name]});
    localStorage["doublenine.settings.v1"] = '{"large": true}';
    window.spokenInATap = 0;
    speechSynthesis.speak = () => (spokenInATap += window.event?.type === "click");
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({files}) => {
        if (shared.push(files[0].name) === 1) throw new DOMException("", "NotAllowedError");
    };
"""


def test_python_knows_of_the_touch_screen_a_tap_wakes_the_voice_and_a_backup_is_shared(phone):
    page = phone.profile.new_page()
    page.add_init_script(ON_THE_HOME_SCREEN)
    page.goto(f"{phone.url}#/device")
    until(page, "workers.service")
    assert page.workers[0].evaluate("navigator.maxTouchPoints") == 5

    assert page.evaluate("spokenInATap") == 0
    button(page, "Save a backup").click()
    assert page.evaluate("spokenInATap") == 1
    # The first try came too long after the tap.
    expect(page.locator(".toast")).to_contain_text(".json")
    button(page, "Save").click()
    until(page, "shared.length === 2")
