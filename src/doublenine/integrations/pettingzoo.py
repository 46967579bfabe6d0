"""A PettingZoo AEC environment. Needs the extra `pettingzoo`."""

import random
from typing import Any

import numpy as np

from doublenine.integrations import encoding
from doublenine.integrations.episodes import checked_episode, final_rewards
from doublenine.integrations.extras import optional
from doublenine.rules.driver import place_after
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View

__all__ = ["env", "raw_env"]

_pettingzoo = optional("pettingzoo", extra="pettingzoo")
_wrappers = optional("pettingzoo.utils.wrappers", extra="pettingzoo")
_spaces = optional("gymnasium.spaces", extra="pettingzoo")

_RENDER_MODES = ["ansi", "human"]
_MOST_POINTS = 1 << 24
_TILES_OF_VERSION_1 = 55


class DominoesEnv(_pettingzoo.AECEnv):  # type: ignore[misc, name-defined]
    """One round or one match an episode. An illegal action raises and changes nothing."""

    def __init__(
        self,
        game: str | Rules = "block",
        *,
        episode: str = "round",
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        super().__init__()
        if isinstance(game, Rules):
            self.rules = Rules.preset(game.policies, **game.options | options)
        else:
            self.rules = Rules.preset(game, **options)
        version, actions = encoding.version(self.rules), encoding.action_count(self.rules)
        if render_mode not in (None, *_RENDER_MODES):
            raise DominoError("engine.bad_render_mode", mode=quoted(render_mode))
        self.episode, self.render_mode = checked_episode(episode), render_mode
        self.metadata = {
            "name": f"doublenine_v{version}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.players)]
        self.observation_spaces = {a: _observation_space(self.rules) for a in self.possible_agents}
        self.action_spaces = {a: _spaces.Discrete(actions) for a in self.possible_agents}
        self._seeds = random.Random()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_to(self._first_round())

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        round_ = self.round.play(encoding.move_of(self.round, action))
        round_ = self._dealt_on(round_)
        if rewards := final_rewards(round_, self.episode):
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._go_to(round_)

    def view(self, agent: str) -> View:
        """The agent's `View`, so that one of the library's bots can take a seat."""
        return self.round.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {"observation": encoding.encode(view), "action_mask": encoding.action_mask(view)}

    def render(self) -> str | None:
        """The table as a watcher sees it."""
        if self.render_mode == "human":
            print(self.round.text())
        return self.round.text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _first_round(self) -> Round:
        """A round on trains can be blocked as it is dealt, and an episode needs a move."""
        while True:
            round_ = self._dealt_on(Round.deal(self.rules, self._seeds.getrandbits(128)))
            if not round_.is_over:
                return round_

    def _dealt_on(self, round_: Round) -> Round:
        """The next round that has a move to make, if this one is over and the episode is not."""
        while round_.is_over and final_rewards(round_, self.episode) is None:
            round_ = Round.deal(self.rules, self._seeds.getrandbits(128), **place_after(round_))
        return round_

    def _go_to(self, round_: Round) -> None:
        self.round = round_
        self.agent_selection = self.possible_agents[round_.turn]
        if self.render_mode == "human":
            self.render()


def _observation_space(rules: Rules) -> Any:
    tiles = max(len(rules.tiles), _TILES_OF_VERSION_1)
    highs = dict.fromkeys(("ends", "places", "boneyard", "count"), tiles)
    highs |= {"sides": 2, "tips": 2, "double": 2, "total": _MOST_POINTS}
    layout = encoding.layout(rules)
    low, high = np.zeros((2, max(field.stop for field in layout.values())), np.float32)
    for name, field in layout.items():
        high[field] = highs.get(name.partition("_")[0], 1)
        low[field] = -_MOST_POINTS if name.startswith("total") and rules.out_bonus else 0
    return _spaces.Dict(
        observation=_spaces.Box(low, high, dtype=np.float32),
        action_mask=_spaces.Box(0, 1, (encoding.action_count(rules),), np.int8),
    )


raw_env = DominoesEnv


def env(game: str | Rules = "block", **options: Any) -> Any:
    """The environment, with PettingZoo's check on the order of calls.

    It takes any option of the rules, `episode="round"` or `"match"`, and `render_mode`.
    """
    return _wrappers.OrderEnforcingWrapper(DominoesEnv(game, **options))
