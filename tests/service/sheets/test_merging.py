"""Two phones on one sheet, each of them offline until it is synced."""

import asyncio
from functools import wraps

import pytest

from benchmarks.evenings.homes import SHEET, Home, Phone
from doublenine.service import loops
from doublenine.service.sheets import page as pages
from doublenine.service.sheets.store import SheetStore
from tests.sheet.writing import changes, won

TWO = ("Kari", "Ola")


def run(test):
    return wraps(test)(lambda **given: asyncio.run(test(**given)))


async def table(*names, game="block", **options):
    a, server = Phone("a"), Home()
    b = Phone("b", a.time)

    async def meet():
        for phone in (a, b, a):
            await phone.sync(server)
        assert all(a.state[key] == b.state[key] for key in ("totals", "questions"))

    await a.start(names or TWO, game, **options)
    await meet()
    return a, b, meet


def hands(*left):
    return dict(zip(("Kari", "Ola", "Per"), map(str, left), strict=False))


def later(phone, minutes=10):
    phone.time[0] += minutes * 60_000


def asked(phone):
    (question,) = phone.state["questions"]
    return [(line["text"], line["ticked"]) for line in question["lines"]]


async def tick(phone, *ticks):
    """Answers the one question, and sees that the totals come out as its preview said."""
    (question,) = phone.state["questions"]
    answer = {"match": question["match"], "keep": [], "drop": []}
    for line, ticked in zip(question["lines"], ticks, strict=True):
        answer["keep" if ticked else "drop"] += line["marks"]
    preview = await phone.post("preview", answer)
    state = await phone.do({"type": "move", **answer})
    assert (preview["matches"][-1]["totals"], state["questions"]) == (state["totals"], [])
    return state["totals"]


def choices(phone):
    (question,) = phone.state["questions"]
    return {choice["label"]: choice["actions"] for choice in question["choices"]}


async def finished(phone):
    _, history = await phone.call("/history", {"sheets": [SHEET]})
    return [match["totals"] for match in history["matches"] if match["winners"]]


@run
async def test_a_round_that_one_phone_missed_does_not_make_the_next_count_twice():
    a, b, meet = await table(*TWO, "Per")
    await b.write(hands=hands(0, 6, 6))
    later(a)
    for phone in (b, a):
        await phone.write(hands=hands(17, 18, 0))
    await meet()
    assert (a.state["totals"], a.state["questions"]) == ([12, 0, 35], [])


@run
async def test_accounts_that_fill_each_others_gaps_in_one_way_are_merged():
    a, b, meet = await table()
    for writers, pips in (([a], 1), ([a, b], 2), ([b], 4)):
        later(a)
        for phone in writers:
            await phone.write(hands=hands(0, pips))
    await meet()
    assert [round_["points"][0] for round_ in a.state["rounds"]] == [1, 2, 4]
    await a.write(a.state["rounds"][1], hands=hands(0, 12))
    assert (a.state["totals"], a.state["questions"]) == ([17, 0], [])


@run
async def test_a_phone_that_takes_over_writes_after_the_other_and_nothing_is_decided_unasked():
    a, b, meet = await table(target=60)
    for phone, left in ((b, (0, 20)), (b, (30, 0)), (a, (0, 45))):
        later(a)
        await phone.write(hands=hands(*left))
    await meet()
    assert [ticked for _, ticked in asked(a)] == [True] * 3
    assert (a.state["winners"], await finished(a)) == ([], [])
    assert await tick(a, 1, 1, 1) == [65, 30]
    assert (a.state["winners"], await finished(a)) == ([0], [[65, 30]])
    await a.write(a.state["rounds"][1], hands=hands(31, 0))
    assert (a.state["totals"], a.state["questions"]) == ([65, 31], [])


@pytest.mark.parametrize("minutes", [0, 1])
@run
async def test_scores_tapped_on_both_phones_count_once(minutes):
    a, b, meet = await table(game="fives")
    for phone in (a, b):
        await phone.do(phone.mark("score", player="Kari", points=10))
        await phone.do(phone.mark("score", player="Ola", points=15))
        await phone.write(hands=hands(0, 12))
        later(a, minutes)
    await meet()
    assert (a.state["totals"], len(a.state["questions"])) == ([20, 15], minutes)
    if minutes:
        assert await tick(b, *(ticked for _, ticked in asked(b))) == [20, 15]


@run
async def test_the_same_hands_are_asked_about_when_far_apart_unless_whole_accounts_agree():
    a, b, meet = await table()
    for phone in (a, b):
        later(a)
        await phone.write(hands=hands(0, 9))
    await meet()
    assert asked(a) == [("Pips left: Kari 0, Ola 9", True), ("Pips left: Kari 0, Ola 9", False)]
    assert await tick(a, 1, 1) == [18, 0]
    await meet()
    for phone in (a, b):
        later(a)
        await phone.write(hands=hands(0, 1))
        await phone.write(hands=hands(2, 0))
    await meet()
    assert (a.state["totals"], a.state["questions"]) == ([19, 2], [])


@run
async def test_each_phone_writes_its_own_hand_and_moves_on():
    a, b, meet = await table()
    await b.write(hands={"Ola": "25"}, part=True)
    await a.write(hands={"Kari": "0"}, part=True)
    later(a)
    await a.write(hands={"Kari": "18"}, part=True)
    await meet()
    assert (b.state["totals"], b.state["current"]["pips"]) == ([25, 0], [18, None])
    assert a.state["current"]["number"] == 3
    await b.write(b.state["current"], hands=hands(18, 0))
    await meet()
    assert (a.state["totals"], a.state["questions"]) == ([25, 18], [])


@run
async def test_one_number_and_the_hands_that_give_it_are_one_round():
    a, b, meet = await table(*TWO, "Per")
    await a.write(winner="Kari", number=36)
    await b.write(hands=hands(0, 14, "9-8+5"))
    await meet()
    assert (a.state["totals"], a.state["questions"]) == ([36, 0, 0], [])


@pytest.mark.parametrize(
    ("ticks", "totals"), [((1, 0), [30, 0]), ((0, 1), [0, 8]), ((1, 1), [30, 8])]
)
@run
async def test_a_round_written_twice_differently_counts_once_until_it_is_answered(ticks, totals):
    a, b, meet = await table()
    await a.write(hands=hands(0, 30))
    await b.write(hands=hands(8, 0))
    await meet()
    assert (a.state["totals"], [ticked for _, ticked in asked(b)]) == ([30, 0], [True, False])
    for phone in (a, b):
        await tick(phone, *ticks)
    await meet()
    assert (a.state["totals"], a.state["questions"]) == (totals, [])


@run
async def test_two_corrections_of_one_round_count_as_one_and_are_asked_about():
    a, b, meet = await table()
    await a.write(hands=hands(0, 30))
    await meet()
    await a.write(a.state["rounds"][0], hands=hands(0, 31))
    later(a)
    await b.write(b.state["rounds"][0], hands=hands(0, 32))
    await meet()
    assert a.state["totals"] == [31, 0]
    assert await tick(a, 0, 1) == [32, 0]


@pytest.mark.parametrize("happened", [0, 1])
@run
async def test_a_correction_of_a_round_that_was_deleted_meanwhile_is_asked_about(happened):
    a, b, meet = await table()
    await a.write(hands=hands(0, 30))
    await meet()
    await a.do(a.mark("move", drop=a.state["rounds"][0]["marks"]))
    await b.write(b.state["rounds"][0], hands=hands(0, 32))
    await meet()
    assert await tick(a, happened) == [32 * happened, 0]


@run
async def test_deleting_and_restoring_a_round_that_both_wrote_leaves_it_one_round():
    a, b, meet = await table()
    for phone in (a, b):
        await phone.write(hands=hands(0, 30))
    await meet()
    marks = a.state["rounds"][0]["marks"]
    assert (await a.do(a.mark("move", drop=marks)))["totals"] == [0, 0]
    assert (await a.do(a.mark("move", put=marks)))["totals"] == [30, 0]


@run
async def test_what_a_phone_writes_after_missing_the_next_match_goes_there_when_confirmed():
    a, b, meet = await table(game="fives", target=50)
    await a.write(winner="Kari", number=50)
    await a.start(TWO, "fives")
    later(a)
    await b.do(b.mark("score", player="Ola", points=10))
    await meet()
    assert await tick(b, 1, 1, 1) == [0, 10]
    assert await finished(b) == [[50, 0]]


@run
async def test_a_round_after_the_end_of_the_match_does_not_vanish_and_can_be_moved_on():
    a, _, _ = await table()
    await a.write(hands=hands(0, 60))
    await a.write(hands=hands(9, 0))
    await a.write(a.state["rounds"][0], hands=hands(0, 100))
    surplus = a.state["rounds"][1]
    assert (surplus["counted"], a.state["uncounted"][-11:]) == (False, "not counted")
    await a.start(TWO)
    assert (await a.do(a.mark("move", round="0.-", put=surplus["marks"])))["totals"] == [0, 9]


@run
async def test_two_phones_that_list_the_pairs_differently_start_one_match():
    a, b, meet = await table("Us", "Them", game="cuban")
    for phone, order in ((a, ("Us", "Them")), (b, ("Them", "Us"))):
        await phone.start(order, "cuban")
    later(a)
    for phone in (a, b):
        await phone.write(winner="Us", number=100)
    await meet()
    assert (a.state["matches"], a.state["questions"], await finished(a)) == (2, [], [[100, 0]])


@pytest.mark.parametrize(
    ("game", "line", "totals"),
    [
        ("block", {"type": "adjust", "player": "Kari", "points": -10}, [10, 15]),
        ("fives", {"type": "score", "player": "Ola", "points": 10}, [20, 25]),
    ],
)
@run
async def test_all_that_was_written_before_the_end_counts_whenever_it_arrives(game, line, totals):
    a, b, meet = await table(game=game)
    await a.write(winner="Kari", number=20)
    await a.write(winner="Ola", number=15)
    await meet()
    await b.do(b.mark(line["type"]) | line)
    assert (await a.do(a.mark("end")))["winners"] == [0]
    await meet()
    assert (a.state["totals"], a.state["winners"]) == (totals, [1])
    assert (await a.do(a.mark("move", drop=a.state["ends"])))["current"]["number"] == 3


@run
async def test_a_last_round_can_still_be_cut_short():
    a, _, _ = await table(game="fives")
    await a.do(a.mark("end", finish_round=True), a.mark("score", player="Ola", points=5))
    assert (await a.do(a.mark("end")))["winners"] == [1]


@run
async def test_a_score_in_another_round_is_no_repeat_although_the_rounds_agree():
    a, b, meet = await table(game="fives")
    for scorer, pips in ((a, 5), (b, 10)):
        later(a)
        await scorer.do(scorer.mark("score", player="Kari", points=10))
        for phone in (a, b):
            await phone.write(hands=hands(0, pips))
    await meet()
    assert await tick(a, *(ticked for _, ticked in asked(a))) == [35, 0]


@run
async def test_doubts_and_open_facts_stand_as_questions_while_play_goes_on():
    a, _, _ = await table(*TWO, "Per", target=1000)
    await a.write(hands=hands(0, 0, 200))
    await a.write(hands=hands(3, 0, 4))
    assert a.state["totals"] == [0, 7, 0]
    await a.do(*choices(a)["Take it anyway"])
    assert (await a.do(*choices(a)["Kari"]))["totals"] == [200, 7, 0]
    assert "Per has 200 pips" in a.state["rounds"][0]["doubts"][0]
    await a.write(hands=hands(0, "x", 4))
    assert "not a number of pips" in a.state["questions"][0]["message"]
    assert (await a.do(*choices(a)["Leave it out"]))["current"]["number"] == 3


@run
async def test_a_latecomer_added_on_both_phones_comes_once_and_a_leaver_is_not_ranked():
    a, b, meet = await table(game="mexican-train")
    await a.write(hands=hands(0, 30))
    await meet()
    per = {"player": "Per", "status": "plays", "newcomer": {"id": "Per", "name": "Per"}}
    await a.do(a.mark("attend", start=a.state["starting_score"], **per))
    await b.write(hands=hands(4, 0))
    await b.do(b.mark("attend", start=30, **per))
    await meet()
    assert (a.state["totals"], a.state["rounds"][1]["absent"]) == ([4, 30, 34], [2])
    over = await a.do(a.mark("attend", player="Kari", status="gone"), a.mark("end"))
    assert (over["gone"], over["winners"]) == ([0], [1])


@run
async def test_one_who_leaves_in_mid_round_keeps_their_scores():
    a, _, _ = await table(*TWO, "Per", game="fives")
    await a.do(
        a.mark("score", player="Per", points=10), a.mark("attend", player="Per", status="gone")
    )
    await a.write(hands=hands(0, 5))
    assert (a.state["totals"], a.state["gone"], a.state["questions"]) == ([5, 0, 10], [2], [])


@run
async def test_a_start_can_be_corrected_and_sitting_out_added_afterwards():
    a, _, _ = await table()
    per = {"player": "Per", "status": "plays", "newcomer": {"id": "Per", "name": "Per"}}
    await a.do(a.mark("attend", start=300, **per))
    (line,) = a.state["rounds"][0]["lines"]
    await a.do(line["action"] | {"start": 30, "replaces": line["heads"]})
    await a.write(hands={"Kari": "0", "Per": "5"}, part=True)
    await a.do(a.mark("attend", player="Ola", status="sits", round=a.state["rounds"][0]["id"]))
    assert (a.state["totals"], a.state["winners"]) == ([5, 0, 30], [])


@run
async def test_a_match_is_not_decided_while_a_round_waits_for_a_hand():
    a, _, _ = await table(game="mexican-train", rounds=2)
    await a.write(hands={"Kari": "5"}, part=True)
    await a.write(hands=hands(0, 9))
    assert (a.state["winners"], a.state["outlook"][:7]) == ([], "Round 1")
    assert (await a.write(a.state["rounds"][0], hands=hands(15, 0)))["winners"] == [1]


@run
async def test_a_long_sheet_begun_alone_is_shared_later_and_a_write_makes_one_round(monkeypatch):
    a, server = Phone("a"), Home()
    b = Phone("b", a.time)
    await a.start(TWO, target=10_000)
    for _ in range(26):
        await a.do(*[a.mark("write", entry={"hands": hands(0, 2)})] * 20)
    await a.sync(server)
    assert (await b.sync(server))["totals"] == [1040, 0]
    made, round_of = [], pages.round_of
    monkeypatch.setattr(pages, "round_of", lambda *given: made.extend(given[0]) or round_of(*given))
    await b.write(hands=hands(0, 2))
    assert (len(made), len(b.state["rounds"]), b.state["earlier"]) == (1, 30, 491)
    listed = [(await b.call(f"/{SHEET}{query}"))[1]["rounds"] for query in ("?before=21", "")]
    assert [round_["number"] for page in listed for round_ in page] == list(range(1, 522))


@run
async def test_a_correction_far_back_is_scored_in_steps_and_a_reader_sees_no_half(monkeypatch):
    server, players = Home(), [{"id": str(at), "name": name} for at, name in enumerate(TWO)]
    await server.post(
        "changes", changes({"type": "start", "players": players, "rules": {}, "at": 0})
    )
    for _ in range(3):
        await server.post("changes", changes(*[won(0, 0)] * 99, won(1, 1)))
    book = (await server.services.part(SheetStore).get(SHEET)).book
    first, made, round_of = [*book.latest.rounds[0].ending.heads], [], pages.round_of
    monkeypatch.setattr(pages, "round_of", lambda *given: made.append(1) or round_of(*given))
    monkeypatch.setattr(loops, "_TURN_SECONDS", -1)

    async def correct(points):
        await asyncio.sleep(0.002)
        sent = changes(won(0, points, replaces=[first.pop()]))
        first.append(sent["changes"][0]["id"])
        return (await server.post("changes", sent))["state"]["totals"]

    writing, at_once = asyncio.create_task(correct(7)), []
    while not writing.done():
        await asyncio.sleep(0)
        at_once.append(len(made))
        made.clear()
    assert writing.result() == [7, 3]
    assert max(at_once) < 40 < 300 <= sum(at_once)

    for points, steps in enumerate((5, 400, 1400, len(at_once) - 5)):
        length, writing = book.length, asyncio.create_task(correct(points))
        while book.length == length:
            await asyncio.sleep(0)
        for _ in range(steps):
            await asyncio.sleep(0)
        assert list(book.latest.sheet.totals) == [points, 3] == await writing
