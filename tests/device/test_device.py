"""The device's side of the service, as ordinary Python."""

import asyncio
import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from doublenine import DominoError, Round, Rules, records
from doublenine.analysis.hints import hint
from doublenine.device.device import Device
from doublenine.device.journal import ID_PREFIX
from doublenine.device.pool import WorkerPool, think
from doublenine.service.dispatch import Request
from doublenine.service.rooms.automatic_moves import choose
from tests.device.stores import Browser

PEOPLE = {"seats": [{"kind": "here"}, {"kind": "here"}], "seed": 1}


class Thinker:
    def __init__(self):
        self.calls, self.free = 0, asyncio.Event()

    async def __call__(self, call):
        self.calls += 1
        await self.free.wait()
        return think(call)


async def call(device, path, body=None, token=None):
    content = b"" if body is None else json.dumps(body).encode()
    status, reply = await device.request(
        Request("GET" if body is None else "POST", f"/api{path}", content, token=token)
    )
    return status, json.loads(reply.body)


async def first_move(device):
    """The path and token of a new room, and the command for its first move."""
    _, ticket = await call(device, "/rooms", PEOPLE)
    path, token = f"/rooms/{ticket['room']}", ticket["token"]
    seat = (await call(device, path))[1]["room"]["round"]["turn"]
    _, state = await call(device, f"{path}?seat={seat}", token=token)
    move = state["you"]["legal"][0]["move"]
    return path, token, {"type": "move", "seat": seat, "move": move, "after": state["room"]["step"]}


def test_a_move_that_could_not_be_stored_is_refused_and_can_be_made_later():
    async def scene():
        browser = Browser()
        device = Device(browser.tab(), WorkerPool(Thinker()))
        path, token, move = await first_move(device)
        assert path.startswith(f"/rooms/{ID_PREFIX}")
        before = await call(device, path)
        for fault in ("full", "refused"):
            browser.store.fault = fault
            status, problem = await call(device, f"{path}/commands", move, token)
            assert (status, problem["code"]) == (503, f"device.{fault}")
            assert await call(device, path) == before
        browser.store.fault = None
        assert (await call(device, f"{path}/commands", move, token))[0] == 200
        await device.close()

    asyncio.run(scene())


def test_a_move_made_just_before_leaving_the_table_counts_and_another_tab_sees_it():
    async def scene():
        browser, frames = Browser(), asyncio.Queue()
        first, second = (Device(browser.tab(), WorkerPool(Thinker())) for _ in range(2))
        path, token, move = await first_move(first)
        second.open(1, f"/api{path}/socket", "en", frames.put_nowait, print)
        second.say(1, json.dumps({"type": "hello"}))
        await frames.get()

        closed = asyncio.get_running_loop().create_future()
        first.open(1, f"/api{path}/socket", "en", lambda _: None, closed.set_result)
        for frame in (json.dumps({"type": "hello", "token": token}), json.dumps(move), None):
            first.say(1, frame)
        assert await closed == 1000
        while json.loads(await frames.get()).get("room", {}).get("step", 0) <= move["after"]:
            pass
        await asyncio.gather(first.close(), second.close())

    asyncio.run(asyncio.wait_for(scene(), 60))


def test_a_thought_holds_up_no_other_work_and_its_refusal_comes_back():
    async def scene():
        thinker = Thinker()
        pool = WorkerPool(thinker)
        round_ = Round.deal(Rules.preset("block"), 1)
        view = round_.view(round_.turn)
        thought = asyncio.create_task(pool.run(partial(hint, effort=-1), view, ["a", "b"]))
        assert await pool.run(choose, "medium", view) in view.legal_moves()
        assert (await pool.run(records.loads_house_rules, b'game = "draw"')).game == "draw"
        assert (thinker.calls, thought.done()) == (1, False)
        thinker.free.set()
        with pytest.raises(DominoError, match="effort"):
            await thought

    asyncio.run(scene())


def test_the_service_and_the_quick_bots_need_only_the_devices_own_libraries():
    program = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
from doublenine import Round, Rules, bots
from doublenine.device import entry, pool
from doublenine.rules.games import GAMES

entry.prepare("service")
for game in GAMES:
    for name in pool.QUICK_BOTS:
        round_ = Round.deal(Rules.preset(game), 1)
        while not round_.is_over:
            round_ = round_.play(bots.make(name).choose(round_.view(round_.turn)))
"""
    absent = ("numpy", "numba", "fastapi", "starlette", "sqlalchemy", "rich", "psutil", "segno")
    done = subprocess.run([sys.executable, "-c", program, *absent], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_client_knows_the_devices_ids():
    assert f'"{ID_PREFIX}"' in (Path(__file__).parents[2] / "web/src/device/ids.ts").read_text()
