"""What the service asks of a journal, asked of each."""

import asyncio

import pytest

from doublenine.service.errors import Refused
from doublenine.service.journal import Conflict


def test_a_log_gives_back_what_was_put_in_it(journals):
    odd = {"name": "Bjørn'); DROP TABLE entries; -- \x00 \ud83d 🁡"}

    async def scenario():
        async with journals() as journal:
            log = await journal.create("room", [odd])
            await journal.append(log.id, 1, [{"n": 1}, {"n": 2}])
            assert [entry.data for entry in await journal.read(log.id)] == [odd, {"n": 1}, {"n": 2}]
            assert [entry.seq for entry in await journal.read(log.id, 2)] == [2]
            assert await journal.find_by_code(log.code.lower(), "room") == log
            assert await journal.find(log.id, "sheet") is None
            assert await journal.find("\x00", "room") is None

    asyncio.run(scenario())


def test_of_writers_who_saw_the_same_entries_exactly_one_succeeds_and_wholly(journals):
    async def scenario():
        async with journals() as first, journals() as second:
            logs = [await first.create("room", []) for _ in range(3)]
            tries = [
                journal.append(log.id, 0, [{"by": writer}] * (1 + writer))
                for writer, journal in enumerate([first, second] * 3)
                for log in logs
            ]
            outcomes = await asyncio.gather(*tries, return_exceptions=True)
            assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == len(tries) - 3
            for log in logs:
                writers = [entry.data["by"] for entry in await first.read(log.id)]
                assert writers == [writers[0]] * (1 + writers[0])

    asyncio.run(scenario())


def test_a_log_is_limited_in_length(journals):
    async def scenario():
        async with journals(events_per_room=2) as journal:
            log = await journal.create("room", [{}, {}])
            with pytest.raises(Refused, match="limit of 2 entries"):
                await journal.append(log.id, 2, [{}])

    asyncio.run(scenario())


def test_an_id_of_the_callers_choice_is_given_once(journals):
    async def scenario():
        async with journals() as journal:
            log = await journal.create("sheet", [{"n": 1}], "ab" * 12)
            with pytest.raises(Conflict):
                await journal.create("sheet", [{"n": 2}], log.id)
            assert [entry.data for entry in await journal.read("ab" * 12)] == [{"n": 1}]

    asyncio.run(scenario())


def test_a_watcher_hears_that_its_log_has_grown(journals):
    async def scenario():
        async with journals() as journal:
            log = await journal.create("room", [{}])
            with journal.watch(log.id) as watch:
                await journal.append(log.id, 1, [{}, {}])
                await watch.wait()
                assert watch.length in (3, None)

    asyncio.run(scenario())
