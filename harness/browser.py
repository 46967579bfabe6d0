"""A real Chromium, for the browser tests and the README's screenshots."""

import os
import shutil
from functools import cache
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
LAPTOP = {"width": 1280, "height": 760}

# Without these Chromium calls home in the background.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium_path():
    """The one that CHROMIUM names, else one on the PATH, else None for Playwright's own."""
    # The headless shell has no windows to make, and runs the tests in half the time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


@cache
def _axe():
    return (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def assert_accessible(page):
    """axe finds nothing, and the page does not scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    # Colours are judged at rest, not halfway through a fade.
    page.evaluate(
        """document.getAnimations()
            .filter(each => each.effect.getComputedTiming().endTime < Infinity)
            .forEach(each => each.finish())"""
    )
    violations = page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false}).then(found => found.violations)"
    )
    faults = [
        f"{rule['id']}: {node['html'][:200]} {node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
    assert not faults, "\n".join(faults)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
