"""What is worked out about hidden hands, held against the deals that were really played."""

from itertools import chain

import pytest

from doublenine import IllegalMove, Position, Tile, records
from doublenine.engine.inference import known_lacks
from doublenine.rules.hidden.places import Places
from doublenine.rules.tile import mask_of
from tests.generators import GAME_NAMES
from tests.rules.tables import table
from tests.rules.test_properties import rounds


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_place_allows_a_tile_that_it_really_had(game):
    for seen in rounds(game, 10):
        for round_ in (*seen[:3], *seen[3::9], seen[-1]):
            for seat in (None, 0, round_.turn):
                places, deal = Places.of(round_.view(seat)), round_.dealt
                deck = chain(*deal.hands, deal.boneyard)
                assert all(t.bit & mask for t, mask in zip(deck, places.allowed(), strict=True))
                for other, hand in enumerate(round_.hands):
                    assert len(places.hand(other)) == len(hand)
                    assert not places.lacks(other) & mask_of(hand)


def test_a_draw_leaves_only_the_new_tile_free_of_what_the_seat_lacked():
    round_ = table("draw", ["9-9 9-8 1-1", "2-1 3-1 4-1"], "9-9 draw")
    hand = Places.of(round_.view(0)).hand(1)
    assert [bool(mask & Tile(9, 0).bit) for mask in hand] == [False, False, False, True]


def test_a_record_from_a_position_keeps_what_a_seat_lacked_before_it_drew():
    position = "draw hand_size=3; table 9-9; hands 9-8 1-1, ?3; turn 1"
    view, _ = records.loads_view(f'''[[round]]\nposition = "{position}"\nmoves = "draw 9-0"''')
    assert Tile(9, 5) in known_lacks(view)[1]


@pytest.mark.parametrize(
    ("move", "cause"), [("draw", "nobody draws"), ("6-6", "seat 0 cannot play 6-6")]
)
def test_a_hidden_hand_is_refused_what_no_hand_could_do(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        Position.parse("block first_lead=lot; table 6-6; hands ?6, ?7; lacks 1:6").play(move)
