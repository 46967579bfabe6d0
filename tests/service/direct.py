"""The service with no transport: a test calls its routes directly."""

import asyncio
import json
from contextlib import asynccontextmanager

from doublenine.service.dispatch import Request, answer
from doublenine.service.limits import Limits, Meters
from doublenine.service.services import Services


class InlinePool:
    size = 2

    async def run(self, function, *arguments):
        return function(*arguments)

    aside = run

    def warm_up(self):
        pass


class Caller:
    def __init__(self, services):
        self.services = services

    async def send(self, path, body=None, token=None):
        """The status and the text of a GET or, with a body, a POST."""
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        request = Request("GET" if body is None else "POST", f"/api{path}", data, token=token)
        status, reply = await answer(self.services, request)
        return status, reply.body

    async def __call__(self, path, body=None, token=None):
        status, text = await self.send(path, body, token)
        assert status < 300, text
        return json.loads(text)

    async def until(self, ticket, condition):
        """The ticket's state, once the bots have made it so."""
        while not condition(state := await self(f"/rooms/{ticket['room']}", token=ticket["token"])):
            await asyncio.sleep(0.005)
        return state


@asynccontextmanager
async def serving(journals):
    async with journals() as journal:
        services = Services(journal, InlinePool(), Meters(Limits()))
        try:
            yield Caller(services)
        finally:
            await services.close()
