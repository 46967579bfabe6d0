"""A Chromium whose profile outlives it, and ways to speak to a page's workers directly."""

import base64
import json
import pickle
from contextlib import suppress

import psutil
from playwright.sync_api import Error

from harness.browser import PHONE, QUIET, chromium_path

# Python's first start compiles all of its modules, and the machine may be busy.
PATIENCE_MS = 120_000
NOISE = ("Failed to load resource", "WebSocket connection to")

# The app numbers its own messages from 1, and passes over answers to others.
_TAP_WORKERS = """{
    window.workers = {};
    let count = 0;
    window.Worker = class extends Worker {
        constructor(url, options) {
            super(url, options);
            this.addEventListener("message", ({data}) => {
                if (data.type === "up") workers[options?.name] = Object.assign(this, data);
            });
        }
        ask(message) {
            const id = --count, began = performance.now();
            return new Promise(resolve => {
                const hear = ({data}) => {
                    if (data.id !== id) return;
                    this.removeEventListener("message", hear);
                    resolve({...data, ms: performance.now() - began});
                };
                this.addEventListener("message", hear);
                this.postMessage({...message, id});
            });
        }
        postMessage(message, ...rest) {
            if (message.type === "retire") delete workers.thinker;
            super.postMessage(message, ...rest);
        }
    };
}"""


class Phone:
    """`faults` collects what its pages throw or log as errors, and any request to another host."""

    def __init__(self, playwright, folder, url, camera=None, program=None):
        self.folder, self.url, self.faults = folder, url, []
        self._playwright, self._camera, self._program = playwright, camera, program
        self._start()

    def open(self, route=""):
        page = self.profile.new_page()
        page.camera = self._camera
        page.goto(self.url + route)
        return page

    def install(self):
        """Opens the first page, and waits until all that the app does once has been done."""
        page = self.open()
        page.get_by_role("progressbar").wait_for()
        page.get_by_text("Works offline").wait_for()
        until(page, "localStorage['doublenine.engine-rehearsed.v1']")
        while len(page.workers) > 1:
            page.wait_for_timeout(50)
        page.close()

    def kill_and_restart(self):
        """As a phone does to free memory: nothing gets to save anything."""
        mark = f"--user-data-dir={self.folder}"
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if mark in " ".join(process.cmdline()):
                    for each in [*process.children(recursive=True), process]:
                        each.kill()
        self.close()
        self._start()

    def close(self):
        with suppress(Error):
            self.profile.close()

    def _start(self):
        for lock in self.folder.glob("Singleton*"):
            lock.unlink()
        self.profile = self._playwright.chromium.launch_persistent_context(
            self.folder,
            executable_path=self._program or chromium_path(),
            args=QUIET + (self._camera.options if self._camera else []),
            permissions=["camera"] if self._camera else [],
            viewport=PHONE,
            locale="en",
            reduced_motion="reduce",
        )
        self.profile.set_default_timeout(PATIENCE_MS)
        self.profile.add_init_script(_TAP_WORKERS)
        self.profile.on("console", self._note_message)
        self.profile.on("weberror", lambda thrown: self.faults.append(str(thrown.error)))
        self.profile.on("request", self._note_request)

    def _note_message(self, message):
        if message.type == "error" and not message.text.startswith(NOISE):
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith(("http://127.0.0.1:", "data:")):
            self.faults.append(f"asked for {request.url}")


def until(page, condition):
    page.wait_for_function(f"() => {condition}", polling=50)


class Device:
    """A page's own service, with the same `call` as the tests' server."""

    def __init__(self, page):
        self.page = page
        until(page, "workers.service")

    def ask(self, path, body=None, token=None):
        """The answer's `status` and `body`, and the `ms` that it took."""
        content = (
            body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        )
        message = {"type": "request", "method": "GET" if body is None else "POST", "lang": "en"}
        return self.page.evaluate(
            """message => workers.service.ask({
                ...message, body: Uint8Array.from(atob(message.body), each => each.charCodeAt(0))
            })""",
            message | {"path": f"/api{path}", "token": token or "", "body": _text(content)},
        )

    def call(self, path, body=None, token=None):
        answer = self.ask(path, body, token)
        assert answer["status"] < 300, answer["body"]
        return json.loads(answer["body"])

    def sit_down(self, ticket, shown=".stage"):
        self.page.evaluate(
            """({room, token}) => {
                const key = 'doublenine.tickets.v1';
                const tickets = JSON.parse(localStorage[key] ?? '{}');
                tickets[room] = {token, seen: 0};
                localStorage[key] = JSON.stringify(tickets);
                dispatchEvent(new StorageEvent('storage', {key}));
                location.hash = `/r/${room}`;
            }""",
            ticket,
        )
        self.page.locator(shown).wait_for()

    def think(self, function, *arguments):
        """The result in the thinking worker, which must be up, and its milliseconds."""
        until(self.page, "workers.thinker")
        answer, ms = self.page.evaluate(
            """async text => {
                const call = Uint8Array.from(atob(text), each => each.charCodeAt(0));
                const {answer, ms} = await workers.thinker.ask({type: "think", call});
                return [btoa(Array.from(answer, each => String.fromCharCode(each)).join("")), ms];
            }""",
            _text(pickle.dumps((function, arguments))),
        )
        error, result = pickle.loads(base64.b64decode(answer))
        if error:
            raise error
        return result, ms

    def keep_thinking(self, function, *arguments):
        until(self.page, "workers.thinker")
        self.page.evaluate(
            """text => void (async () => {
                const call = Uint8Array.from(atob(text), each => each.charCodeAt(0));
                for (;;) await workers.thinker.ask({type: "think", call});
            })()""",
            _text(pickle.dumps((function, arguments))),
        )


def _text(content):
    return base64.b64encode(content).decode()
