from itertools import islice

import numpy as np
import pytest

from doublenine import DominoError, IllegalMove, Position, Round, Rules, bots, engine
from doublenine.engine.arguments import kernel_seed
from doublenine.engine.arrays import ints
from doublenine.engine.inference import sample_decks, sample_rounds
from doublenine.engine.search.bridge import bridge_for
from doublenine.engine.simulation import compact
from doublenine.engine.simulation.lanes import LANE, LANES
from doublenine.engine.simulation.rounds import Slice
from doublenine.rules.games import GAMES
from tests.engine.covered import compact_rules, covered_rules, somewhere_in_a_match
from tests.generators import GAME_NAMES, positions, random_round, twin
from tests.rules.tables import table

BLOCK = Rules.preset("block")
HEAVIEST = bots.make("heaviest")


def played_on(round_, choose=HEAVIEST.choose):
    while not round_.is_over:
        round_ = round_.play(choose(round_.view(round_.turn)))
    return round_


def midway(game, count):
    """Positions from the deal to the last move, under many options."""
    for seed, rules in enumerate(covered_rules(game, count, where=lambda rules: rules.set <= 12)):
        *going_on, _ = positions(somewhere_in_a_match(rules, seed), seed)
        yield from going_on[seed % 3 :: 1 + len(going_on) // 3]


@pytest.mark.parametrize("rules", [BLOCK, Rules.preset("bergen")], ids=repr)
def test_a_seed_gives_the_same_rounds_on_any_number_of_threads(rules):
    one, three = (engine.simulate(rules, 100_000, seed=1, threads=n) for n in (1, 3))
    assert one.points.shape == (100_000, 2)
    assert np.array_equal(one.points, three.points)
    assert np.array_equal(one.blocked, three.blocked)
    assert np.array_equal(one.points[:50], engine.simulate(rules, 50, seed="1").points)


def test_other_seeds_give_other_rounds():
    runs = [engine.simulate(BLOCK, 200, seed=seed).points for seed in (0, 1, -1, 2**80, None, None)]
    assert len({points.tobytes() for points in runs}) == len(runs)


@pytest.mark.parametrize(
    "rules",
    [
        *(BLOCK, Rules.preset("block", players=7), Rules.preset("cuban"), Rules.preset("fives")),
        *(Rules.preset("bergen"), Rules.preset("matador", set=6, no_double="redeal")),
        Rules.preset("mexican-train", set=6, hand_size=4, players=3, out_bonus=10),
        Rules.preset("chicken-foot", set=6, hand_size=3, no_double="next"),
        Rules.preset("cyprus", set=6, arms=4, hand_size=4),
    ],
    ids=repr,
)
def test_random_rounds_score_as_the_librarys_do(rules):
    results = [random_round(rules, seed).result for seed in range(400)]
    slow = np.array([(*result.points, result.ending == "blocked") for result in results])
    run = engine.simulate(rules, 30_000, seed=1)
    quick = np.column_stack([run.points, run.blocked])
    error = quick.std(axis=0) / np.sqrt(len(slow))
    assert (abs(slow.mean(axis=0) - quick.mean(axis=0)) < 4 * error).all()


def test_no_rounds_is_an_empty_table():
    assert engine.simulate(BLOCK, 0).points.shape == (0, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rounds": -1}, "rounds must be"),
        ({"rounds": 1e6}, "whole number"),
        ({"rounds": 10**12}, "rounds must be"),
        ({"rounds": 5, "threads": 0}, "threads must be"),
        ({"rounds": 5, "seed": 0.5}, "seed"),
        ({"rounds": 5, "policy": "expert"}, "random, heaviest or network"),
        ({"rounds": 5, "policy": bots.make("heaviest")}, "random, heaviest or network"),
        ({"rounds": 5, "policy": ["random"] * 3}, "each of the 2 seats, not 3"),
        ({"rounds": 5, "first": "9-9"}, "first needs a Round or a View"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(DominoError, match=cause):
        engine.simulate(BLOCK, **arguments)


def test_a_game_outside_the_kernel_is_refused_by_name():
    with pytest.raises(DominoError, match="does not play Block"):
        engine.simulate(Rules.preset(GAMES["block"].playing(fit=lambda *halves: True)), 1)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_from_a_round_heaviest_plays_exactly_as_the_bot_does(game):
    for round_ in midway(game, 30):
        for start in (round_, Position.of(round_).round()):
            first = start.legal_moves()[-1]
            run = engine.simulate(start, 2, policy="heaviest", first=first)
            result = played_on(start.play(first)).result
            assert run.points.tolist() == [list(result.points)] * 2, (start.rules, round_.moves)
            assert run.blocked[0] == (result.ending == "blocked")
            assert (run.leader[0], run.margin(1)[0]) == (start.leader, result.margin(1))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_from_a_view_each_round_is_a_deal_that_fits_it_played_on(game):
    """A seed gives the same deals whatever the first move."""
    for round_ in midway(game, 5):
        view = round_.view(round_.turn)
        worlds = sample_rounds(view, 4, kernel_seed(7))
        for first in view.legal_moves()[-2:]:
            run = engine.simulate(view, 4, seed=7, policy="heaviest", first=str(first))
            expected = [list(played_on(world.play(first)).result.points) for world in worlds]
            assert run.points.tolist() == expected, (view.rules, round_.moves)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_view_gives_the_same_rounds_in_deals_that_its_seat_cannot_tell_apart(game):
    pairs = [(one, other) for one in midway(game, 4) if (other := twin(one, 0))]
    assert pairs
    for pair in pairs:
        ours, theirs = (engine.simulate(round_.view(0), 20, seed=1).points for round_ in pair)
        assert np.array_equal(ours, theirs)


@pytest.mark.parametrize("game", ["cuban", "fives", "mexican-train"])
def test_random_play_from_a_round_scores_as_the_librarys_does(game):
    *_, start = islice(positions(Round.deal(Rules.preset(game, set=6, hand_size=5), 3)), 5)
    slow = np.array([[*positions(start, seed)][-1].result.margin(0) for seed in range(400)])
    quick = engine.simulate(start, 20_000, seed=1).margin(0)
    assert abs(slow.mean() - quick.mean()) < 4 * quick.std() / np.sqrt(len(slow))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_network_plays_as_it_does_in_the_search(game):
    """The search draws at random in the compact kernel, so there nobody draws here."""
    rules = (
        Rules.preset(game, stuck="pass")
        if game in ("draw", "fives", "threes")
        else Rules.preset(game)
    )
    *_, round_ = (r for r in islice(positions(Round.deal(rules, 2), 1), 9) if not r.is_over)
    view = round_.view(round_.turn)
    search, decks = bridge_for(view), sample_decks(view, 10, kernel_seed(7))
    first, code = next(iter(search.codes.items()))
    expected = search.play_out(decks, np.zeros(10, np.int64), np.array([code]), seed=0)[:, 0]
    run = engine.simulate(view, 10, seed=7, policy="network", first=first)
    assert np.array_equal(run.points[:, : len(rules.sides)], expected)


@pytest.mark.parametrize("game", ["cuban", "fives", "mexican-train"])
def test_each_seat_plays_by_its_own_policy(game):
    rules = Rules.preset(game)
    for better, worse in (("heaviest", "random"), ("network", "heaviest")):
        for seat in (0, 1):
            policy = [better if s % 2 == seat else worse for s in range(rules.players)]
            margin = engine.simulate(rules, 12_000, seed=1, policy=policy).margin(seat)
            assert margin.mean() > 3 * margin.std() / np.sqrt(len(margin)), (better, seat)


def test_rounds_in_lanes_are_those_of_the_plain_loop():
    """Counting the passes changes no score, but the lanes do not do it."""
    fresh = np.zeros((1, 0), np.uint8)
    for game in ("block", "cuban"):
        for rules in compact_rules(game, 60):
            coded, state = compact.set_up(rules)
            room, runs = compact.Workspace(state, np.empty(LANES, LANE)), []
            for counts_passes in (coded.counts_passes, True):
                results = np.zeros((150, rules.players), np.int32), *np.zeros((2, 150), np.int8)
                job = Slice(1, 0, fresh, ints([]), ints([]), ~0b10, 0b10, *results)
                compact.play(coded._replace(counts_passes=counts_passes), job, room)
                runs.append([part.tolist() for part in results])
            assert runs[0] == runs[1], rules


def test_fresh_deals_and_their_leaders_do_not_depend_on_the_policy():
    random, heaviest = (engine.simulate(BLOCK, 500, 1, policy=p) for p in ("random", "heaviest"))
    assert np.array_equal(random.leader, heaviest.leader)
    assert 0.4 < random.leader.mean() < 0.6


def test_a_view_gives_the_same_rounds_on_any_number_of_threads_and_no_slice_twice():
    view = Round.deal(Rules.preset("cuban"), 1).view(0)
    one, three = (engine.simulate(view, 8192, 1, n, policy="heaviest").points for n in (1, 3))
    assert np.array_equal(one, three)
    assert (one[:4096] == one[4096:]).all(axis=1).mean() < 0.1


def test_a_first_move_may_be_written_any_way_and_is_refused_with_the_reason():
    round_ = table("block", ["9-9 4-4 1-0", "9-4 9-2 3-3"], "9-9")
    view = round_.view(1)
    runs = [engine.simulate(view, 50, 1, first=move).points for move in ("9-4", "49", "9-4@9-9#2")]
    assert np.array_equal(runs[0], runs[1])
    assert np.array_equal(runs[0], runs[2])
    for start, move, cause in [
        (view, "3-3", "does not fit"),
        (view, "9-5", "not in your hand"),
        (view, "pass", "must play"),
        (round_, "3-3", "does not fit"),
        (round_.view(0), "9-4", "seat on turn"),
        (played_on(round_).view(0), None, "over"),
    ]:
        with pytest.raises(IllegalMove, match=cause):
            engine.simulate(start, 5, first=move)
