"""Retakes the README's screenshots: `python -m tests.browser.screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import Server, launch_chromium
from tests.browser.table import advance, new_room, sit_down, tiles_laid

IMAGES = Path(__file__).parents[2] / "docs" / "images"
LAPTOP = {"viewport": {"width": 1200, "height": 740}}
PHONE = {"viewport": {"width": 375, "height": 700}, "device_scale_factor": 1.5, "is_mobile": True}

# File, screen, tiles on the table, and the room.
SCENES = [
    ("table-laptop", LAPTOP, 17, {"players": 4, "seed": 77, "hand_size": 10}),
    ("table-phone", PHONE, 13, {"players": 2, "seed": 78, "hand_size": 14}),
    ("train-phone", PHONE, 36, {"game": "mexican-train", "players": 8, "seed": 3, "set": 12}),
]


def take(browser, server, name, screen, tiles, room):
    ticket = new_room(server, **room)
    advance(server, ticket, lambda state: tiles_laid(state) >= tiles)
    page = browser.new_page(base_url=server.url, locale="en", reduced_motion="reduce", **screen)
    page.goto("/")
    sit_down(page, ticket).locator("[data-laid]").first.wait_for()
    page.screenshot(path=IMAGES / f"{name}.png")
    page.close()


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            browser = launch_chromium(playwright)
            for scene in SCENES:
                take(browser, server, *scene)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
