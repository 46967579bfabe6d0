"""The analysis board's routes, with no transport."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from doublenine import Position, Round, Rules
from doublenine.service.limits import Limits
from doublenine.service.present.table import end_id
from doublenine.service.study.draft import verdict_on
from doublenine.service.study.protocol import PositionDraft
from tests.device.stores import Browser
from tests.generators import GAME_NAMES, positions
from tests.service.direct import serving

HAND = ["9-4", "8-2", "7-7", "5-1", "5-0", "4-4", "3-2", "2-1", "1-0"]
RECORD = b"""[[round]]
hands = ["9-9 9-4 8-1 6-5 3-3 2-0 1-1", "? ? ? ? ? ? ?"]
moves = "9-9 9-1"
"""


def asking(steps):
    @asynccontextmanager
    async def journals():
        yield Browser().tab(Limits())

    async def run():
        async with serving(journals) as call:
            await steps(call)

    asyncio.run(run())


def draft(game="cuban", players=4, **given):
    return verdict_on(PositionDraft(rules={"game": game}, players=players, **given), "en")


def test_a_line_takes_one_tap_a_tile_and_the_counts_are_worked_out():
    found = draft(hand=HAND, taps=[*"3669"], lacks=[[], [6]])
    rules = Rules.preset("cuban")
    wanted = Position.from_line(rules, HAND, "3-6 6-6 6-9", [10, 9, 9], {1: [6]})
    position = Position.parse(found.position)
    assert (position.ends, position.counts) == (wanted.ends, wanted.counts)
    assert (position.hands, position.lacks) == (wanted.hands, wanted.lacks)


def test_a_tap_that_makes_no_sense_is_left_out_and_the_rest_stand():
    found = draft(hand=HAND, taps=["3", "6", "3", "9", "4", "junk", "99", "²", "8"])
    assert found.taps == [*"3698"]
    assert [tile.tile for tile in found.table.tiles] == ["6-3", "9-6", "9-8"]
    assert draft(hand=HAND, taps=[*"94"]).refused.message.startswith("9-4 is in the hand")
    assert draft(hand=HAND, taps=[*"94"]).taps == []


def test_counts_that_cannot_be_are_said():
    found = draft(hand=HAND, taps=[*"3669"], counts=[None, 10, 10, 10])
    assert (found.position, found.problem.code) == (None, "position.counts")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_any_table_can_be_tapped_in(game):
    rules = Rules.preset(game)
    stood = [r for r in positions(Round.deal(rules, 2), 2) if r.turn == 0 and not r.is_over]
    round_ = stood[len(stood) * 2 // 3]
    taps = []
    for laid in round_.table.tiles[len(Round(round_.dealt).table.tiles) :]:
        both = [laid.tile.other(laid.shows)] * (game == "matador" or laid.end is None)
        taps += [*([end_id(laid.end)] if laid.end else []), *map(str, [*both, laid.shows])]
    hand, marked = [str(tile) for tile in round_.hands[0]], sorted(round_.table.marked)
    found = draft(game, rules.players, hand=hand, taps=taps, counts=round_.counts, marked=marked)
    assert (found.refused, found.problem) == (None, None)
    position = Position.parse(found.position)
    assert (position.ends, position.table.marked) == (round_.ends, round_.table.marked)


def test_a_record_with_unseen_tiles_opens_and_play_goes_on_through_the_hidden_hand():
    async def steps(call):
        start = await call("/study/record", RECORD)
        hint = await call("/study/hint", start)
        assert {move["move"] for move in hint["moves"]} == {"9-4", "1-8", "1-1"}
        after = await call("/study/board", start | {"move": "9-4"})
        assert (after["turn"], after["hand"][0]) == (1, "8-1")
        assert {"pass", "4-4"} <= {move["move"] for move in after["legal"]}
        hidden = {"position": after["position"]}
        assert (
            json.loads((await call.send("/study/hint", hidden))[1])["code"] == "study.hidden_turn"
        )
        passed = await call("/study/board", hidden | {"move": "pass"})
        assert passed["seats"][1]["lacks"] == [1, 4]
        plies = (await call("/study/continuation", start | {"move": "9-4"}))["plies"]
        assert [ply["text"].split(":")[0] for ply in plies[:2]] == ["You", "Opponent"]
        assert plies[0]["position"] == after["position"]

    asking(steps)


def test_a_position_with_every_hand_is_studied_as_its_mover_knows_it():
    async def steps(call):
        whole = Position.of(Round.deal(Rules.preset("draw"), 1))
        shown = await call("/study/board", {"position": str(whole)})
        assert shown["position"] == str(Position.of(whole.view()))

    asking(steps)


@pytest.mark.parametrize(
    "body",
    [
        {"position": "chess; hands ?7, ?7"},
        {"position": "hands ?7, ?7"},
        {"position": "x" * 30_000},
        {"position": "table 9-9 9-1; hands 9-4 8-1 6-5 3-3 2-0 1-1, ?6", "move": "6-5"},
    ],
)
def test_what_cannot_be_is_refused(body):
    async def steps(call):
        for path in ("board", "continuation"):
            assert 400 <= (await call.send(f"/study/{path}", body))[0] < 500

    asking(steps)


def test_the_days_puzzle_is_in_the_library_and_changes_with_the_day():
    async def steps(call):
        today, tomorrow = [await call(f"/puzzles?day=2027-03-0{day}") for day in (1, 2)]
        assert today["daily"] != tomorrow["daily"]
        assert today["daily"] in {puzzle["id"] for puzzle in tomorrow["puzzles"]}
        assert (await call.send("/puzzles?day=soon"))[0] == 422

    asking(steps)
