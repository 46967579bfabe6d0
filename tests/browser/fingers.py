"""Input as clumsy hands give it.

Each event carries its own time, so two taps are as close together on a busy machine as on an idle
one.
"""

import time

from harness.table_page import middle, settled

GAP = 0.15


class Fingers:
    def __init__(self, page):
        self._page = page
        self._input = page.context.new_cdp_session(page)

    def taps(self, *points, gap=GAP):
        """Taps each point, `gap` seconds apart, and lets the page answer in between."""
        settled(self._page)
        start = time.time()
        for number, (x, y) in enumerate(points):
            time.sleep(max(0, start + number * gap - time.time()))
            for kind in ("mousePressed", "mouseReleased"):
                where = {"x": x, "y": y, "button": "left", "clickCount": 1}
                when = {"timestamp": start + number * gap}
                self._input.send("Input.dispatchMouseEvent", {"type": kind, **where, **when})

    def double_tap(self, locator):
        locator.hover()
        x, y = middle(locator)
        self.taps((x, y), (x + 3, y - 4))

    def _enter(self, kind, when, repeat=False):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
        text = {"text": "\r"} if kind == "keyDown" else {}
        event = {"type": kind, "timestamp": when, "autoRepeat": repeat, **key, **text}
        time.sleep(max(0, when - time.time()))
        self._input.send("Input.dispatchKeyEvent", event)

    def enter_twice(self):
        start = time.time()
        for when in (start, start + GAP):
            self._enter("keyDown", when)
            self._enter("keyUp", when)

    def hold_enter(self, seconds=0.7, repeats=4):
        start = time.time()
        for count in range(repeats + 1):
            self._enter("keyDown", start + seconds * count / repeats, repeat=count > 0)
        self._enter("keyUp", start + seconds)
