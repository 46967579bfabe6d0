"""A static host with no rewrites, no compression and no special headers."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "games/dominoes"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if any(part in self.path for part in self.server.withheld):
            self.send_error(404)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        """A browser that is closed in the middle of a download is no fault."""


class Host:
    """Serves `root`, whose `SUB_PATH` holds a site. Paths with a `withheld` text are not found."""

    def __init__(self, root):
        self.root, self.port = root, 0
        self.asked, self.withheld = [], set()
        self._server = None
        self.start()

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, directory=self.root))
        self._server.asked, self._server.withheld = self.asked, self.withheld
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/{SUB_PATH}/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
