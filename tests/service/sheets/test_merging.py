"""Two phones on one sheet, each of them offline until it is synced."""

import asyncio
import json
from functools import wraps
from pathlib import Path

import pytest

from benchmarks.evenings import SHEET, Home, Phone
from doublenine.service.sheets import page as pages
from doublenine.service.sheets.importing import actions_of
from doublenine.service.sheets.store import SheetStore
from doublenine.sheet import Entry, Sheet

RELEASE = json.loads((Path(__file__).parent / "release" / "sheets.json").read_text("utf-8"))
TWO = ("Kari", "Ola")


def run(test):
    return wraps(test)(lambda **given: asyncio.run(test(**given)))


async def table(*names, game="block", **options):
    a, b, server = Phone("a"), Phone("b"), Home()

    async def meet():
        for phone in (a, b, a):
            await phone.sync(server)
        assert all(a.state[key] == b.state[key] for key in ("totals", "questions"))

    await a.start(names or TWO, game, **options)
    await meet()
    return a, b, meet


def hands(*left):
    return dict(zip(("Kari", "Ola", "Per"), map(str, left), strict=False))


def choices(phone):
    (question,) = phone.state["questions"]
    return {choice["label"]: choice["actions"] for choice in question["choices"]}


@run
async def test_rounds_written_offline_count_at_once_and_are_marked_until_they_are_sent():
    a, b, meet = await table()
    await b.write(hands=hands(0, 10))
    await b.write(hands=hands(7, 0))
    assert (b.state["totals"], [r["unsent"] for r in b.state["rounds"]]) == ([10, 7], [True] * 2)
    await meet()
    assert (a.state["totals"], b.state["unsent"]) == ([10, 7], 0)


@run
async def test_each_phone_writes_its_own_hand_and_moves_on():
    a, b, meet = await table()
    await b.write(hands={"Ola": "25"}, part=True)
    await a.write(hands={"Kari": "0"}, part=True)
    await a.write(hands={"Kari": "18"}, part=True)
    await meet()
    assert (b.state["totals"], b.state["current"]["entry"]["hands"]) == ([25, 0], ["18", ""])
    await b.write(hands={"Ola": "0"}, part=True)
    await meet()
    assert (a.state["totals"], a.state["questions"]) == ([25, 18], [])


@run
async def test_one_number_and_the_hands_that_give_it_are_one_round():
    a, b, meet = await table(*TWO, "Per")
    await a.write(winner="Kari", number=36)
    await b.write(hands=hands(0, 14, "9-8+5"))
    await meet()
    assert (a.state["totals"], a.state["questions"]) == ([36, 0, 0], [])


@pytest.mark.parametrize(("choice", "totals"), [(0, [30, 0]), (1, [0, 8]), (2, [30, 8])])
@run
async def test_a_round_written_twice_differently_counts_once_until_both_answer_alike(
    choice, totals
):
    a, b, meet = await table()
    await a.write(hands=hands(0, 30))
    await b.write(hands=hands(8, 0))
    await meet()
    assert a.state["totals"] == [30, 0]
    assert list(choices(b))[:2] == ["Keep “Kari 0, Ola 30”", "Use “Kari 8, Ola 0”"]
    for phone in (a, b):
        await phone.do(*list(choices(phone).values())[choice])
    await meet()
    assert (a.state["totals"], a.state["questions"]) == (totals, [])


@run
async def test_two_corrections_of_one_round_can_never_become_two_rounds():
    a, b, meet = await table()
    await a.write(hands=hands(0, 30))
    await meet()
    await a.write(a.state["rounds"][0], hands=hands(0, 31))
    await b.write(b.state["rounds"][0], hands=hands(0, 32))
    await meet()
    assert len(choices(a)) == 2
    await a.do(*choices(a)["Use “Kari 0, Ola 32”"])
    assert (a.state["totals"], a.state["questions"]) == ([32, 0], [])


@run
async def test_a_correction_of_a_round_that_was_deleted_meanwhile_is_asked_about():
    a, b, meet = await table()
    await a.write(hands=hands(0, 30))
    await meet()
    await a.delete(a.state["rounds"][0])
    await b.write(b.state["rounds"][0], hands=hands(0, 32))
    await meet()
    assert a.state["totals"] == [0, 0]
    assert (await a.do(*choices(a)["Count it there"]))["totals"] == [32, 0]


@run
async def test_a_score_that_arrives_after_the_next_match_began_leaves_the_winner_alone():
    a, b, meet = await table(game="fives", target=50)
    await a.write(winner="Ola", number=45)
    await meet()
    await b.do(b.mark("score", player="Ola", points=10))
    await a.write(winner="Kari", number=50)
    await a.start(TWO, "fives")
    await meet()
    assert (await b.do(match="0"))["winners"] == [0]
    moved = await b.do(*choices(b)["Move to the latest match"])
    assert (moved["match"], moved["totals"], moved["questions"]) == (1, [0, 10], [])


@run
async def test_a_round_after_the_end_of_the_match_does_not_vanish():
    a, b, meet = await table()
    for phone in (a, b):
        await phone.write(hands=hands(0, 60))
    await meet()
    await a.write(a.state["rounds"][0], hands=hands(0, 100))
    await b.write(hands=hands(9, 0))
    await meet()
    assert [question["kind"] for question in a.state["questions"]][-1] == "surplus"


@run
async def test_two_phones_that_play_again_start_one_match():
    a, b, meet = await table()
    for phone in (a, b):
        await phone.start(TWO)
        await phone.write(hands=hands(0, 5))
    await meet()
    assert (a.state["matches"], a.state["totals"], a.state["questions"]) == (2, [5, 0], [])


@run
async def test_doubts_and_open_facts_stand_as_questions_while_play_goes_on():
    a, _, _ = await table(*TWO, "Per", target=1000)
    await a.write(hands=hands(0, 0, 200))
    await a.write(hands=hands(3, 0, 4))
    assert a.state["totals"] == [0, 7, 0]
    await a.do(*choices(a)["Take it anyway"])
    assert (await a.do(*choices(a)["Kari"]))["totals"] == [200, 7, 0]
    await a.write(hands=hands(0, "x", 4))
    assert "not a number of pips" in a.state["questions"][0]["message"]
    assert (await a.do(*choices(a)["Leave it out"]))["current"]["number"] == 3


@run
async def test_a_latecomer_added_on_both_phones_comes_once_and_may_miss_a_round_unseen():
    a, b, meet = await table(game="mexican-train")
    await a.write(hands=hands(0, 30))
    await meet()
    per = {"player": "Per", "status": "plays", "newcomer": {"id": "Per", "name": "Per"}}
    await a.do(a.mark("attend", start=a.state["starting_score"], **per))
    await b.write(hands=hands(4, 0))
    await b.do(b.mark("attend", start=30, **per))
    await meet()
    assert (a.state["totals"], a.state["rounds"][1]["absent"]) == ([4, 30, 34], [2])
    await a.do(a.mark("attend", player="Kari", status="gone"))
    await a.write(hands={"Ola": "0", "Per": "5"})
    over = await a.do({"type": "amend", "match": "0", "rounds": 3})
    assert (over["gone"], over["winners"]) == ([0], [1])


@run
async def test_a_match_is_not_decided_while_a_round_waits_for_a_hand():
    a, _, _ = await table(game="mexican-train", rounds=2)
    await a.write(hands={"Kari": "5"}, part=True)
    await a.write(hands=hands(0, 9))
    assert (a.state["winners"], a.state["outlook"][:7]) == ([], "Round 1")
    assert (await a.write(a.state["rounds"][0], hands=hands(15, 0)))["winners"] == [1]


@run
async def test_a_long_sheet_begun_alone_is_shared_later_and_a_write_settles_one_round(monkeypatch):
    a, b, server = Phone("a"), Phone("b"), Home()
    await a.start(TWO, target=10_000)
    for _ in range(150):
        await a.write(hands=hands(0, 2))
    await a.sync(server)
    assert (await b.sync(server))["totals"] == [300, 0]
    calls, settle = [], pages.settle
    monkeypatch.setattr(pages, "settle", lambda *given: calls.append(1) or settle(*given))
    await b.write(hands=hands(0, 2))
    assert (len(calls), len(b.state["rounds"]), b.state["earlier"]) == (1, 30, 121)


@run
async def test_a_library_sheet_is_stored_whole():
    sheet = Sheet.new(TWO, "fives").score(0, 5).add(Entry.left(0, "9-8")).arrive("Per", 3)
    sheet = sheet.sit_out(0).add(Entry(winner=2, number=13, exact=True)).leave(1)
    sheet = sheet.adjust(0, -4, "misdeal").add(Entry.left(3, None, 0))
    book = await Home().services.part(SheetStore).create(actions_of(sheet))
    assert book.latest.sheet.summary() == sheet.summary()
    assert book.latest.sheet.gone == (1,)


def holds(old, new):
    """Whether all that was said then is said now."""
    if isinstance(old, dict):
        return all(holds(old[key], new[key]) for key in old.keys() - {"version", "started"})
    if isinstance(old, list):
        return len(old) == len(new) and all(map(holds, old, new))
    return old == new


@pytest.mark.parametrize("name", RELEASE)
@run
async def test_what_the_first_release_stored_opens_whole_and_goes_on_on_a_device(name):
    server, phone = Home(), Phone("a")
    await server.journal.create("sheet", RELEASE[name]["events"], SHEET)
    await phone.sync(server)
    for match, was in enumerate(RELEASE[name]["states"]):
        for home in (server, phone):
            _, now = await home.call(f"/{SHEET}?match={match}")
            assert holds(was | {"id": SHEET}, now)
            assert now["questions"] == []
    again = {"type": "delete", "id": RELEASE[name]["events"][1]["id"], "match": 0, "round": 0}
    assert (await server.post("commands", again))["state"]["version"] == now["version"]


@run
async def test_old_sheets_keep_their_history_and_two_people_can_be_merged():
    server = Home()
    for sheet in RELEASE.values():
        await server.journal.create("sheet", sheet["events"], sheet["id"])
    asked = {"sheets": [sheet["id"] for sheet in RELEASE.values()]}
    _, history = await server.call("/history", asked)
    assert (history["players"][0]["names"], history["players"][0]["wins"]) == (["Lazaro"], 2)
    people = {person["name"]: person for person in history["people"]}
    _, merged = await server.call(
        "/history", asked | {"same": {people["Ana"]["id"]: people["Per"]}}
    )
    assert [c["played"] for c in merged["players"] if c["names"] in (["Per"], ["Ana"])] == [2]


@run
async def test_renaming_after_the_end_changes_the_next_match_and_not_the_history():
    server = Home()
    _, state = await server.call(
        "", {"players": ["Ana y Luis", "Eva y Rey"], "rules": {"game": "cuban"}}
    )
    for number, command in enumerate(
        [
            {"type": "write", "round": 0, "entry": {"winner": 0, "number": 150}},
            {"type": "amend", "players": ["Ana y Eva", "Luis y Rey"]},
            {"type": "rematch"},
        ]
    ):
        await server.call(f"/{state['id']}/commands", {"id": str(number), "match": 0, **command})
    _, history = await server.call("/history", {"sheets": [state["id"]]})
    assert history["pairs"][0]["names"] == ["Ana", "Luis"]
    assert [match["sides"][0] for match in history["matches"]] == ["Ana y Eva", "Ana & Luis"]
