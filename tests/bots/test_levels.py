import pickle
from itertools import combinations, islice
from statistics import fmean

import numpy as np
import pytest

from doublenine import Position, Round, Rules, bots
from doublenine.analysis.arena import duel
from doublenine.analysis.estimate import estimate
from doublenine.bots.instinct import priors
from doublenine.bots.memory import remembering
from doublenine.bots.search import best_move
from doublenine.bots.search.evidence import Evidence
from doublenine.bots.search.monte_carlo import policy_move
from doublenine.bots.search.values import win_chances
from doublenine.rules.games import BLOCK
from doublenine.rules.policies.fitting import adds_up
from doublenine.rules.round import replayed
from tests.generators import GAME_NAMES, played, positions, random_rules, twin


def searched(view, effort=1.0, seed=0, weighted=True):
    evidence = Evidence(view, seed, weighted)
    evidence.add(view.legal_moves(), effort)
    return evidence


def figures(view, what="points", **options):
    evidence = searched(view, **options)
    return {move: evidence.mean(what, move).value for move in view.legal_moves()}


def real_choices(rules, seed):
    for round_ in positions(Round.deal(rules, seed), seed):
        if len(round_.legal_moves()) > 1:
            yield round_


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_bot_makes_the_same_legal_move_in_deals_that_it_cannot_tell_apart(game):
    compared = 0
    for seed, rules in enumerate([Rules.preset(game), *(random_rules(s, game) for s in range(3))]):
        for round_ in islice(real_choices(rules, seed), 0, 12, 5):
            other = twin(round_, round_.turn, seed, tries=10) or round_
            compared += other is not round_
            for name in bots.NAMES:
                first, second = (
                    bots.make(name, seed=seed, effort=0.002).choose(deal.view(deal.turn))
                    for deal in (round_, other)
                )
                assert first is second
                assert first in round_.legal_moves()
    assert compared


def test_a_bot_remembers_nothing_and_survives_pickling():
    views = [r.view(r.turn) for r in real_choices(Rules.preset("cuban"), 3)]
    expert = bots.make("expert", seed="a", effort=0.005)
    forward = [expert.choose(view) for view in views]
    copy = pickle.loads(pickle.dumps(expert))
    assert [copy.choose(view) for view in reversed(views)] == forward[::-1]


def test_the_expert_beats_heaviest_in_cuban():
    result = duel("expert", "heaviest", Rules.preset("cuban"), deals=80, effort=0.002, seed="test")
    assert result.margin.mean > result.margin.interval


def test_on_few_deals_the_prior_makes_a_better_move_than_the_top_of_the_playouts():
    gains = []
    for seed in range(40):
        for round_ in real_choices(Rules.preset("cuban"), seed):
            view = round_.view(round_.turn)
            quick = searched(view, 0.002, weighted=False)
            top = max(view.legal_moves(), key=lambda move: quick.mean("points", move).value)
            if (pick := best_move.best_move(view, 0, 0.002, False, {})) is not top:
                deeper = searched(view.limited_to([pick, top]), 0.1, seed=1, weighted=False)
                gains.append(deeper.mean("points", pick, top).value)
    mean, interval = estimate(gains)
    assert mean > interval


@pytest.mark.parametrize("game", ["block", "bergen"])
def test_with_uniform_weights_the_values_are_the_mean_over_all_deals_that_fit(game):
    rules = Rules.preset(game, set=6, hand_size=3, stuck="pass", first_lead="highest")
    round_ = played(Round.from_hands(rules, ["6-6 6-5 4-1", "6-1 6-4 5-2"]), "6-6")
    view = round_.view(1)
    found = searched(view, weighted=False)
    for move in view.legal_moves():
        margins = []
        for hidden in combinations(view.unseen, 2):
            world = Round.from_hands(rules, [["6-6", *hidden], view.hand])
            world = replayed(world.dealt, ["6-6", move])
            while not world.is_over:
                world = world.play(policy_move(world.view(world.turn)))
            margins.append(world.result.points[1] - world.result.points[0])
        mean = found.mean("points", move)
        assert abs(mean.value - fmean(margins)) < 4 * mean.error < 0.5


def test_a_light_tile_played_suggests_a_hand_without_heavy_ones_that_fit():
    rules = Rules.preset("block", hand_size=3)
    round_ = Round.from_hands(rules, ["9-9 0-1 0-2", "9-0 5-5 4-4"])
    view = played(round_, "9-9 9-0").view(0)
    # Going by the choice, the opponent has no other nine, and so can answer less often.
    assert max(figures(view, "wins").values()) > max(figures(view, "wins", weighted=False).values())


def test_match_chances_follow_the_totals():
    rules = Rules.preset("block")
    totals = np.array([[0, 0], [30, 0], [90, 60], [100, 99], [20, 104]], float)
    level, ahead, nearly, won, lost = win_chances(rules, totals, 3)[:, 0]
    assert lost == 0 < level == 0.5 < ahead < nearly < won == 1
    penalties = win_chances(Rules.preset("mexican-train"), np.array([50.0, 51.0]), 10)
    assert penalties.tolist() == [1, 0]


def test_the_expert_takes_the_match_even_when_playing_on_would_bring_more_points():
    rules, expert, richer = Rules.preset("fives"), bots.make("expert", seed=1, effort=0.1), 0
    for seed in range(30, 45):
        round_ = Round.deal(rules, seed, leader=0, totals=(245, 150))
        view = round_.view(0)
        winning = [move for move in view.legal_moves() if round_.play(move).is_over]
        if winning:
            assert expert.choose(view) in winning
            points = figures(view, effort=0.1)
            richer += max(points, key=points.get) not in winning
    assert richer


def test_medium_does_not_notice_a_pass_and_hard_forgets_it_after_a_lap():
    rules = Rules.preset("block", hand_size=6, doubles="line")
    round_ = Round.from_hands(rules, ["9-9 9-1 9-2 3-4 3-5 3-6", "1-3 2-7 4-4 5-5 6-6 8-8"])
    just_passed = played(round_, "9-9 pass").view(0)
    nines = just_passed.fitting((9,))
    assert remembering(just_passed, 1).start_lacks == (0, nines)
    later = played(round_, "9-9 pass 9-1 1-3 3-4 4-4").view(0)
    assert remembering(later, 1).start_lacks == (0, 0)
    assert remembering(later, 3).start_lacks == (0, nines)
    assert priors(just_passed) != priors(remembering(just_passed, 0))
    assert priors(just_passed, False) == priors(remembering(just_passed, 0), False)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_bot_plays_on_from_a_position_without_a_history(game):
    for round_ in islice(real_choices(Rules.preset(game), 5), 1, 9, 4):
        taken_up = Position.of(round_).round()
        for name in (*bots.LEVELS, "expert", "expert"):
            if not taken_up.is_over:
                bot = bots.make(name, seed=1, effort=0.002)
                taken_up = taken_up.play(bots.ask(bot, taken_up.view(taken_up.turn)))
        view = Position.of(round_.view(round_.turn)).view()
        assert len(figures(view, effort=0.002)) == len(round_.legal_moves())


def test_a_game_of_ones_own_is_searched_through_the_library():
    rules = Rules.preset(BLOCK.playing(fit=adds_up), set=6, hand_size=5)
    round_ = next(real_choices(rules, 1))
    view = round_.view(round_.turn)
    assert bots.make("expert", seed=1, effort=0.01).choose(view) in view.legal_moves()
    assert len(figures(view, effort=0.01)) == len(view.legal_moves())
