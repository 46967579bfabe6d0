import json
from pathlib import Path

import pytest

from doublenine import Round, Rules
from doublenine.analysis.coach.reasons import Reasons
from doublenine.analysis.coach.reasons.prospects import Knowledge
from doublenine.analysis.hints import hint
from doublenine.analysis.tracker import track
from doublenine.messages import LANGUAGES
from doublenine.rules.move import Move
from tests.generators import GAME_NAMES, played, positions, random_rules, twin

NAMES = ["Kari", "Ola", "Per", "Liv", *"EFGHIJK"]


def position(game, hands, moves="", **options):
    rules = Rules.preset(game, players=len(hands), hand_size=len(hands[0].split()), **options)
    return played(Round.from_hands(rules, hands), moves)


def said(round_, move, rival, favouring=True):
    reasons = Reasons(round_.view(round_.turn), NAMES)
    move, rival = Move.parse(move), Move.parse(rival)
    found = reasons.favouring(move, [rival]) if favouring else reasons.against(move, rival)
    return [str(reason) for reason in found]


def test_a_reason_names_the_numbers_that_the_opponent_passed_on():
    hands = ["9-9 9-4 9-3 4-3 4-8 1-0", "2-2 5-5 6-5 7-6 2-1 7-0"]
    round_ = position("block", hands, "9-9 pass 9-3 pass 9-4 pass", doubles="line")
    assert "leaves only 3 open, which Ola has passed on" in said(round_, "4-3", "4-8")
    assert said(round_, "4-8", "4-3", favouring=False)[0].startswith("lets Ola answer")


def test_a_pass_is_no_reason_once_the_seat_has_kept_a_tile_that_might_answer_it():
    rules = Rules.preset("draw", hand_size=4, stuck="draw-one")
    round_ = Round.from_hands(rules, ["9-9 9-4 9-1 1-0", "4-2 5-5 6-5 7-6"], "3-2 8-3 0-0")
    passed = played(round_, "9-9 draw pass")
    assert Knowledge(passed.view(0), NAMES).lacks(1) == {9: "pass"}
    round_ = Round.from_hands(rules, ["9-9 9-4 9-1 1-0", "2-2 5-5 6-5 7-6"], "3-2 8-3 8-8")
    drew = played(round_, "9-9 draw pass 9-4 draw pass 9-1 draw pass")
    assert Knowledge(drew.view(0), NAMES).lacks(1).keys() == {1, 4}


def test_a_reason_counts_the_points_in_fives():
    round_ = position("fives", ["5-5 6-2 1-1", "5-0 5-3 2-2"], "5-5")
    assert said(round_, "5-0", "5-3")[0] == "scores 10 points at once"
    assert said(round_, "5-3", "5-0", favouring=False)[0] == "scores nothing now"


def test_a_reason_looks_after_the_partner():
    hands = ["9-4 4-2 6-2", "9-6 1-1 3-3", "5-5 7-7 8-8", "6-6 1-0 3-0"]
    round_ = position("cuban", hands, "9-4 9-6 pass 6-6")
    assert "covers the 4 that Per cannot answer" not in said(round_, "4-2", "6-2")
    hands = ["9-4 4-2 0-2", "9-6 1-1 3-3", "5-5 7-7 8-8", "6-0 1-0 3-0"]
    round_ = position("cuban", hands, "9-4 9-6 pass 6-0")
    assert "covers the 4 that Per cannot answer" in said(round_, "4-2", "0-2")


def test_a_reason_counts_the_tiles_of_a_train():
    round_ = position("mexican-train", ["9-1 1-2 2-3 3-4 9-7", "5-5 6-5 8-5 8-6 0-0"])
    assert said(round_, "9-1@0", "9-7@0")[0] == (
        "keeps the home train going, with a run of 3 tiles to follow"
    )


def test_a_reason_weighs_what_the_opponent_could_shed():
    round_ = position("block", ["9-9 9-8 9-0", "1-0 2-1 3-1"], "9-9 pass", doubles="line")
    # The nine tiles from 8-0 to 8-8 have 12 pips on average.
    heavy = "invites Ola to shed a heavy tile, 12 pips on average"
    assert said(round_, "9-8", "9-0", favouring=False) == [heavy]


def test_going_out_is_the_whole_reason():
    round_ = position("block", ["9-9 9-4", "9-1 2-2"], "9-9 9-1")
    assert str(hint(round_.view(0), NAMES).best.reason) == "goes out"


def test_a_difference_within_the_noise_is_not_called_worse():
    view = position("block", ["9-9 9-8 9-0", "1-0 2-1 3-1"], "9-9 pass", doubles="line").view(0)
    few = [hint(view, NAMES, seed=seed, effort=0.0003).moves[1] for seed in range(20)]
    noisy = [advice for advice in few if 0.25 < advice.loss <= advice.loss_interval]
    assert noisy
    assert {(advice.verdict, advice.sure) for advice in noisy} == {("close", False)}
    assert hint(view, NAMES).moves[1].verdict == "worse"


@pytest.mark.parametrize("game", GAME_NAMES)
def test_any_position_gets_a_ranked_hint_and_a_tracker_in_every_language(game):
    for seed in range(2):
        rules = random_rules(seed, game) if seed else Rules.preset(game)
        stood = list(positions(Round.deal(rules, seed), seed))[:-1]
        for round_ in stood[:: len(stood) // 4 + 1]:
            view = round_.view(round_.turn)
            found = hint(view, NAMES, effort=0.005)
            assert sorted(str(a.move) for a in found.moves) == sorted(map(str, view.legal_moves()))
            losses, costs = [a.loss for a in found.moves], [a.cost for a in found.moves]
            behind = [max(found.best.points - a.points, 0) for a in found.moves]
            assert losses == pytest.approx(behind)
            assert costs == sorted(costs)
            assert costs == losses or found.best.match_chance is not None
            assert all(a.cost > a.cost_interval for a in found.moves if a.verdict == "worse")
            for line in (*found.lines(), *track(view).lines(NAMES)):
                assert all(line.render(language).strip() for language in LANGUAGES)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_deals_that_a_seat_cannot_tell_apart_get_the_same_help(game):
    stood = positions(Round.deal(Rules.preset(game), 4), 4)
    round_ = next(r for r in stood if len(r.legal_moves()) > 1 and len(r.history) > 1)
    views = [each.view(round_.turn) for each in (round_, twin(round_, round_.turn))]
    assert hint(views[0], NAMES, effort=0.01) == hint(views[1], NAMES, effort=0.01)
    assert track(views[0]) == track(views[1])


def test_the_tracker_knows_the_passes_and_the_lead():
    round_ = position("block", ["7-7 7-4 3-2", "2-2 5-5 6-5"], "7-7 pass")
    tracker = track(round_.view(0))
    [ola] = tracker.hands
    assert (len(tracker.unseen), tracker.ends) == (52, (7,))
    assert (ola.lacks, [str(tile) for tile in ola.lacks_tiles]) == ((7,), ["9-9", "8-8"])
    assert (ola.answers, ola.answers_any) == ((0,), 0)
    lines = [str(line) for line in tracker.lines(NAMES)]
    assert "Ola holds 3 tiles. Cannot answer 7, and does not have 9-9 or 8-8." in lines


RECORD = """format = 1
game = "block"
players = ["Kari", "Ola\\u00e6"]
[[round]]
hands = ["9-9 9-4 8-1 6-5 3-3 2-0 1-1", "{}"]
moves = "{}"
"""
OLA = "9-1 7-7 7-4 6-0 5-5 5-3 4-2"


def write(hand, moves="9-9 9-1"):
    Path("game.toml").write_text(RECORD.format(hand, moves), encoding="utf-8")
    return "game.toml"


def test_a_record_gets_the_same_hint_with_unseen_tiles_left_as_question_marks(run):
    shown, hidden = (run("hint", write(hand), "--json", "--track").out for hand in (OLA, "? " * 7))
    assert shown == hidden
    answer = json.loads(hidden)
    assert {move["move"] for move in answer["moves"]} == {"9-4", "1-8", "1-1"}
    assert answer["best"] == answer["moves"][0]["move"]
    assert len(answer["tracker"]["unseen"]) == 47


def test_the_hint_command_lists_each_move_with_its_reason(run):
    lines = run("hint", write(OLA)).out.splitlines()
    assert lines[0] == "Kari holds 9-4 8-1 6-5 3-3 2-0 1-1. Ends: 1 9."
    assert len(lines) == 5
    assert "  best: " in lines[2]


def test_a_finished_round_has_no_hint(run):
    text = RECORD.format("9-1 2-2", "9-9 9-1 9-4").replace(" 8-1 6-5 3-3 2-0 1-1", "")
    Path("game.toml").write_text(text.replace("[[", "[rules]\nhand_size = 2\n[["), "utf-8")
    ran = run("hint", "game.toml")
    assert ran.status == 1
    assert "the round is over" in ran.err


CUBAN = (
    "--game",
    "cuban",
    "--hand",
    "9-4 8-2 7-7 5-1 5-0 4-4 3-2 2-1 1-0",
    "--line",
    "3-6 6-6 6-9",
)


def test_a_hint_needs_no_record(run):
    asked = (*CUBAN, "--counts", "10,9,9", "--lacks", "1:6", "--lacks", "1:3", "--effort", "0.1")
    answer = json.loads(run("hint", *asked, "--json", "--track").out)
    assert {move["move"] for move in answer["moves"]} == {"9-4", "3-2"}
    assert all(type(move["sure"]) is bool for move in answer["moves"])
    assert answer["tracker"]["hands"][0]["lacks"] == [3, 6]
    again = run("hint", "--position", answer["position"], "--effort", "0.1", "--json", "--track")
    assert json.loads(again.out) == answer
    assert "±" not in run("hint", *asked).out
    detailed = run("hint", *asked, "--details").out
    assert "±" in detailed
    assert "play may go: Player 2 " in detailed


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ((), "one of the three"),
        (CUBAN, "--counts is needed"),
        ((*CUBAN, "--counts", "ten"), "as in 10,9,9"),
        ((*CUBAN, "--counts", "10,9,9", "--lacks", "6"), "as in 1:6,3"),
        ((*CUBAN, "--counts", "10,9,9", "--lacks", "7:6"), "seat 7"),
        ((*CUBAN, "--counts", "10,10,10"), "42"),
        (("game.toml", "--game", "cuban"), "--game has no use with FILE"),
        (("--position", "hands ?7, ?7"), "is hidden"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cause(run, asked, said):
    ran = run("hint", *asked)
    assert ran.status == 1
    assert said in ran.err
