"""The app with no server, in Chromium, against the targets in docs/offline.md.

sizes    What the first page and the whole offline download weigh, compressed.
start    A reopened table: when it is drawn, and when a tile tapped at once is stored, against the
         time that bare Pyodide takes to boot in a worker of the same browser.
moves    From a move or a sheet's entry to its stored answer, and the page's longest stall, both
         while the expert thinks without a pause.
thought  The expert and a hint at full effort, against this Python's native kernel.
"""

import argparse
import gzip
import re
import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks import report
from doublenine import Round, Rules, View, bots
from doublenine.analysis.estimate import estimate
from doublenine.analysis.hints import Hint, hint
from doublenine.rules.games import GAMES
from doublenine.server.site import write_site
from harness.browser import WEB
from harness.phone import Device, Phone, until
from harness.sheet_page import tap, write_round
from harness.static_host import SUB_PATH, Host
from harness.table_page import new_room, play_the_round

BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
postMessage(performance.now());
"""

# Taps a playable tile as soon as one is drawn, and notes when the worker has acknowledged it.
TAP_AT_ONCE = """if (location.hash.includes("/r/")) {
    window.times = {};
    let move;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message.text?.includes('"type":"move"')) {
            move = JSON.parse(message.text).id;
            this.addEventListener("message", ({data}) => {
                const frame = JSON.parse(data.text ?? "{}");
                if (frame.type === "ack" && frame.id === move) times.stored = performance.now();
            });
        }
        post.call(this, message, ...rest);
    };
    const tap = setInterval(() => {
        const tile = document.querySelector(".hand .playable");
        if (!tile) return;
        clearInterval(tap);
        times.drawn = performance.now();
        tile.click();
    }, 5);
}"""

# Times each move and entry from the tap or key to the worker's answer, and the page's stalls.
WATCH = """() => {
    window.answered = [];
    let touched;
    for (const name of ["click", "keydown"])
        addEventListener(name, () => touched = performance.now(), true);
    const post = workers.service.postMessage;
    workers.service.postMessage = function (message) {
        const move = message.text?.includes('"type":"move"') && JSON.parse(message.text);
        const since = touched;
        const hear = ({data}) => {
            const frame = JSON.parse(data.text ?? "{}");
            const isAck = frame.type === "ack" && frame.id === move?.id;
            if (move ? !isAck : data.id !== message.id) return;
            this.removeEventListener("message", hear);
            answered.push(performance.now() - since);
        };
        if (move || message.path?.endsWith("/changes")) this.addEventListener("message", hear);
        post.call(this, message);
    };
    window.stall = 0;
    let last = performance.now();
    setInterval(() => {
        stall = Math.max(stall, performance.now() - last);
        last = performance.now();
    }, 4);
}"""


def sizes(site: Path) -> dict[str, Any]:
    def sent(path: Path) -> int:
        return min(path.stat().st_size, len(gzip.compress(path.read_bytes())))

    page = site / "index.html"
    first = [page, *(site / name for name in re.findall(r'"\./(assets/[^"]+)"', page.read_text()))]
    everything = [path for path in site.rglob("*") if path.is_file()]
    engine_part = [p for p in everything if p.name.startswith(("numpy-", "engine-", "kernel-"))]
    return {
        "first_page_kb": sum(map(sent, first)) / 1e3,
        "whole_mb": sum(map(sent, everything)) / 1e6,
        "whole_from_a_host_that_compresses_nothing_mb": sum(p.stat().st_size for p in everything)
        / 1e6,
        "engine_mb": sum(map(sent, engine_part)) / 1e6,
    }


def start(phone: Phone, bare_url: str, repeats: int) -> dict[str, Any]:
    drawn = []

    def reopened() -> float:
        page = phone.open()
        device = Device(page)
        ticket = new_room(device, seed=1403, bot="medium", settings={"pace": "slow"})
        device.sit_down(ticket)
        page.locator(".hand .playable").wait_for()
        address = page.url
        page.close()
        page = phone.profile.new_page()
        page.add_init_script(TAP_AT_ONCE)
        page.goto(address)
        until(page, "times.stored")
        times = page.evaluate("times")
        page.close()
        drawn.append(times["drawn"])
        return float(times["stored"])

    def bare() -> float:
        page = phone.profile.new_page()
        page.goto(bare_url)
        took = page.evaluate(
            """() => new Promise(resolve =>
                new Worker("bare.js", {type: "module"}).onmessage = ({data}) => resolve(data))"""
        )
        page.close()
        return float(took)

    # The browser's caches are warm for both.
    bare()
    stored, booted, ratio = report.side_by_side(reopened, bare, repeats)
    return {"drawn_ms": estimate(drawn), "stored_ms": stored, "bare_ms": booted, "ratio": ratio}


def moves(page: Page, rounds: int) -> dict[str, Any]:
    device = Device(page)
    device.sit_down(new_room(device, seed=1403, bot="expert"))
    (view,) = _choices(Rules.preset("cuban"), 1)
    device.keep_thinking(bots.make("expert", seed=1).choose, view)
    page.evaluate(WATCH)
    for seed in range(rounds):
        device.sit_down(new_room(device, "cuban", 4, seed=seed))
        play_the_round(page)
        page.evaluate("location.hash = '/'")
    played = page.evaluate("answered.splice(0)")
    page.evaluate("location.hash = '/sheet'")
    tap(page, "Start")
    page.get_by_text("To 100").wait_for()
    page.evaluate("answered.splice(0)")
    for number in range(rounds * 2):
        write_round(page, number + 1, *((0, 2) if number % 2 else (2, 0)))
        until(page, f"answered.length > {number}")
    written = page.evaluate("answered")
    return {
        "move_ms": estimate(played),
        "longest_move_ms": max(played),
        "entry_ms": estimate(written),
        "longest_entry_ms": max(written),
        "longest_stall_ms": page.evaluate("stall"),
    }


def thought(page: Page, choices: int) -> dict[str, Any]:
    device = Device(page)
    device.sit_down(new_room(device, seed=1403, bot="expert"))
    figures = {}
    for game in GAMES:
        rules = Rules.preset(game)
        names = [str(seat) for seat in range(rules.players)]
        views = _choices(rules, choices)
        expert = bots.make("expert", seed=1)
        figures[game] = {
            "expert": _against_native(device, [partial(expert.choose, v) for v in views]),
            "hint": _against_native(device, [partial(hint, v, names) for v in views]),
        }
        print(game, _worded(figures[game]), flush=True)
    return figures


def _choices(rules: Rules, count: int) -> list[View]:
    """One early choice from each of so many rounds, since those take the longest."""
    views, greedy = [], bots.make("greedy")
    for seed in range(count):
        round_ = Round.deal(rules, seed)
        while not round_.is_over and (len(round_.history) < 3 or len(round_.legal_moves()) < 2):
            round_ = round_.play(greedy.choose(round_.view(round_.turn)))
        views += [] if round_.is_over else [round_.view(round_.turn)]
    return views


def _against_native(device: Device, calls: list[Callable[[], Any]]) -> dict[str, Any]:
    # Loading the kernel is not thinking, here or there.
    calls[0]()
    device.think(calls[0])
    pairs, same = [], 0
    for call in calls:
        began = time.perf_counter()
        here = call()
        native = 1000 * (time.perf_counter() - began)
        there, ms = device.think(call)
        pairs.append((ms, native))
        same += _as_read(there) == _as_read(here)
    return {
        "device_ms": estimate([ms for ms, _ in pairs]),
        "native_ms": estimate([native for _, native in pairs]),
        "ratio": estimate([ms / native for ms, native in pairs]),
        "same": same,
        "choices": len(calls),
    }


def _as_read(answer: Any) -> Any:
    """NumPy's sums differ in their last bit from one processor to another."""
    if not isinstance(answer, Hint):
        return answer
    return [(each.move, each.verdict, each.reason, round(each.points, 9)) for each in answer.moves]


def _worded(figures: Any) -> str:
    if isinstance(figures, dict):
        return "(" + ", ".join(f"{name} {_worded(each)}" for name, each in figures.items()) + ")"
    return f"{figures:.1f}" if isinstance(figures, float) else str(figures)


def main() -> None:
    parts = ("sizes", "start", "moves", "thought")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--repeats", type=int, default=9, help="starts, rounds and choices")
    parser.add_argument("--quick", action="store_true", help="two of each, and nothing stored")
    given = parser.parse_args()
    repeats = 2 if given.quick else given.repeats

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root, profile = Path(scratch, "host"), Path(scratch, "profile")
        write_site(root / SUB_PATH)
        shutil.copytree(WEB / "node_modules" / "pyodide", root / "bare")
        (root / "bare" / "bare.js").write_text(BARE_WORKER)
        profile.mkdir()
        host = Host(root)
        phone = Phone(playwright, profile, host.url)
        phone.install()

        def with_page(measure: Callable[[Page, int], dict[str, Any]]) -> dict[str, Any]:
            with phone.open() as page:
                return measure(page, repeats)

        measures = {
            "sizes": lambda: sizes(root / SUB_PATH),
            "start": lambda: start(phone, host.url.replace(SUB_PATH, "bare"), repeats),
            "moves": lambda: with_page(moves),
            "thought": lambda: with_page(thought),
        }
        figures: dict[str, Any] = {"chromium": phone.profile.browser.version}
        for name in given.only:
            figures[name] = measures[name]()
            if name != "thought":
                print(name, _worded(figures[name]), flush=True)
        phone.close()
        host.stop()
    if not given.quick and set(given.only) == set(parts):
        report.save("device", figures)


if __name__ == "__main__":
    main()
