import random

import dominoes
import pytest

from doublenine import Move, Round, Rules
from tests.rules.tables import legal, refusal, table

HANDS = ["9-1 2-3", "1-2 8-8", "7-7 9-3", "6-6 5-5"]


def test_in_cuban_the_lead_may_be_handed_to_the_partner_once():
    round_ = table("cuban", HANDS)
    assert legal(round_) == ["3-2", "9-1", "partner"]
    handed = round_.play("partner")
    assert (handed.turn, legal(handed), handed.play("9-3").turn) == (2, ["7-7", "9-3"], 3)
    assert "no lead to hand" in refusal(handed, "partner")


def test_a_forced_lead_and_a_latin_one_stay_with_their_seat():
    assert legal(table("cuban", HANDS, first_lead="highest")) == ["8-8"]
    assert "partner" not in legal(table("latin", HANDS, set=9, first_lead="lot"))


@pytest.mark.parametrize(("capicu", "won"), [(0, 38), (25, 63)])
def test_the_pair_wins_the_other_pairs_pips_and_any_capicu(capicu, won):
    # The ends are 2 and 3 when 2-3 goes out; the opponents hold 16 and 22.
    last = table("cuban", HANDS, "9-1 1-2 9-3 pass 2-3", capicu=capicu)
    assert last.result == ("out", (0, 2), (0, 16, 14, 22), (won, 0, won, 0))


def test_a_tile_that_fits_one_end_is_no_capicu_and_the_double_blank_is_a_chuchazo():
    hands = ["6-6 0-0", "6-0 5-5", "1-1 2-2", "3-3 4-4"]
    last = table("latin", hands, "6-6 6-0 pass pass 0-0", capicu=100, chuchazo=30)
    assert last.result.points == (24 + 30, 0, 54, 0)
    hands[0] = "6-6 0-1"
    last = table("latin", hands, "6-6 6-0 pass pass 0-1", capicu=100, chuchazo=30)
    assert last.result.points == (24, 0, 24, 0)


def test_a_hand_with_too_many_doubles_is_dealt_again():
    def most_doubles(**options):
        rules = Rules.preset("cuban", **options)
        hands = [hand for seed in range(300) for hand in Round.deal(rules, seed).hands]
        return max(sum(tile.is_double for tile in hand) for hand in hands)

    assert most_doubles(redeal_doubles=5) == 4 < most_doubles()


def test_every_turn_and_score_agrees_with_the_package_dominoes():
    rules, rng = Rules.preset("latin", scoring="all", first_lead="lot"), random.Random(1)
    endings = set()
    for seed in range(600):
        ours = Round.deal(rules, seed)
        theirs = dominoes.Game.new(starting_player=ours.turn)
        theirs.hands = [dominoes.Hand(dominoes.Domino(*t) for t in hand) for hand in ours.hands]
        theirs.valid_moves = tuple((tile, True) for tile in theirs.hands[ours.turn])
        while theirs.result is None:
            while str(ours.legal_moves()[0]) == "pass":
                ours = ours.play("pass")
            offered = {as_move(theirs.board, *move): move for move in theirs.valid_moves}
            assert (ours.turn, set(ours.legal_moves())) == (theirs.turn, set(offered))
            move = rng.choice(ours.legal_moves())
            theirs.make_move(*offered[move])
            ours = ours.play(move)
        result = ours.result
        assert result.ending == ("out" if theirs.result.won else "blocked")
        assert result.points[0] - result.points[1] == theirs.result.points
        endings.add((result.ending, bool(result.winners)))
    assert endings == {("out", True), ("blocked", True), ("blocked", False)}


def as_move(board, tile, on_the_left):
    if not len(board):
        return Move(max(tile), min(tile))
    end = board.left_end() if on_the_left else board.right_end()
    return Move(end, tile.first + tile.second - end)
