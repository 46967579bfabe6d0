"""Rooms, sheets and the coach, on every journal."""

import asyncio
import json

from doublenine import records
from tests.service.direct import serving
from tests.sheet.writing import changes, left

SOLO = {
    "rules": {"game": "draw", "options": {"target": 30}},
    "seats": [{"kind": "here", "name": "Kari"}, {"kind": "bot", "bot": "heaviest"}],
    "settings": {"pace": "instant"},
    "seed": 7,
}


def is_waiting(state):
    kinds = [move["kind"] for move in state["you"]["legal"]]
    return state["room"]["phase"].endswith("over") or kinds not in ([], ["pass"], ["done"])


def first_move(state):
    move = state["you"]["legal"][0]["move"]
    return {"type": "move", "seat": 0, "after": state["room"]["step"], "move": move}


async def command(call, ticket, body):
    return await call.send(f"/rooms/{ticket['room']}/commands", body, ticket["token"])


async def play_match(call, ticket):
    while (state := await call.until(ticket, is_waiting))["room"]["phase"] != "match_over":
        deal = {"type": "next", "after": state["room"]["step"]}
        status, text = await command(
            call, ticket, first_move(state) if state["you"]["legal"] else deal
        )
        assert status == 200, text
    return state


def test_a_match_is_played_through_a_restart_and_its_record_opens_again(journals):
    async def scenario():
        async with serving(journals) as call:
            ticket = await call("/rooms", SOLO)
            await command(call, ticket, first_move(await call.until(ticket, is_waiting)))
            before = await call.until(ticket, is_waiting)
        async with serving(journals) as call:
            assert await call.until(ticket, is_waiting) == before
            await play_match(call, ticket)
            _, record = await call.send(f"/rooms/{ticket['room']}/record")
            assert max(records.loads(record).match.totals) >= 30
            again = await call("/records", record.encode())
            assert await call.send(f"/rooms/{again['room']}/record") == (200, record)

    asyncio.run(scenario())


def test_a_move_sent_through_two_processes_at_once_is_made_once(journals):
    async def scenario():
        async with serving(journals) as first, serving(journals) as second:
            ticket = await first("/rooms", SOLO | {"seats": [{"kind": "here"}] * 2, "seed": 3})
            state = await first(f"/rooms/{ticket['room']}?seat=0", token=ticket["token"])
            seat = state["room"]["round"]["turn"]
            state = await second(f"/rooms/{ticket['room']}?seat={seat}", token=ticket["token"])
            move = first_move(state) | {"seat": seat}
            await asyncio.gather(command(first, ticket, move), command(second, ticket, move))
            for call in (first, second):
                after = await call(f"/rooms/{ticket['room']}")
                assert after["room"]["step"] == state["room"]["step"] + 1

    asyncio.run(scenario())


def test_the_coach_ranks_the_moves_of_the_seat_that_asks_and_of_no_other(journals):
    async def scenario():
        async with serving(journals) as call:
            ticket = await call("/rooms", SOLO)
            state = await call.until(ticket, is_waiting)
            path = f"/rooms/{ticket['room']}/hint"
            hint = await call(path, {"seat": 0}, ticket["token"])
            assert {each["tile"] for each in hint["moves"]} == {
                each["tile"] for each in state["you"]["legal"]
            }
            assert (await call.send(path, {"seat": 1}, ticket["token"]))[0] == 403

    asyncio.run(scenario())


def test_a_round_written_through_two_processes_is_counted_once_and_kept(journals):
    write = changes(left(0, 22))

    async def scenario():
        async with serving(journals) as first, serving(journals) as second:
            sheet = await first("/sheets", {"players": ["Kari", "Ola"], "rules": {"game": "block"}})
            path = f"/sheets/{sheet['id']}"
            await asyncio.gather(*(call(f"{path}/changes", write) for call in (first, second)))
        async with serving(journals) as call:
            assert [each["totals"] for each in (await call(path))["rounds"]] == [[22, 0]]

    asyncio.run(scenario())


def test_what_is_not_there_is_refused_by_name(journals):
    async def scenario():
        async with serving(journals) as call:
            answers = [await call.send(f"/{kind}/{'0' * 24}") for kind in ("rooms", "sheets")]
        return [(status, json.loads(text)["code"]) for status, text in answers]

    assert asyncio.run(scenario()) == [(404, "server.no_such_room"), (404, "sheet.not_found")]
