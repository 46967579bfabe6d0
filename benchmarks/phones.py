"""What the app asks of a phone, in Chromium.

first    From the first visit to a dealt hand, with the site on this machine: the time that passes,
         and the processor time of the whole browser.
memory   The resident memory of the page's process after a Cuban round against three experts, on
         the first visit and on a later one. Its own is without Chromium's code; that takes Linux.
nearby   From a tap on a tile until all four phones at a table show it, for a guest and the host.
review   From the tap on Review to the costliest move, after a new player's first round of Cuban at
         3 s a choice, against `expert` and against `medium`; and the round's processor time.

With --beside, all but `nearby` are interleaved with those of another site, such as a release's.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from shutil import copytree
from time import perf_counter
from typing import Any

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks import report
from doublenine.analysis.estimate import estimate
from doublenine.server.site import write_site
from harness.nearby import Camera, call_oneself, open_table, scan_each_other
from harness.phone import Device, Phone
from harness.static_host import SUB_PATH, Host
from harness.table_page import button, new_room, on_turn, play_a_tile, play_the_round, settled

SETTLING_MS, CHOICE_MS = 5_000, 3_000

# All the browsers have one clock.
NOTE_TILES = """() => {
    window.shown = new Map();
    addEventListener("click", () => window.tapped = Date.now(), true);
    new MutationObserver(() => {
        for (const {dataset} of document.querySelectorAll("[data-laid]"))
            if (!shown.has(dataset.laid)) shown.set(dataset.laid, Date.now());
    }).observe(document.body, {childList: true, subtree: true});
}"""


NOTE_REVIEW = """() => void (window.reviewed = new Promise(resolve => {
    addEventListener("click", () => window.tapped = performance.now(), true);
    new MutationObserver(() => {
        if (document.querySelector(".coach-viewer [role=status]"))
            resolve(performance.now() - tapped);
    }).observe(document.body, {childList: true, subtree: true});
}))"""


@contextmanager
def new_phone(playwright: Playwright, url: str, camera: bool = False) -> Iterator[Phone]:
    with tempfile.TemporaryDirectory() as folder:
        phone = Phone(
            playwright, Path(folder), url, Camera(Path(folder, "y4m")) if camera else None
        )
        try:
            yield phone
        finally:
            phone.close()


def processes(phone: Phone) -> list[psutil.Process]:
    mark = f"--user-data-dir={phone.folder}"
    browser = next(p for p in psutil.Process().children(True) if mark in " ".join(p.cmdline()))
    return [browser, *browser.children(recursive=True)]


def busy(phone: Phone) -> float:
    return float(sum(sum(each.cpu_times()[:2]) for each in processes(phone)))


def first(playwright: Playwright, url: str) -> dict[str, float]:
    with new_phone(playwright, url) as phone:
        page = phone.profile.new_page()
        began, before = perf_counter(), busy(phone)
        page.goto(url)
        button(page, "Play the computer").click()
        page.locator(".hand button").first.wait_for()
        return {"seconds": perf_counter() - began, "processor_seconds": busy(phone) - before}


def memory(playwright: Playwright, url: str) -> dict[str, float]:
    def after_a_round() -> Any:
        with phone.open() as page:
            page.get_by_text("Works offline").wait_for()
            device = Device(page)
            device.sit_down(new_room(device, "cuban", 4, bot="expert"))
            play_the_round(page)
            page.wait_for_timeout(SETTLING_MS)
            pages = [each for each in processes(phone) if "--type=renderer" in str(each.cmdline())]
            return max((each.memory_info() for each in pages), key=lambda info: info.rss)

    with new_phone(playwright, url) as phone:
        visits = {"first": after_a_round(), "later": after_a_round()}
    whole = {f"{name}_visit_mb": info.rss / 1e6 for name, info in visits.items()}
    own = {f"{name}_visit_own_mb": (it.rss - it.shared) / 1e6 for name, it in visits.items()}
    return whole | own


def review(playwright: Playwright, url: str, seed: int) -> dict[str, float]:
    figures = {}
    for level in ("expert", "medium"):
        with new_phone(playwright, url) as phone:
            phone.install()
            page = phone.open()
            device, before = Device(page), busy(phone)
            pace = {"pace": "normal"}
            device.sit_down(new_room(device, "cuban", 4, seed=seed, bot=level, settings=pace))
            play_the_round(page, CHOICE_MS)
            settled(page)
            figures[f"{level}_round_processor_seconds"] = busy(phone) - before
            page.evaluate(NOTE_REVIEW)
            page.get_by_role("link", name="Review").click()
            figures[f"{level}_seconds"] = page.evaluate("reviewed") / 1000
    return figures


def interleaved(
    measure: Callable[[str, int], dict[str, float]], urls: list[str], repeats: int
) -> dict[str, Any]:
    runs = [[measure(url, number) for url in urls] for number in range(repeats)]
    figures: dict[str, Any] = {}
    for name in runs[0][0]:
        figures[name] = estimate([run[0][name] for run in runs])
        if len(urls) > 1:
            figures[f"{name}_beside"] = estimate([run[1][name] for run in runs])
            figures[f"{name}_ratio"] = estimate([run[0][name] / run[1][name] for run in runs])
    return figures


def nearby(playwright: Playwright, url: str, rounds: int) -> dict[str, Any]:
    with ExitStack() as stack:
        pages: list[Page] = []
        for route in ["", *["#/nearby"] * 3]:
            phone = stack.enter_context(new_phone(playwright, url, camera=True))
            pages.append(phone.open(route))
        host, *guests = pages
        open_table(host, 3, hand_size=10, target=1000)
        for number, guest in enumerate(guests):
            call_oneself(guest, f"Guest {number}")
            scan_each_other(host, guest)
        host.wait_for_timeout(2 * SETTLING_MS)
        times: dict[bool, list[float]] = {True: [], False: []}
        for page in pages:
            page.evaluate(NOTE_TILES)
        for _ in range(rounds):
            while mover := on_turn(*pages):
                tile = play_a_tile(mover)
                seen = [each.wait_for_function("it => shown.get(it)", arg=tile) for each in pages]
                last = max(each.json_value() for each in seen)
                times[mover is host].append(last - mover.evaluate("tapped"))
            for page in pages:
                button(page, "Next round").click()
                page.evaluate("shown.clear()")
            for page in pages:
                page.locator(".result").wait_for(state="detached")
    on_host, on_guest = estimate(times[True]), estimate(times[False])
    return {"host_ms": on_host, "guest_ms": on_guest, "ratio": on_guest.mean / on_host.mean}


def main() -> None:
    parts = ("first", "memory", "nearby", "review")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--beside", type=Path, metavar="DIR", help="written by `doublenine site`")
    parser.add_argument("--repeats", type=int, default=5, help="visits and rounds")
    parser.add_argument("--quick", action="store_true", help="two of each, and nothing stored")
    given = parser.parse_args()
    repeats = 2 if given.quick else given.repeats

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        roots = [Path(scratch, "own")]
        write_site(roots[0] / SUB_PATH)
        if given.beside:
            roots.append(Path(scratch, "other"))
            copytree(given.beside, roots[1] / SUB_PATH)
        urls = [Host(root).url for root in roots]
        measures = {
            "first": lambda: interleaved(lambda url, _: first(playwright, url), urls, repeats),
            "memory": lambda: interleaved(lambda url, _: memory(playwright, url), urls, repeats),
            "nearby": lambda: nearby(playwright, urls[0], repeats),
            "review": lambda: interleaved(partial(review, playwright), urls, repeats),
        }
        figures = {}
        for name in given.only:
            figures[name] = measures[name]()
            for what, figure in figures[name].items():
                print(name, what, figure, flush=True)
    if not (given.quick or given.beside) and set(given.only) == set(parts):
        report.save("phones", figures)


if __name__ == "__main__":
    main()
