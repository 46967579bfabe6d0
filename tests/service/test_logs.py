"""The store that sheets and clubs share."""

import asyncio
import time

import pytest

from doublenine.service.errors import Refused
from doublenine.service.logs import LogStore
from doublenine.service.loops import paced

ID = "ab" * 12


class Numbers:
    def __init__(self, log_id):
        self.length, self.seen = 0, []

    def apply(self, logged):
        self.seen.append(logged.data["n"])
        self.length += 1


def store(journal, kind="numbers"):
    return LogStore(journal, kind, Numbers, "clubs.not_found", kept=2)


def test_a_long_log_is_read_once_however_many_ask(journals):
    async def scenario():
        async with journals() as journal:
            await journal.create("numbers", [{"n": n} for n in range(1200)], ID)
            read, fetched = journal.read, []

            async def counted(*arguments):
                fetched.extend(page := await read(*arguments))
                return page

            journal.read, logs = counted, store(journal)
            found = await asyncio.gather(*(logs.get(ID) for _ in range(40)))
            assert all(each is found[0] for each in found)
            assert (found[0].seen, len(fetched)) == (list(range(1200)), 1200)

    asyncio.run(scenario())


def test_writers_who_race_to_create_and_to_append_decide_again(journals):
    async def slowly(state):
        length = state.length
        await asyncio.sleep(0)
        return [{"n": length}]

    async def scenario():
        async with journals() as one, journals() as other:
            first, second = store(one), store(other)
            writes = [first.append(ID, lambda state: [{"n": state.length}]) for _ in range(3)]
            await asyncio.gather(*writes, *(second.append(ID, slowly) for _ in range(3)))
            assert (await first.get(ID)).seen == list(range(6))

    asyncio.run(scenario())


def test_an_id_that_is_malformed_unused_or_of_another_kind_names_nothing(journals):
    async def scenario():
        async with journals() as journal:
            await journal.create("other", [{"n": 0}], ID)
            logs = store(journal)
            assert (await logs.find("cd" * 12)).length == 0
            with pytest.raises(Refused, match="no such club"):
                await logs.get(ID)
            for log_id in (ID, "x"):
                with pytest.raises(Refused, match="no such club"):
                    await logs.append(log_id, lambda state: [{"n": 1}])

    asyncio.run(scenario())


def test_a_paced_loop_lets_other_tasks_run():
    async def scenario():
        done = []
        asyncio.get_running_loop().call_soon(done.append, "other")
        async for number in paced(range(2)):
            time.sleep(0.02)
            done.append(number)
        assert done == [0, "other", 1]

    asyncio.run(scenario())
