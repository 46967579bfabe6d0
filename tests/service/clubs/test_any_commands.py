"""Whatever an organiser does in whatever order, the club still opens, and its backup restores."""

import asyncio
import json
import random

import pytest

from tests.service.clubs.organiser import Organiser, command, write
from tests.service.direct import serving

FORMATS = ["rotating", "round_robin", "swiss", "knockout", "mixed", "grouped"]


def any_order(chance, state):
    pick, night = chance.choice, state["night"] or {"number": 0, "rounds": [], "entrant_size": 1}
    ids = [player["id"] for player in state["players"]]
    size, number = night["entrant_size"], night["number"]
    round_ = pick(night["rounds"][-2:] or [{"id": "x", "tables": []}])
    table = pick(round_["tables"] or [{"id": "x", "sides": [ids[:1]]}])
    seats = range(len(table["sides"]))
    result = {"totals": [chance.randrange(4) for _ in seats]}
    result |= pick([{}, {}, {"winner": 0}, {"absent": [0]}, {"absent": [*seats]}])
    everybody = [ids[at : at + size] for at in range(0, len(ids) - size + 1, size)]
    when = {"date": "2026-03-05", "season": pick("ab"), "table_size": chance.randint(3, 5)}
    rules = {"game": pick(["cuban", "block", "mexican-train", "cyprus", "bergen"])}
    draw = {"night": number, "number": len(night["rounds"]), "knockout": pick([None, None, 3])}
    return pick(
        [
            *[("result", {"table": table["id"], "result": result})] * 12,
            *[("draw", draw)] * 6,
            *[("attend", {"night": number, "entrants": everybody})] * 3,
            ("attend", {"night": number, "entrants": [pick(everybody)], "here": False}),
            ("result", {"table": table["id"], "result": None}),
            ("swap", {"round": round_["id"], "one": pick(everybody), "other": pick(everybody)}),
            ("seat", {"table": table["id"], "player": pick(ids)}),
            ("accept", {"id": pick([table["id"], round_["id"]])}),
            ("undraw", {"round": round_["id"], "sure": True}),
            ("clock", {"round": round_["id"], "seconds": pick([0, None, 60])}),
            ("end", {"night": number, "ended": pick([True, False, False])}),
            ("open", {"night": number + pick([0, 1]), "format": pick(FORMATS), **when}),
            ("edit_night", {"night": number, **when}),
            ("delete_night", {"night": number}),
            ("configure", {"name": "x", "rules": rules, "regulations": {"all_absent": "void"}}),
            ("pairs", {"pairs": [chance.sample(ids, 2)], "kept": pick([True, False])}),
            ("add", {"names": [f"N{chance.randrange(3)}"]}),
            (
                "merge_players",
                {"player": pick(ids[:2]) if len(ids) > 6 else "x", "into": pick(ids)},
            ),
            ("delete_player", {"player": ids[0] if len(ids) > 6 else "x"}),
        ]
    )


@pytest.mark.parametrize("seed", range(6))
def test_no_order_of_commands_breaks_a_club(memory, seed):
    chance, kind = random.Random(seed), FORMATS[seed % len(FORMATS)]

    async def told(club):
        exports = ("results", "seasons", "pairs", "players")
        return [await club.call.send(f"{club.path}/csv?what={what}") for what in exports]

    async def scenario():
        async with serving(memory) as call:
            game = "cuban" if kind == "rotating" else "block"
            club = await Organiser(call).found(players=7, game=game, format=kind)
            for _ in range(120):
                order, fields = any_order(chance, state := await call(club.path))
                sent = command(order, **fields)
                status, text = await call.send(f"{club.path}/commands", sent, club.secret)
                assert status == 200 or json.loads(text)["code"].startswith(("clubs.", "rules."))
                if state["night"] and order == "draw" and status == 200 and chance.random() < 0.4:
                    links = await club.links(json.loads(text)["night"]["rounds"][-1])
                    await write(call, links[0], 0, 0, 300)
            before = await told(club)
        async with serving(memory) as club.call:
            assert await told(club) == before
            copy = await Organiser(club.call).restore(await club.call(f"{club.path}/backup"))
            assert await told(copy) == before

    asyncio.run(scenario())
