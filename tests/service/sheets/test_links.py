"""Links that cannot do everything: one to follow, and that of a club's table."""

import time

import pytest

from benchmarks.evenings.homes import SHEET, Home
from doublenine.service.sheets import reserved
from doublenine.service.sheets.changes import SheetPlayer
from doublenine.service.sheets.store import SheetStore
from doublenine.sheet import Sheet
from tests.service.sheets.test_earlier_formats import start
from tests.service.sheets.test_merging import run
from tests.sheet.writing import changes, won

PLAYERS = [SheetPlayer(id=str(at), name=name) for at, name in enumerate("ABC")]


@run
async def test_a_link_to_follow_reads_all_writes_nothing_and_keeps_the_other_secret():
    server = Home()
    await server.post("changes", changes(start(), won(0, 100)))
    link = (await server.post("follow", {}))["id"]
    server.restart()
    for route in ("changes", "sync"):
        status, problem = await server.call(f"/{link}/{route}", changes(won(1, 5)))
        assert (status, problem["code"]) == (403, "sheet.follow_only")
    answers = [await server.call(f"/{link}/{r}", {}) for r in ("changes", "sync", "follow")]
    answers.append(await server.call("/history", {"sheets": [link]}))
    assert [status for status, _ in answers] == [200] * 4
    assert SHEET not in str(answers)
    assert (answers[0][1]["state"]["totals"], answers[1][1]["may_write"]) == ([100, 0], False)
    _, history = await server.call("/history", {"sheets": [link, SHEET]})
    assert [match["sheet"] for match in history["matches"]] == [SHEET]


async def a_table():
    server = Home()
    sheets = server.services.part(SheetStore)
    for _ in range(2):
        await reserved.reserve(
            sheets, SHEET, Sheet.new(["A", "B"], target=200), PLAYERS[:2], "Table 1", "c"
        )
    return server, sheets


@run
async def test_time_is_called_by_the_time_of_writing_and_a_latecomer_is_seated_once():
    server, sheets = await a_table()
    offline = changes(won(0, 25), won(1, 60), won(1, 45), won(0, 99))["changes"]
    now = offline[0]["clock"]
    for minutes, change in zip((1, 2, 4, 9), offline, strict=True):
        change["clock"] = now + minutes * 60_000
    for _ in range(2):
        await reserved.join(sheets, SHEET, PLAYERS[2])
        await reserved.call_time(sheets, SHEET, now / 1000 + 180)
    await server.post("sync", {"changes": offline[:1]})
    assert (await reserved.standing(sheets, SHEET)).winners == ()
    await server.post("sync", {"changes": offline})
    assert await reserved.standing(sheets, SHEET) == (True, (25, 105, 0), (1,), (), False, True)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "amend", "rounds": 0},
        {"type": "amend", "players": [{"id": "0", "name": "X"}], "reseats": True},
        {"type": "end"},
        {"type": "move", "drop": "ends"},
        {"type": "attend", "player": "2", "status": "plays", "newcomer": {"id": "2", "name": "X"}},
        start(target=5),
        start("1"),
    ],
)
@run
async def test_a_tables_link_writes_scores_and_nothing_else(action):
    server, sheets = await a_table()
    await reserved.call_time(sheets, SHEET, time.time())
    before = (await server.post("changes", {}))["state"]
    sent = changes(action | ({"drop": before["ends"]} if "drop" in action else {}))
    assert (await server.call(f"/{SHEET}/changes", sent))[1]["code"] == "sheet.scores_only"
    await server.post("sync", sent)
    assert (await server.post("changes", {}))["state"] == before
