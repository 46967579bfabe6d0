import pickle
import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import (
    exploitability,
    external_sampling_mccfr,
    ismcts,
    mcts,
    outcome_sampling_mccfr,
)
from open_spiel.python.policy import UniformRandomPolicy

from doublenine import DominoError, Rules
from doublenine.integrations import openspiel
from doublenine.rules.games import BLOCK
from doublenine.rules.policies.fitting import adds_up

GAMES = [
    "doublenine",
    "doublenine(players=3,doubles=spinners,hand_size=2,no_double=redeal)",
    "doublenine(game=draw,set=6)",
    "doublenine(game=cuban)",
    "doublenine(game=latin,episode=match,target=40)",
    "doublenine(game=fives,set=6,partners=True)",
    "doublenine(game=mexican-train,set=6,hand_size=4,players=3,opening_chain=True)",
    "doublenine(game=chicken-foot,set=6,hand_size=3)",
    "doublenine(game=matador,set=6,keep_matadors=True)",
]


def toy(**options):
    return openspiel.load(Rules.preset(BLOCK.variant("toy", set=2).allowing(set=(2, 3)), **options))


def states(game, seed, choose=None):
    rng, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal():
        yield state
        if state.is_chance_node():
            (action,) = rng.choices(*zip(*state.chance_outcomes(), strict=True))
        else:
            action = choose(state) if choose else rng.choice(state.legal_actions())
        state = state.child(action)
    yield state


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_random_simulation_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_a_resampled_state_looks_the_same_to_its_player_and_hides_other_tiles(name):
    game, sampler, changed = pyspiel.load_game(name), random.Random(0).random, 0
    for state in [s for s in states(game, 1) if s.round and not s.is_terminal()][::3]:
        for player in (0, 1):
            other = state.resample_from_infostate(player, sampler)
            assert other.current_player() == state.current_player()
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.observation_tensor(player) == state.observation_tensor(player)
            changed += other.round.hands != state.round.hands
    assert changed


@pytest.mark.parametrize("name", ["doublenine", "doublenine(game=draw,set=6)", GAMES[4]])
def test_information_set_mcts_plays_to_the_end(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=20, max_simulations=4, random_state=rng)
    *_, last = states(game, 1, bot.step)
    assert last.round.is_over
    assert sum(last.returns()) == 0


@pytest.mark.parametrize("name", ["doublenine", "doublenine(game=draw)", "doublenine(game=cuban)"])
def test_mccfr_runs_on_the_real_games(name):
    game = pyspiel.load_game(name)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(game)
    solver.iteration()
    state = next(state for state in states(game, 1) if not state.is_chance_node())
    assert sum(solver.average_policy().action_probabilities(state).values()) == pytest.approx(1)


def test_mccfr_learns_a_toy_game():
    np.random.seed(0)
    game = toy(hand_size=2, first_lead="lot")
    solver = external_sampling_mccfr.ExternalSamplingSolver(game)
    for _ in range(500):
        solver.iteration()
    at_random = exploitability.nash_conv(game, UniformRandomPolicy(game))
    assert exploitability.nash_conv(game, solver.average_policy()) < at_random / 2


def test_every_deal_has_one_history_and_the_same_chance():
    chances = Counter()

    def unfold(state, chance):
        if state.round:
            assert state.round.hands not in chances
            chances[state.round.hands] = chance
        else:
            for action, odds in state.chance_outcomes():
                unfold(state.child(action), chance * odds)

    unfold(toy(hand_size=2).new_initial_state(), 1)
    assert list(chances.values()) == pytest.approx([1 / 90] * 90)


def test_a_drawn_tile_is_known_only_to_the_seat_that_drew_it():
    game = pyspiel.load_game("doublenine(game=draw)")
    state = next(s for s in states(game, 1) if s.round and s.is_chance_node())
    one, other = (state.child(tile) for tile, _ in state.chance_outcomes()[:2])
    drawer = state.round.turn
    assert one.information_state_string(drawer) != other.information_state_string(drawer)
    assert one.information_state_string(1 - drawer) == other.information_state_string(1 - drawer)


def test_a_game_keeps_its_rules_through_its_name_and_through_pickle():
    rules = Rules.preset(
        "cuban",
        capicu=25,
        rounds=3,
        target=100,
        tie="leader",
        round_bonuses="100 75",
        bonus_can_win=False,
        partners=False,
    )
    game = openspiel.load(rules, episode="match")
    for copy in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert copy.new_initial_state().unfolding == game.new_initial_state().unfolding


def test_a_truth_value_is_obeyed_where_it_is_named_and_else_the_games_own():
    def partners(*asked):
        return pyspiel.load_game(*asked).rules.partners

    assert partners("doublenine(game=cuban)")
    assert not partners("doublenine(game=cuban,partners=False)")
    assert not partners("doublenine", {"partners": False, "game": "latin", "tie": "leader"})
    assert partners("doublenine(partners=True)")
    assert not partners("doublenine")


def test_misuse_is_explained():
    with pytest.raises(DominoError, match="does not play"):
        openspiel.load(Rules.preset(BLOCK.playing(fit=adds_up)))
    with pytest.raises(DominoError, match="once the hands are dealt"):
        pyspiel.load_game("doublenine").new_initial_state().resample_from_infostate(0, lambda: 0)
