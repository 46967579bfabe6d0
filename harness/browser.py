"""A real server and a real Chromium, for the browser tests and the README's screenshots."""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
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
LIFTED_LIMITS = ["rooms_per_hour", "requests_per_minute", "frames_per_minute", "guesses_per_hour"]


def chromium_path():
    """The one that CHROMIUM names, else one on the PATH, else None for Playwright's own."""
    # The headless shell has no windows to make, and runs the tests in half the time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


class Server:
    """`doublenine serve` on a free loopback port, with its database in `folder`."""

    def __init__(self, folder, *options):
        self._folder, self._options = folder, options
        self.port = 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "doublenine", "serve", "--workers", "1", *self._options]
        command += ["--port", str(self.port), "--database", f"sqlite:///{self._folder / 'db'}"]
        command += [f"--limit={name}=1000000" for name in LIFTED_LIMITS]
        log = self._folder / "server.log"
        with log.open("a") as errors:
            self._process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8"
            )
        found = re.search(r"http://\S+:(\d+)", self._process.stdout.readline())
        assert found, f"The server did not start:\n{log.read_text()}"
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self):
        self._process.terminate()
        try:
            self._process.communicate(timeout=30)
        finally:
            self._process.kill()

    def restart(self):
        self.stop()
        self.start()

    def call(self, path, body=None, token=None):
        """A GET or, with a body, a POST to the API."""
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api{path}", data, headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=30) as response:
            return json.load(response)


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
