"""Retakes the docs' screenshots: `python -m tests.browser.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from harness.browser import launch_chromium
from harness.servers import ServerProcess
from harness.sheet_page import new_sheet, pad, tap, write_round
from harness.table_page import sit_down
from tests.browser.gallery import mid_round

IMAGES = Path(__file__).parents[2] / "docs" / "images"
LAPTOP = {"viewport": {"width": 1200, "height": 740}}
PHONE = {"viewport": {"width": 375, "height": 700}, "device_scale_factor": 1.5, "is_mobile": True}

COMPANY = {"bot": "medium", "names": ["Kari", "Nona", "Tilo", "Dot"]}

# File, screen, tiles on the table, seed, and the table.
SCENES = [
    ("table-laptop", LAPTOP, 15, 77, {"players": 4, "hand_size": 10}),
    ("table-phone", PHONE, 11, 78, {"game": "cuban", "players": 4}),
    ("train-phone", PHONE, 18, 1, {"game": "mexican-train", "players": 4}),
    ("home-phone", PHONE, 0, 0, None),
]


def first_page(browser, server, screen):
    page = browser.new_page(
        base_url=server.url, locale="en", reduced_motion="reduce", service_workers="block", **screen
    )
    page.goto("/")
    return page


def take(browser, server, name, screen, tiles, seed, table):
    page = first_page(browser, server, screen)
    if table:
        ticket = mid_round(server, table | COMPANY, tiles, seed)
        sit_down(page, ticket).locator("[data-laid]").first.wait_for()
    else:
        page.locator(".face").first.wait_for()
    save(page, name)


def take_the_sheet(browser, server):
    page = first_page(browser, server, PHONE | {"viewport": {"width": 375, "height": 760}})
    page.goto(new_sheet(server, "Kari", "Ola", "Per"))
    for number, hands in enumerate([(0, 14, 22), (19, 21, 0), (9, 0, 22)], 1):
        write_round(page, number, *hands)
    pad(page, "Round 4")
    tap(page, "Went out", "1", "4", "Next", "Tiles", "Tiles with 9", "9-8", "Tiles with 3", "3-2")
    tap(page, "Tiles with 7")
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    save(page, "sheet-phone")


def save(page, name):
    page.wait_for_load_state("networkidle")
    # The grain of felt and wood makes a full-colour picture three times the size.
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=4).save(
        IMAGES / f"{name}.png", optimize=True
    )
    page.close()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "db"), "--workers=1") as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for scene in SCENES:
            take(browser, server, *scene)
        take_the_sheet(browser, server)


if __name__ == "__main__":
    main()
