import numpy as np
import pytest

from doublenine import DominoError, IllegalMove, Round, Rules, engine
from doublenine.engine.kernel.chance import below, random_subset
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.storage import kept
from doublenine.integrations import encoding
from doublenine.integrations.episodes import final_rewards
from doublenine.rules.tile import TILES, tiles_of
from tests.engine.covered import covered_rules
from tests.generators import GAME_NAMES

BLOCK = Rules.preset("block")


def any_legal(step, rng):
    return (step.masks * (1 + rng.random(step.masks.shape))).argmax(axis=1)


def hands_at(batch):
    if encoding.version(batch.rules) == 2:
        holders = batch._tables.records["state"]["holder"][0]
        seats = range(batch.rules.players)
        return [{tile for tile in batch.rules.tiles if holders[tile.index] == s} for s in seats]
    hands = kept(batch._tables.records.view(np.recarray)[0]).hands
    return [set(tiles_of(int(hand_of(hands, seat)))) for seat in range(batch.rules.players)]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_table_shows_what_the_encoder_makes_of_the_same_round(game):
    rng = np.random.default_rng(0)
    for seed, rules in enumerate(covered_rules(game, 8, where=lambda rules: rules.set <= 12)):
        batch = engine.Batch(rules, 1, seed)
        step = batch.reset()
        for _ in range(2):
            hands, steps, actions, drawn = hands_at(batch), [step], [], []
            while not actions or not step.done[0]:
                before = batch._tables.records.copy()
                actions.append(any_legal(step, rng)[0])
                steps.append(step := batch.step(actions[-1:]))
                drawn += tile_drawn(rules, before, actions[-1])
            round_ = Round.from_hands(rules, hands, drawn, leader=int(steps[0].seats[0]))
            for shown, action in zip(steps, actions, strict=False):
                view = round_.view(round_.turn)
                assert shown.seats[0] == round_.turn
                assert np.array_equal(shown.observations[0], encoding.encode(view))
                assert np.array_equal(shown.masks[0], encoding.action_mask(view))
                round_ = round_.play(encoding.move_of(view, action))
            assert step.rewards[0] == pytest.approx(
                final_rewards(round_, "round"), rel=1e-6, abs=1e-5
            )
            assert not any(shown.rewards.any() for shown in steps[1:-1])


def tile_drawn(rules, tables, action):
    """A draw may end the round, and then its tile is gone before a test could look."""
    if encoding.version(rules) == 2 and action == encoding.action_count(rules) - 3:
        state = tables["state"][0]
        return [TILES[state["boneyard"][below(int(tables["rng"][0]), int(state["left"]))[0]]]]
    if encoding.version(rules) == 2 or action != 301:
        return ()
    return tiles_of(random_subset(int(tables["rng"][0]), int(tables["boneyard"][0]), 1)[0])


def test_a_seed_gives_the_same_tables_whatever_their_number():
    few, many = engine.Batch(BLOCK, 3, seed=1), engine.Batch(BLOCK, 50, seed=1)
    first = few.reset().observations
    assert np.array_equal(first, many.reset().observations[:3])
    assert len(np.unique(first, axis=0)) == 3
    assert not np.array_equal(few.reset().observations, first)
    assert np.array_equal(few.reset(seed=1).observations, first)


@pytest.mark.parametrize("wrong", [0, 300, -1, 303, 10**9])
def test_an_illegal_action_names_its_table_and_moves_none(wrong):
    batch, twin = engine.Batch(BLOCK, 3, seed=1), engine.Batch(BLOCK, 3, seed=1)
    step, legal = batch.reset(), twin.reset().masks.argmax(axis=1)
    step.masks[:] = True
    with pytest.raises(IllegalMove, match="at table 2"):
        batch.step([*legal[:2], wrong])
    assert np.array_equal(batch.step(legal).observations, twin.step(legal).observations)


def test_misuse_is_explained():
    batch = engine.Batch(BLOCK, 2)
    with pytest.raises(DominoError, match="reset first"):
        batch.step([0, 0])
    batch.reset()
    for actions in ([99], [99.0, 88.0], "99"):
        with pytest.raises(DominoError, match="each of the 2 tables"):
            batch.step(actions)
    with pytest.raises(DominoError, match="size must be"):
        engine.Batch(BLOCK, 0)
