"""A seeded monkey double-taps, holds keys, reloads and opens panels through whole matches.

Whatever it does, no hidden hand shows, the focus is somewhere, and the match can go on.
"""

import random

import pytest

from harness.table_page import CHOICES, QUICK, settled, sit_down
from tests.browser.fingers import Fingers

# Runs at every change to the page, so a hand that shows for one frame is caught too.
WATCHMAN = """new MutationObserver(() => {
    const seat = document.querySelector('.dock .seat');
    const name = seat?.querySelector('.seat-name').textContent;
    const names = all =>
        [...document.querySelectorAll(all)].map(it => it.dataset.laid ?? it.ariaLabel);
    if (document.querySelector('.hand button') && sessionStorage.shared) {
        if (name !== sessionStorage.holder)
            console.error(`${sessionStorage.holder} saw ${name}'s hand`);
        if (!seat.matches('.on-turn')) console.error(`${name}'s hand lay open off turn`);
    }
    if (document.querySelector('.cover')) {
        const played = names('[data-laid], .stage-foot .tile');
        const stray = names('.tile[aria-label]').filter(tile => !played.includes(tile));
        if (stray.length) console.error(`${stray} showed beside the cover`);
    }
}).observe(document, {childList: true, subtree: true})"""

# Only a press that is aimed at someone's own button hands them the device.
HAND_OVER = """control => {
    if (control.matches('.cover li button')) sessionStorage.holder = control.textContent.slice(5);
}"""

ONWARD = [
    "dialog .dialog-head button",
    CHOICES,
    ".cover li button",
    ".hand .playable",
    ".dock-prompt button",
    ".result-actions .primary",
    ".settled .panel-head button",
]
ASIDE = ".table-tools .tool, .dock-tools .tool, .stage-foot .tool, .hand button"
MENU_ITEMS = ["Moves", "Score", "Players", "Keyboard"]
MOST_TURNS = 200


class Monkey:
    def __init__(self, page, seed):
        self.page, self.fingers, self.random = page, Fingers(page), random.Random(seed)

    def pick(self, selector):
        """One of the elements that match, or None. It may leave the page at any moment."""
        found = self.page.query_selector_all(selector)
        return self.random.choice(found) if found else None

    def press(self, control):
        if control is None:
            return
        settled(self.page)
        control.evaluate(HAND_OVER)
        way = self.random.choice(["double_tap", "double_tap", "enter_twice", "hold_enter"])
        if way != "double_tap":
            control.focus()
            self.page.keyboard.press("Shift")
            getattr(self.fingers, way)()
        elif box := control.bounding_box():
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            self.fingers.taps((x, y), (x + 4, y + 3))

    def misbehave(self):
        trick = self.random.random()
        if trick < 0.08:
            self.page.reload()
            self.page.locator(".stage").wait_for()
        elif trick < 0.25 and not self.pick("dialog"):
            self.press(self.pick(ASIDE))
        elif trick < 0.33 and not self.pick("dialog"):
            self.press(self.pick(".table-tools .tool:last-child"))
            self.press(self.pick(f".menu button:has-text('{self.random.choice(MENU_ITEMS)}')"))
        elif trick < 0.45:
            self.page.evaluate(f"({HAND_OVER})(document.activeElement)")
            if not self.page.evaluate("document.activeElement.matches('dialog *, .result *')"):
                self.fingers.hold_enter()

    def play_a_match(self):
        for _ in range(MOST_TURNS):
            self.page.wait_for_selector(", ".join(ONWARD))
            self.page.wait_for_function("() => document.activeElement !== document.body")
            if self.pick(".result-winner"):
                return
            self.press(next(filter(None, map(self.pick, ONWARD)), None))
            if not self.pick(".result-winner"):
                self.misbehave()
        pytest.fail("The match did not end")


KARI, OLA = {"kind": "here", "name": "Kari"}, {"kind": "here", "name": "Ola"}
BOT = {"kind": "bot", "bot": "heaviest"}


@pytest.mark.parametrize(
    ("seed", "phone", "seats", "game", "options"),
    [
        (1, True, [KARI, OLA, BOT], "block", {"set": 6, "hand_size": 4, "target": 25}),
        (2, False, [KARI, BOT, OLA], "mexican-train", {"set": 6, "hand_size": 3, "rounds": 1}),
        (3, True, [KARI, BOT], "fives", {"set": 6, "hand_size": 5, "target": 30}),
    ],
)
def test_a_monkey_plays_a_whole_match(visit, server, seed, phone, seats, game, options):
    rules = {"game": game, "options": options}
    ticket = server.call(
        "/rooms", {"rules": rules, "seats": seats, "settings": QUICK, "seed": seed}
    )
    page = visit(phone=phone)
    page.add_init_script(WATCHMAN)
    if OLA in seats:
        page.evaluate("sessionStorage.shared = true")
    Monkey(sit_down(page, ticket), seed).play_a_match()
    assert server.call(f"/rooms/{ticket['room']}")["room"]["phase"] == "match_over"
