"""Records with `?` for the tiles that the asker has not seen."""

import json

import pytest

from doublenine import Round, records
from doublenine.records.fields import lines
from tests.generators import GAME_NAMES, positions, random_rules
from tests.records.forms import CLEAN, MATCH, MOVES, OLA, changed

HIDDEN = changed(OLA, "? ? ? ? ? ? ?")


def as_seen(round_):
    """The record that the seat on turn could have written."""
    seat, deal = round_.turn, round_.dealt
    hands = [
        " ".join(str(tile) if holder == seat else "?" for tile in hand)
        for holder, hand in enumerate(deal.hands)
    ]
    draws = [event.drawn or "?" for event in round_.view(seat).history if event.move.kind == "draw"]
    return f"""game = "{round_.rules.game}"
[rules]
{lines(round_.rules.options)}
[[round]]
leader = {deal.leader}
hands = {json.dumps(hands)}
boneyard = "{" ".join(map(str, draws))}"
moves = "{" ".join(map(str, round_.moves))}"
"""


@pytest.mark.parametrize("game", GAME_NAMES)
def test_what_a_seat_has_seen_gives_exactly_its_view(game):
    for seed in range(4):
        *open_, _ = positions(Round.deal(random_rules(seed, game, set=9), seed), seed)
        for round_ in (open_[0], open_[len(open_) // 3], open_[-1]):
            view, _ = records.loads_view(as_seen(round_))
            true = round_.view(round_.turn)
            assert (view, view.legal_moves(), view.table) == (true, true.legal_moves(), true.table)


@pytest.mark.parametrize("text", [CLEAN, HIDDEN, changed(OLA, "9-1 ? 7-7 ? ? 7-4 ?")])
def test_tiles_that_were_played_may_be_named_or_not(text):
    assert records.loads_view(text) == (MATCH.round.view(0), MATCH.players)


def test_a_pass_between_two_of_the_askers_tiles_may_be_left_out():
    view, _ = records.loads_view(changed(MOVES, "9-9 9-4 4-2", HIDDEN))
    assert [str(event.move) for event in view.history] == ["9-9", "pass", "9-4", "4-2"]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("9-9", "it is Bjørn Æ's turn, and that hand has unseen tiles"),
        ("9-9 pass 9-4 9-1", "round 1, move 4: Bjørn Æ is to play, and does not hold 9-1"),
        ("9-9 7-7", "round 1, move 2: 7-7 does not fit"),
        ("8-8 8-2", "round 1: no tiles in place of the ? agree"),
    ],
)
def test_moves_that_no_hidden_hand_could_make_are_refused(moves, reason):
    with pytest.raises(records.RecordError) as caught:
        records.loads_view(changed(MOVES, moves, HIDDEN))
    assert reason in str(caught.value)


def test_the_leader_is_found_from_whose_turn_it_is_now():
    text = '[rules]\nhand_size = 2\n[[round]]\nhands = ["9-1 3-2", "? ?", "? ?"]\nmoves = "{}"'
    assert records.loads_view(text.format("9-9 9-3"))[0].leader == 1
    assert records.loads_view(text.format("9-9"))[0].leader == 2
