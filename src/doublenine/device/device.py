"""The service as a page meets it on the device: requests and sockets, without a network."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from doublenine.device.journal import DeviceJournal
from doublenine.rules.errors import DominoError
from doublenine.service import api
from doublenine.service.dispatch import Request, answer, converse, find, refusal
from doublenine.service.errors import Refused, problem_of
from doublenine.service.limits import Limits, Meters
from doublenine.service.pool import Pool
from doublenine.service.routing import Given, Reply
from doublenine.service.services import Services

# Rates protect a server's users from each other. Here there is nobody else.
_LIMITS = Limits(rooms_per_hour=10**6, guesses_per_hour=10**6, uploads_per_hour=10**6)
_NORMAL, _FAILED = 1000, 1011
_logger = logging.getLogger(__name__)


class _HungUp(Exception):
    pass


class PageLine:
    def __init__(self, lang: str, deliver: Callable[[str], None]) -> None:
        self.lang = lang
        self.heard: asyncio.Queue[str | None] = asyncio.Queue()
        """None once the page has hung up. What it said before that is still obeyed."""
        self._deliver = deliver

    async def receive(self) -> str:
        if (text := await self.heard.get()) is None:
            raise _HungUp
        return text

    async def send(self, text: str) -> None:
        self._deliver(text)


class Device:
    """`get_extras` makes sure of the libraries for files and clubs, which come only when needed."""

    def __init__(
        self,
        journal: DeviceJournal,
        pool: Pool,
        get_extras: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self.journal, self._get_extras = journal, get_extras
        self._services = Services(journal, pool, Meters(_LIMITS))
        self._lines: dict[int, tuple[PageLine, asyncio.Task[None]]] = {}

    async def request(self, request: Request) -> tuple[int, Reply]:
        try:
            if self._get_extras and _takes_extras(request):
                await self._get_extras()
            return await answer(self._services, request)
        except DominoError as error:
            return refusal(error, request.lang)
        except Exception:
            _logger.exception("A request failed")
            problem = problem_of(Refused("device.failed", 500), request.lang)
            return 500, Reply(problem.model_dump_json())

    def open(
        self,
        number: int,
        target: str,
        lang: str,
        deliver: Callable[[str], None],
        closed: Callable[[int], None],
    ) -> None:
        """Begin a socket. Its frames go to `deliver`, and at its end the close code to `closed`."""
        line = PageLine(lang, deliver)

        async def serve() -> None:
            try:
                code = await converse(self._services, target, line)
            except _HungUp:
                code = _NORMAL
            except Exception:
                _logger.exception("A socket failed")
                code = _FAILED
            del self._lines[number]
            closed(code)

        self._lines[number] = (line, asyncio.create_task(serve()))

    def say(self, number: int, text: str | None) -> None:
        """A frame from the page, or None to hang up."""
        if number in self._lines:
            self._lines[number][0].heard.put_nowait(text)

    async def close(self) -> None:
        for _, task in self._lines.values():
            task.cancel()
        await self._services.close()


def _takes_extras(request: Request) -> bool:
    route = find(request.method, request.target, api.routes())
    return route.path.startswith("/api/clubs") or Given.UPLOAD in route.given.values()
