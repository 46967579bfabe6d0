import pytest

from doublenine import IllegalMove, InvalidDeal, Match, Round, Rules
from doublenine.rules.standing import match_winners
from tests.generators import random_match
from tests.rules.tables import table


def match_of(round_):
    return Match(round_.rules, tuple("ABCD"[: round_.rules.players]), (round_,), seed=1)


def test_the_match_goes_on_until_someone_has_the_target():
    match = random_match(Rules.preset(), seed=3)
    assert max(match.totals) >= 100 > max(match.rounds[-2].totals)
    with pytest.raises(IllegalMove, match="the match is over"):
        match.next_round()


def test_a_set_number_of_rounds_is_played_whatever_the_score():
    match = random_match(Rules.preset(players=8, rounds=6), seed=3)
    assert (len(match.rounds), max(match.rounds[-2].totals) > 100) == (6, True)


def test_seats_that_finish_level_share_the_win():
    assert match_winners(Rules.preset(players=3, rounds=2), (30, 12, 30), finished=2) == (0, 2)


def test_the_next_round_waits_for_this_one():
    with pytest.raises(IllegalMove, match="not over yet"):
        Match.new(Rules.preset(), ["Kari", "Ola"], seed=1).next_round()


def test_a_seed_repeats_a_match_and_no_seed_does_not():
    rules, names = Rules.preset(), ["Kari", "Ola"]
    assert Match.new(rules, names, seed=1).round == Round.deal(rules, "1/0")
    assert Match.new(rules, names).round != Match.new(rules, names).round


def test_a_match_needs_a_name_for_each_seat():
    with pytest.raises(InvalidDeal, match="for 2 players, not 3"):
        Match.new(Rules.preset(), ["Kari", "Ola", "Per"])


OUT_BY_SEAT_2 = (["9-9 0-0", "9-1 3-3", "9-4 1-2"], "9-9 9-1 9-4 pass pass 1-2")


@pytest.mark.parametrize(("later_leads", "leader"), [("winner", 2), ("rotate", 1)])
def test_the_winner_or_the_next_seat_leads_any_tile(later_leads, leader):
    second = match_of(table("block", *OUT_BY_SEAT_2, later_leads=later_leads)).next_round().round
    assert (second.turn, len(second.legal_moves()), second.totals) == (leader, 2, (0, 0, 6))


def test_after_a_tie_the_seat_after_the_last_leader_leads():
    tied = table("block", ["4-1 3-0", "9-9 7-1", "5-3 0-0"], "9-9", later_leads="winner")
    assert (tied.result.pips, tied.result.winners) == ((8, 8, 8), ())
    assert match_of(tied).next_round().round.turn == 2


def test_after_a_block_the_lighter_hand_of_the_winning_side_leads():
    blocked = table("latin", ["6-6 5-5", "5-4 4-4", "1-0 0-0", "3-3 2-2"], "6-6")
    assert match_of(blocked).next_round().round.turn == 2


@pytest.mark.parametrize(
    ("hands", "given", "why"),
    [
        (["9-9 9-4", "4-9 1-1"], {}, "9-4 is dealt twice"),
        (["9-9 9-4", "2-2 1-1"], {"boneyard": "1-1"}, "1-1 is dealt twice"),
        (["9-9 9-4", "1-1"], {}, "hand 2 has 1 tile, but these rules deal 2"),
        (["9-9 9-4"], {}, "2 players need 2 hands, not 1"),
        (["9-9 9-4", "12-1 1-1"], {}, "12-1 is not in the set"),
        (["9-9 9-4", "2-2 1-1"], {"leader": 1}, "seat 1 cannot lead"),
        (["9-9 9-4", "2-2 1-1"], {"leader": 2}, "there is no seat"),
        (["9-9 9-4", "2-2 1-1"], {"totals": [1]}, "need 2 totals"),
        (["9-9 9-4", "2-2 1-1"], {"number": -1}, "has no round"),
    ],
)
def test_hands_that_cannot_be_dealt_are_refused(hands, given, why):
    with pytest.raises(InvalidDeal, match=why):
        Round.from_hands(Rules.preset(hand_size=2), hands, **given)


def test_a_number_of_players_is_told_from_their_names():
    with pytest.raises(InvalidDeal, match="names, not their number"):
        Match.new(Rules.preset(), 2)
