"""The job queue, over a pool whose jobs end when the test says so."""

import asyncio
import functools

import pytest

from doublenine.service import jobs as module
from doublenine.service.callers import calling
from doublenine.service.coach.queue import CoachQueue
from doublenine.service.errors import Refused
from doublenine.service.jobs import Busy, Jobs
from doublenine.service.limits import Limits, Meters
from doublenine.service.scheduler import Turn, Turns
from doublenine.service.services import Services


def on_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


class Bench:
    def __init__(self, size=1, **limits):
        self.size, self.begun, self._ends = size, [], []
        self.services = Services(None, self, Meters(Limits(**limits)))
        self.jobs = self.services.part(Jobs)

    async def run(self, function, *arguments):
        self.begun.append(arguments[0])
        self._ends.append(end := asyncio.Event())
        await end.wait()
        return function(*arguments)

    aside = run

    async def start(self, address, work, hang_up=None):
        async def ask():
            with calling(address, hang_up):
                return await work

        task = asyncio.create_task(ask())
        await settle()
        return task

    async def ask(self, address, name, **details):
        return await self.start(address, self.jobs.run(str, name, **details))

    async def move(self, address, room, attended):
        return await self.start(address, self.jobs.move(str, room, room=room, attended=attended))

    async def finish(self, count=1000):
        while self._ends and count:
            self._ends.pop(0).set()
            count -= 1
            await settle()
        return self.begun


@on_a_loop
async def test_a_newcomer_waits_for_one_job_however_many_another_address_has_in_any_rooms():
    bench = Bench()
    for number in range(4):
        await bench.ask("heavy", f"h{number}", room=str(number))
    await bench.ask("light", "l0")
    await bench.ask("light", "l1")
    assert await bench.finish() == ["h0", "l0", "h1", "l1", "h2", "h3"]
    assert bench.jobs.asked == 0


@on_a_loop
async def test_the_rooms_of_one_address_take_turns_too():
    bench = Bench()
    for name in ("a0", "a1", "a2", "b0"):
        await bench.ask("club", name, room=name[0])
    assert await bench.finish() == ["a0", "b0", "a1", "a2"]


@on_a_loop
async def test_the_same_question_is_answered_once_but_never_for_another_room():
    bench = Bench()
    askers = [await bench.ask(address, "q", room="r", key=1) for address in "abc"]
    await bench.finish()
    askers.append(await bench.ask("d", "q", room="r", key=1))
    assert [asker.result() for asker in askers] == ["q"] * 4
    assert bench.begun == ["q"]
    await bench.ask("a", "q", room="other", key=1)
    assert await bench.finish() == ["q", "q"]


@on_a_loop
async def test_kept_answers_are_bounded_by_their_size(monkeypatch):
    monkeypatch.setattr(module, "_KEPT_BYTES", 300_000)
    bench = Bench()
    for key in (1, 2, 2, 3, 1):
        await bench.ask("a", str(key) * 100_000, key=key)
        await bench.finish()
    assert [text[0] for text in bench.begun] == ["1", "2", "3", "1"]


@on_a_loop
async def test_a_failure_reaches_all_who_wait_and_is_not_kept():
    bench = Bench()
    for _ in range(2):
        askers = [await bench.start("a", bench.jobs.run(int, "x", key=1)) for _ in range(2)]
        await bench.finish()
        assert all(isinstance(asker.exception(), ValueError) for asker in askers)
    assert bench.begun == ["x", "x"]


@on_a_loop
async def test_a_job_is_dropped_when_its_last_waiter_goes_and_a_begun_one_keeps_its_worker():
    bench = Bench()
    begun, dropped = await bench.ask("a", "begun"), await bench.ask("a", "dropped")
    gone, stays = [await bench.ask("a", "shared", key=1) for _ in range(2)]
    for task in (begun, dropped, gone):
        task.cancel()
    await settle()
    assert bench.begun == ["begun"]
    assert await bench.finish() == ["begun", "shared"]
    assert stays.result() == "shared"


@on_a_loop
async def test_hanging_up_drops_a_clients_job_but_not_those_of_the_room_that_it_loaded():
    bench, gone, rooms = Bench(), asyncio.Event(), []

    async def handler():
        rooms.append(asyncio.create_task(bench.jobs.run(str, "the room's")))
        await bench.jobs.run(str, "the client's")

    await bench.ask("b", "first")
    asker = await bench.start("a", handler(), hang_up=gone.wait)
    gone.set()
    await settle()
    assert asker.exception().message.code == "server.hung_up"
    assert await bench.finish() == ["first", "the room's"]


@on_a_loop
async def test_one_worker_is_kept_for_tables_with_people():
    bench = Bench(size=2)
    await bench.ask("a", "hint")
    await bench.ask("b", "download")
    await bench.move("c", "empty", lambda: False)
    await bench.move("a", "table", lambda: True)
    assert bench.begun == ["hint", "table"]
    assert await bench.finish() == ["hint", "table", "download", "empty"]


@on_a_loop
async def test_tables_that_nobody_is_at_go_last_until_somebody_comes():
    bench, people = Bench(), set()
    for room in "abcd":
        await bench.move("one", room, lambda room=room: room in people)
    await bench.ask("one", "hint")
    people.add("d")
    assert await bench.finish() == ["a", "d", "hint", "b", "c"]


def test_tables_that_nobody_is_at_are_not_starved():
    now = [0.0]
    turns, taken = Turns(1, clock=lambda: now[0]), []
    turns.add(Turn("empty", "a", "r", attended=lambda: False))
    for second in range(8):
        now[0] = second
        turns.add(Turn("hint", "b", "s"))
        taken.append(turn := turns.take())
        turns.remove(turn)
    assert [turn.work for turn in taken].index("empty") == 6


@pytest.mark.parametrize(
    ("limit", "rooms"),
    [("jobs_per_room", "rrr"), ("jobs_per_address", "rst"), ("jobs_in_all", "rst")],
)
@on_a_loop
async def test_past_a_limit_a_client_is_refused_at_once_and_others_are_not(limit, rooms):
    bench = Bench(**{limit: 2})
    *_, refused = [await bench.ask("heavy", room, room=room) for room in rooms]
    assert isinstance(refused.exception(), Busy)
    other, bot = await bench.ask("light", "hint", room="r"), await bench.move("heavy", "r", bool)
    await bench.finish()
    assert (other.result(), bot.result()) == ("hint", "r")


@on_a_loop
async def test_the_coach_refuses_under_its_own_code():
    bench = Bench(jobs_per_room=1)
    coach = bench.services.part(CoachQueue)
    await bench.start("", coach.think("r", str, 1))
    with pytest.raises(Refused) as refused:
        await coach.think("r", str, 2)
    assert (refused.value.status, refused.value.message.code) == (503, "coach.busy")
    await bench.services.close()


@on_a_loop
async def test_work_aside_is_done_one_at_a_time_and_takes_no_worker():
    bench = Bench()
    for name in ("first", "second"):
        await bench.start("a", bench.jobs.aside(str, name))
    await bench.ask("a", "hint")
    assert bench.begun == ["first", "hint"]
    assert await bench.finish() == ["first", "hint", "second"]
