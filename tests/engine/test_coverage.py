"""Which back end plays which rules."""

import pytest

from doublenine import InvalidRules, Round, Rules, engine
from doublenine.engine import coverage
from doublenine.rules.games import BLOCK, GAMES
from doublenine.rules.options import OPTIONS
from doublenine.rules.policies.fitting import adds_up
from tests.engine.covered import COMPACT_GAMES
from tests.generators import random_rules


def test_every_game_runs_compiled_with_any_options():
    assert set(OPTIONS) == coverage.SUPPORTED
    assert all(engine.covers(random_rules(seed)) for seed in range(300))


def test_the_compact_kernel_takes_what_fits_it():
    back_ends = {name: coverage.back_end(Rules.preset(name)) for name in GAMES}
    assert {name for name in GAMES if back_ends[name] == "compact"} == set(COMPACT_GAMES)
    assert coverage.back_end(Rules.preset("block", set=12)) == "general"
    assert coverage.back_end(Rules.preset("draw", arms=4, no_double="redeal")) == "general"


def test_an_option_that_the_kernels_do_not_list_must_be_at_its_default(monkeypatch):
    monkeypatch.setattr(coverage, "SUPPORTED", coverage.SUPPORTED - {"capicu"})
    cuban = GAMES["cuban"].variant("untaught")
    assert engine.covers(Rules.preset(cuban))
    with pytest.raises(InvalidRules, match="does not play capicu = 25"):
        engine.simulate(Rules.preset(cuban, capicu=25), 1)


@pytest.mark.parametrize(
    "game",
    [
        BLOCK.playing(fit=adds_up),
        GAMES["fives"].variant("fives", capicu=5, doubles="line"),
        GAMES["bergen"].variant("bergen", doubles="fork").allowing(doubles=("fork",)),
        GAMES["chicken-foot"].variant("chicken-foot", partners=True, players=4),
    ],
)
def test_a_game_with_rules_of_its_own_is_not_mistaken_for_its_namesake(game):
    assert engine.covers(Rules.preset(game.name))
    assert coverage.back_end(Rules.preset(game)) == "library"


def test_the_solver_says_which_games_it_plays():
    with pytest.raises(InvalidRules, match="The solver plays Block"):
        engine.solve(Round.deal(Rules.preset("bergen"), seed=1))
