import pickle
import sys

import pytest
from pettingzoo.test import api_test, seed_test

from doublenine import DominoError, IllegalMove, Rules, bots
from doublenine.integrations import encoding, pettingzoo
from doublenine.integrations.extras import optional
from doublenine.rules.games import BLOCK
from doublenine.rules.policies.fitting import adds_up

TABLES = [
    {"game": "block", "players": 2},
    {"game": "block", "players": 5, "doubles": "spinner"},
    {"game": "draw"},
    {"game": "cuban"},
    {"game": "latin", "episode": "match"},
    {"game": "fives", "players": 3, "episode": "match", "target": 60},
    {
        "game": "mexican-train",
        "set": 6,
        "hand_size": 5,
        "opening_chain": True,
        "out_bonus": 10,
        "episode": "match",
    },
    {"game": "mexican-train", "hand_size": 2, "stuck": "pass"},
    {"game": "chicken-foot", "players": 3},
    {"game": "cyprus"},
    {"game": "matador", "keep_matadors": True},
    {"game": "bergen"},
    {"game": "block", "set": 12},
]


def play(env, seed):
    env.reset(seed=seed)
    bot, rewards = bots.make("heaviest"), {}
    for agent in env.agent_iter():
        _, rewards[agent], over, _, _ = env.last()
        view = env.unwrapped.view(agent)
        env.step(None if over else encoding.action_of(view, bot.choose(view)))
    return [rewards[agent] for agent in env.possible_agents]


# PettingZoo exempts its own masked games from these warnings by name.
@pytest.mark.filterwarnings("ignore:Observation (is not|space for each)")
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_pettingzoos_own_tests_pass(table):
    api_test(pettingzoo.env(**table), num_cycles=100)
    seed_test(lambda: pettingzoo.env(**table), num_cycles=50)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_rewards_add_up_to_zero(table):
    episodes = [play(pettingzoo.env(**table), seed) for seed in range(4)]
    assert any(map(any, episodes))
    assert [sum(rewards) for rewards in episodes] == pytest.approx([0] * 4)


def test_a_round_pays_its_points_to_both_partners():
    env = pettingzoo.env(Rules.preset("cuban"))
    rewards, points = play(env, 1), env.unwrapped.round.result.points
    assert rewards == [points[0] - points[1], points[1] - points[0]] * 2 != [0] * 4


def test_where_the_lowest_total_wins_fewer_points_pay_more():
    env = pettingzoo.env("chicken-foot")
    rewards, points = play(env, 1), env.unwrapped.round.result.points
    assert rewards[0] == points[1] - points[0] != 0


def test_a_match_pays_one_to_its_winner():
    env = pettingzoo.env(episode="match")
    rewards, totals = play(env, 1), env.unwrapped.round.totals
    assert max(totals) >= 100
    assert rewards == [1 if total >= 100 else -1 for total in totals]


def test_an_illegal_action_changes_nothing_and_a_copy_plays_on():
    env = pettingzoo.raw_env(render_mode="ansi")
    env.reset(seed=1)
    before = env.round
    with pytest.raises(IllegalMove):
        env.step(300)
    copy = pickle.loads(pickle.dumps(env))
    copy.step(copy.last()[0]["action_mask"].argmax())
    assert env.round is before
    assert copy.render() == before.play(before.legal_moves()[0]).text()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"episode": "game"}, "round or match"),
        ({"render_mode": "rgb"}, "render_mode"),
        ({"game": Rules.preset(BLOCK.playing(fit=adds_up))}, "does not play"),
        ({"player": 3}, "players"),
    ],
)
def test_a_table_that_cannot_be_set_is_explained(options, cause):
    with pytest.raises(DominoError, match=cause):
        pettingzoo.env(**options)


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ModuleNotFoundError, match=r"pip install '\.\[pettingzoo\]'"):
        optional("pettingzoo", extra="pettingzoo")
