"""The coach decides, or says that it cannot."""

import pickle
from copy import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from benchmarks.coach import played
from benchmarks.verdicts import measured
from doublenine import Match, Position, Round, Rules, bots, records
from doublenine.analysis.coach import verdicts
from doublenine.analysis.coach.choices import Question, judge, questions
from doublenine.analysis.hints import hint
from doublenine.analysis.margins import tolerance
from doublenine.analysis.review import review
from doublenine.analysis.tracker import track
from doublenine.bots.search.on_kernel import KernelSearch
from doublenine.bots.search.playouts import Playouts
from doublenine.terminal.review import report
from tests.generators import random_round

NAMES = ("Kari", "Ola", "Per", "Liv")
CASES = Path(__file__).parent / "positions"


def case(name):
    return records.load_view(CASES / f"{name}.toml")


@pytest.fixture
def batches(monkeypatch):
    """The moves and the effort of each batch of playouts."""
    found, add = [], verdicts.Evidence.add

    def noted(self, moves, effort):
        found.append((len(moves), effort))
        add(self, moves, effort)

    monkeypatch.setattr(verdicts.Evidence, "add", noted)
    return found


def test_the_move_that_wins_the_match_is_best_whatever_it_does_for_the_round():
    match = records.load(CASES / "fives-winning-move.toml").match
    found = hint(questions(match.round)[-1].view, match.players)
    best, *others = found.moves
    assert (str(best.move.tile), str(best.reason)) == ("7-3", "wins the match")
    assert (best.sure, best.loss) == (True, 0)
    assert best.match_chance == pytest.approx(1)
    assert max(other.points for other in others) > best.points
    assert all(other.match_chance < 1 and other.loss >= 0 for other in others)
    assert "chance of winning the match" in str(found.lines()[0])
    assert pickle.loads(pickle.dumps(found)).best.match_chance == best.match_chance


@pytest.mark.parametrize(("gain", "advised"), [(3.5, "2-1"), (4.5, "2-6")])
def test_the_coach_and_the_expert_give_a_convention_the_same_worth(monkeypatch, gain, advised):
    """Per has passed on 6, and the playouts are rigged so that showing a 6 gains so many points."""

    def rigged(self, moves, seed, effort, weighted):
        points = np.zeros((400, len(moves), 2))
        points[..., 0] = [gain * (move.shows == 6) for move in moves]
        return Playouts(tuple(moves), points, np.full(400, 1 / 400), np.zeros(len(moves)), 9)

    monkeypatch.setattr(KernelSearch, "play_out", rigged)
    text = "cuban hand_size=4; table 9-9 9-2; hands 6-2 2-1 0-0, ?4, ?4, ?3; lacks 2:6"
    view = Position.parse(text).view()
    best, other = hint(view, NAMES).moves
    assert str(best.move) == str(bots.make("expert", seed=0).choose(view)) == advised
    assert ("what Per expects of a partner, and 2-6" in str(best.reason)) == (advised == "2-1")
    assert (best.sure, other.sure, other.verdict) == (True, True, "close" if gain < 4 else "worse")
    for thorough in (True, False):
        choice = judge(Question(view, best.move), NAMES, thorough=thorough)
        assert (choice.is_mistake, choice.loss.mean) == (False, 0)


def test_advice_is_a_plain_value():
    advice = hint(*case("matador-wild-double"), effort=0.001).best
    assert not advice.sure
    changed = replace(advice, points=advice.points + 1)
    assert (changed.sure, changed.cost) == (False, advice.cost)
    assert replace(advice, sure=True) != advice == copy(advice)


def test_the_score_counts_only_when_the_round_may_end_the_match():
    text = "table 9-9 9-1; hands 9-4 8-1 6-5 3-3 2-0 1-1, ?6"
    assert hint(Position.parse(text).view(), NAMES).best.match_chance is None
    behind, ahead = (
        hint(Position.parse(f"{text}; totals {totals}").view(), NAMES).best.match_chance
        for totals in ("20 95", "95 20")
    )
    assert behind < 0.5 < ahead


def test_a_rival_who_may_draw_is_not_said_to_have_no_way_to_score():
    assert not [a for a in hint(*case("fives-draws-and-scores")).moves if "no way" in str(a.reason)]


def test_a_wild_double_is_not_awkward_and_a_move_far_behind_is_not_about_as_good():
    view, names = case("matador-wild-double")
    for effort in (0.001, 1):
        for advice in hint(view, names, effort=effort).moves:
            assert "only one number" not in str(advice.reason) or str(advice.move.tile) != "5-5"
            if advice.cost > tolerance(view.rules):
                assert str(advice.verdict_words) in ("worse", "cannot tell")


def test_the_tracker_counts_only_the_trains_that_are_open_to_a_seat():
    view, _ = case("eight-trains")
    tracker = track(view)
    for hand in tracker.hands:
        trains = {hand.seat, "m", *view.table.marked}
        open_ = {end.number for end in view.table.open if end.train in trains}
        assert {e for e, chance in zip(tracker.ends, hand.answers, strict=True) if chance} <= open_
        assert hand.answers_any <= sum(hand.answers) + 1e-9
        assert set(hand.closed) == set(tracker.ends) - open_
    closed = next(hand.closed for hand in tracker.hands if hand.closed)
    assert f"{closed[0]}: closed" in " ".join(map(str, tracker.lines("ABCDEFGH")))


def test_the_work_is_bounded_and_goes_to_the_moves_in_doubt(batches):
    hint(*case("chicken-foot-slow-hint"))
    assert sum(effort for _, effort in batches) <= verdicts.BOUND + 1e-9
    assert len(batches) == 1 or batches[-1][0] <= batches[0][0]
    batches.clear()
    hint(Position.parse("block hand_size=3; table 9-9; hands 9-8 9-0, ?3; lacks 1:9").view(), NAMES)
    assert batches == [(2, verdicts.FIRST_BATCH)]


def test_nothing_is_sure_on_too_few_deals_that_count():
    view = Position.parse("block hand_size=3; table 9-9; hands 9-8 9-0, ?3; lacks 1:9").view()
    found = hint(view, NAMES, effort=0.0002)
    assert found.effective_deals < verdicts.FEWEST_DEALS
    assert [str(advice.verdict_words) for advice in found.moves] == ["perhaps best", "cannot tell"]


def test_hint_and_review_give_one_judgement_and_the_sums_agree():
    round_ = played(Round.deal(Rules.preset("cuban"), 3), ["easy"], 0)
    found = review(Match(round_.rules, NAMES, (round_,)), effort=0.05)
    for (view, _), choice in zip(questions(round_), found.choices, strict=True):
        asked = hint(view, NAMES, effort=0.05)
        assert [a.as_json() for a in asked.moves] == choice.as_json()["moves"]
    assert any(choice.is_mistake for choice in found.choices)
    for seat, given in enumerate(found.given_away):
        listed = [c.played.loss for c in found.choices if c.seat == seat and c.is_mistake]
        assert given.mean >= sum(listed) - 1e-9


def test_a_bots_choices_get_little_work_and_a_persons_as_much_as_ever(batches):
    round_ = played(Round.deal(Rules.preset("cuban"), 3), ["easy"], 0)
    match = Match(round_.rules, NAMES, (round_,))
    whole = review(match, effort=0.1)
    spent = sum(effort for _, effort in batches)
    batches.clear()
    own = review(match, effort=0.1, people=[0])
    assert sum(effort for _, effort in batches) < 0.45 * spent
    assert [c for c in own.choices if c.seat == 0] == [c for c in whole.choices if c.seat == 0]
    for rough, thorough in zip(own.given_away, whole.given_away, strict=True):
        assert abs(rough.mean - thorough.mean) <= rough.interval + thorough.interval


def test_skill_that_is_noise_makes_no_headline():
    round_ = random_round(Rules.preset("cuban"), 1)
    found = review(Match(round_.rules, NAMES, (round_,)), effort=0.0005)
    assert not found.splits[0].is_clear
    text = "\n".join(report(found, every_choice=False, graph=False))
    assert "too small" in text
    assert "luck" not in text


def test_sure_verdicts_stand_on_other_deals():
    rows = [measured("block", number, reference_effort=3) for number in range(15)]
    agreed = [agrees for row in rows for _, agrees in row["checked"]]
    assert len(agreed) >= 0.7 * sum(row["others"] for row in rows)
    assert sum(agreed) >= 0.9 * len(agreed)
