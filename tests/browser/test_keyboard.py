"""The table with no mouse and no eyes: only keys, accessible names and announcements."""

import re

from playwright.sync_api import expect

from harness.table_page import new_room, open_position, settled, sit_down

ECHO_MS = 450
HANDS = ["9-9 9-2 7-2 5-2 4-4 1-0 3-3", "9-7 8-8 8-6 6-6 6-0 8-0 0-0"]


class Listener:
    """Hears each announcement once, in order, as a screen reader would."""

    def __init__(self, page):
        self._page = page
        page.evaluate(
            """() => {
                const log = document.querySelector('[role=log]');
                window.heard = [...log.children].map(line => line.textContent);
                new MutationObserver(changes => changes.forEach(change =>
                    change.addedNodes.forEach(line => heard.push(line.textContent))
                )).observe(log, {childList: true});
            }"""
        )

    def next(self):
        return self._page.evaluate(
            """async () => {
                for (let tries = 0; !heard.length && tries < 3000; tries++)
                    await new Promise(wake => setTimeout(wake, 10));
                return heard.shift();
            }"""
        )

    def until(self, pattern):
        while not re.search(pattern, said := self.next()):
            pass
        return said

    def after(self, key):
        self._page.keyboard.press(key)
        return self.next()


def focused(page):
    """The accessible name of the button that has the focus."""
    return re.match(r'- button "(.*?)"', page.locator(":focus").aria_snapshot())[1]


def press_enter(page):
    """Long enough after the last Enter not to be taken for its echo."""
    page.wait_for_timeout(ECHO_MS)
    settled(page)
    page.keyboard.press("Enter")


def test_a_match_by_keyboard_from_names_and_announcements_alone(visit, server):
    page = sit_down(visit(), new_room(server, seed=1403, target=50))
    ear = Listener(page)
    while "wins the match" not in (said := ear.until(r"Your turn|Score:")):
        if "Score:" in said:
            assert focused(page) == "Next round"
            press_enter(page)
            continue
        page.keyboard.press("Home")
        for _ in range(6):
            if not focused(page).endswith("playable"):
                page.keyboard.press("ArrowRight")
        tile = focused(page).removesuffix(", playable")
        page.keyboard.press("Enter")
        if page.get_by_role("group", name="Which end?").count():
            assert tile in focused(page)
            press_enter(page)
        assert page.locator(":focus").count() == 1
    assert focused(page) == "Rematch"
    assert max(map(int, re.findall(r"(?:Kari|Ola) (\d+)[,.]", said.split("Score:")[1]))) >= 50


def test_keys_read_out_the_table_and_work_the_hand(visit):
    page = open_position(visit(), HANDS, "9-9 9-7")
    ear = Listener(page)
    assert re.search(r"Ola played 9-7.*7.*9.*Your turn", ear.next())
    assert re.search(r"7.*9", ear.after("e"))
    assert ear.after("c") == "Kari: 6 tiles. Ola: 6 tiles."
    assert ear.after("s") == "Score: Kari 0, Ola 0. First to 100."
    assert ear.after("l").startswith("Ola played 9-7")
    assert ear.after("h") == "Your hand: 9-2, 7-2, 5-2, 4-4, 3-3, 1-0. You can play 9-2 or 7-2."

    page.keyboard.press("p")
    assert focused(page) == "7-2, playable"
    assert ear.after("Shift+ArrowRight") == "7-2 is now number 3"
    expect(page.get_by_role("button", name="7-2")).to_be_focused()
    assert ear.after("Enter").startswith("Kari played 7-2")
    assert focused(page) == "4-4"

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard")).to_be_visible()
    page.keyboard.press("Escape")
    assert focused(page) == "4-4"
    page.keyboard.press("u")
    expect(page.get_by_role("button", name="7-2, playable")).to_be_visible()
