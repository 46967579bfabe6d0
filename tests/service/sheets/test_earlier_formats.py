"""Logs of format 1, and changes of format 2, which name their rounds and not what they had seen."""

import json

import pytest

from benchmarks.evenings.homes import SHEET, Home, Phone
from tests.service.sheets.test_merging import run, tick
from tests.sheet.writing import left, won
from tests.stored import FIRST

RELEASE = json.loads((FIRST / "sheets.json").read_text("utf-8"))
NO_LONGER_SENT = {"version", "started", "key", "entry", "in_play", "double_blank"}


def holds(old, new):
    """Whether all that was said then is said now."""
    if isinstance(old, dict):
        return all(holds(old[key], new[key]) for key in old.keys() - NO_LONGER_SENT)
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


@run
async def test_old_sheets_keep_their_history_and_two_people_can_be_merged():
    server = Home()
    for sheet in RELEASE.values():
        await server.journal.create("sheet", sheet["events"], sheet["id"])
    asked = {"sheets": [sheet["id"] for sheet in RELEASE.values()]}
    _, history = await server.call("/history", asked)
    assert (history["players"][0]["names"], history["players"][0]["wins"]) == (["Lazaro"], 2)
    people = {person["name"]: person for person in history["people"]}
    same = {"same": {people["Ana"]["id"]: people["Per"]}}
    _, merged = await server.call("/history", asked | same)
    assert [c["played"] for c in merged["players"] if c["names"] in (["Per"], ["Ana"])] == [2]


def start(match="0", order=(0, 1), game="block", **options):
    players = [{"id": str(at), "name": "AB"[at]} for at in order]
    rules = {"game": game, "options": options}
    return {"type": "start", "match": match, "players": players, "rules": rules, "at": 0}


async def second_format(*written):
    """A phone with these changes, each by a device and written five minutes after the last."""
    phone = Phone("c")
    changes = [
        {"id": str(at), "by": by, "clock": at * 300_000, "action": {"match": "0"} | action}
        for at, (by, action) in enumerate(written)
    ]
    events = [{"type": "change", "format": 2, "change": change} for change in changes]
    await phone.journal.create("sheet", events, SHEET)
    await phone.do()
    return phone


@run
async def test_a_round_of_a_phone_that_took_over_goes_by_its_time():
    rounds = [("b", won(0, 20, round="0")), ("b", won(1, 30, round="1"))]
    phone = await second_format(("a", start(target=60)), *rounds, ("a", won(0, 45, round="0")))
    assert await tick(phone, 1, 1, 1) == [65, 30]
    assert len({round_["id"] for round_ in phone.state["rounds"]}) == 3


@run
async def test_scores_that_were_counted_twice_are_asked_about():
    taps = [
        {"type": "score", "round": "0", "player": p, "points": n} for p, n in (("0", 10), ("1", 15))
    ]
    both = [(by, line) for by in "ab" for line in (*taps, left(0, 12, round="0", reopens=False))]
    phone = await second_format(("a", start(game="fives")), *both)
    assert (phone.state["totals"], len(phone.state["questions"])) == ([20, 15], 1)


@run
async def test_a_match_that_was_begun_twice_is_one():
    closes = {"closes": {"match": "0", "seen": {}}}
    starts = [("a", start("1.x") | closes), ("b", start("1.y", (1, 0)) | closes)]
    ends = [(by, won(0, 100, match=match, round="0")) for by, match in (("a", "1.x"), ("b", "1.y"))]
    phone = await second_format(("a", start()), *starts, *ends)
    assert (phone.state["matches"], phone.state["totals"], phone.state["winners"]) == (
        2,
        [100, 0],
        [0],
    )


@run
async def test_a_match_that_was_ended_by_a_cap_gets_back_its_penalty_and_can_go_on():
    rounds = [won(0, 20, round="0"), won(1, 15, round="1")]
    penalty = {"type": "adjust", "round": "2", "player": "0", "points": -10}
    actions = [start(), *rounds, penalty, {"type": "amend", "rounds": 2}]
    phone = await second_format(*(("a", action) for action in actions))
    assert (phone.state["totals"], phone.state["winners"]) == ([10, 15], [1])
    await phone.do(phone.mark("move", drop=phone.state["ends"]))
    await phone.write(winner="0", number=7)
    assert (phone.state["totals"], phone.state["current"]["number"]) == ([17, 15], 4)
