"""Every game in mid-round on three screens, to be looked at: `python -m tests.browser.gallery DIR`.

It prints how many pixels wide half a tile is in each picture.
"""

import argparse
import json
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from doublenine.rules.games import GAMES
from harness.browser import launch_chromium
from harness.servers import ServerProcess
from harness.table_page import advance, new_room, sit_down, tiles_laid

SCREENS = {"small": (360, 640), "phone": (390, 844), "laptop": (1366, 768)}
TABLES = {game: {"game": game, "players": 4} for game in GAMES} | {
    "block": {"players": 4, "hand_size": 10},
    "block-2": {"players": 2, "hand_size": 14},
    "draw": {"game": "draw", "players": 2},
    "matador": {"game": "matador", "players": 3},
    "foot-6": {"game": "chicken-foot", "players": 6},
    "train-8": {"game": "mexican-train", "players": 8, "set": 12},
}


def mid_round(server, table, tiles, seed):
    """A room in which it is Kari's turn with at least so many tiles down."""
    for attempt in range(seed, seed + 50):
        ticket = new_room(server, seed=attempt, **table)
        state = advance(server, ticket, lambda state: tiles_laid(state) >= tiles)
        if state["room"]["phase"] == "playing":
            return ticket
    raise LookupError(f"No round of {table} reaches {tiles} tiles")


def half_size(page):
    """In pixels: half the length of a tile on the table."""
    box = page.locator(".stage [data-laid] .tile-edge").last.bounding_box()
    return max(box["width"], box["height"]) / 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=SCREENS)
    parser.add_argument("--themes", nargs="+", choices=["light", "dark"], default=["light", "dark"])
    parser.add_argument("--tiles", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--large", action="store_true", help="with the switch for poor eyesight")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "db"), "--workers=1") as server,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(
            base_url=server.url, locale="en", reduced_motion="reduce", service_workers="block"
        )
        page.goto("/")
        settings = json.dumps({"large": args.large})
        page.evaluate("text => localStorage.setItem('doublenine.settings.v1', text)", settings)
        for name in args.tables:
            table = TABLES[name] | {"bot": "easy"}
            sit_down(page, mid_round(server, table, args.tiles, args.seed))
            for screen in args.screens:
                width, height = SCREENS[screen]
                page.set_viewport_size({"width": width, "height": height})
                for theme in args.themes:
                    page.emulate_media(color_scheme=theme)
                    page.wait_for_selector(f"[data-theme={theme}] [data-laid]")
                    page.screenshot(path=args.folder / f"{screen}-{theme}-{name}.png")
                print(f"{name:16} {screen:8} {half_size(page):.0f} px")


if __name__ == "__main__":
    main()
