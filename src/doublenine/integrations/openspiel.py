"""Registers the OpenSpiel game "doublenine". Needs the extra `openspiel`."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from doublenine.engine import inference
from doublenine.engine.batch.general.actions import SPOKEN
from doublenine.integrations import encoding
from doublenine.integrations.episodes import checked_episode
from doublenine.integrations.extras import optional
from doublenine.integrations.spiel_observer import Observer, recollection, words
from doublenine.integrations.unfolding import Unfolding, first_lot
from doublenine.rules.errors import DominoError
from doublenine.rules.move import DRAW, MEXICAN
from doublenine.rules.options import OPTIONS
from doublenine.rules.policies.fitting import adds_up
from doublenine.rules.policies.trains import on_trains
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.tile import TILES

__all__ = ["load"]

_spiel = optional("pyspiel", extra="openspiel")

# OpenSpiel wants a bound on a game's length, and a match of tied rounds has none.
_MOST_ROUNDS = 1000
_MOST_REDEALS = 2000
_MOST_PLAYERS = 12
# A parameter must have a default of its own type; these stand for the game's.
_UNSET = {int: -1, str: ""}
_PARAMETERS = {"game": "block", "episode": "round"} | {
    name: _UNSET.get(option.type, option.default) for name, option in OPTIONS.items()
}
_KINDS = ("", " on the double", " on a tip")

_TYPE = _spiel.GameType(
    short_name="doublenine",
    long_name="Dominoes (doublenine)",
    dynamics=_spiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=_spiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=_spiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=_spiel.GameType.Utility.ZERO_SUM,
    reward_model=_spiel.GameType.RewardModel.TERMINAL,
    max_num_players=_MOST_PLAYERS,
    min_num_players=OPTIONS["players"].least,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_PARAMETERS,
)


def load(rules: Rules, episode: str = "round") -> "DominoesGame":
    """The OpenSpiel game for some rules, as `pyspiel.load_game` gives it for parameters."""
    require_rules(rules)
    changes = {name: value for name, value in rules.changes.items() if value is not None}
    if rules.rounds and rules.target:
        changes["target"] = rules.target
    if rules.round_bonuses:
        # In a game's name, OpenSpiel would read digits and dashes alone as one number.
        changes["round_bonuses"] = rules.round_bonuses.replace("-", " ") + " "
    return DominoesGame({"game": rules.game, "episode": episode, **changes}, rules)


class DominoesGame(_spiel.Game):  # type: ignore[misc, name-defined]
    def __init__(self, params: dict[str, Any] | None = None, rules: Rules | None = None) -> None:
        given = _given(params or {})
        options = {name: value for name, value in given.items() if name in OPTIONS}
        rules = rules or Rules.preset(given.get("game", "block"), **options)
        self.episode = checked_episode(given.get("episode", "round"))
        if self.episode == "match" and not rules.round_limit:
            rules = Rules.preset(rules.policies, **rules.options | {"rounds": _MOST_ROUNDS})
        self.rules = rules
        self._rounds = (rules.round_limit or 1) if self.episode == "match" else 1
        most = 1.0 if self.episode == "match" else _most_points(rules)
        per_tile = rules.players + 2 if encoding.version(rules) == 1 else 3 * rules.players + 3
        info = _spiel.GameInfo(
            num_distinct_actions=encoding.action_count(rules),
            max_chance_outcomes=first_lot(rules) + rules.players,
            num_players=rules.players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            # Each tile may be drawn, laid, followed by `done`, and passed on twice by every seat.
            max_game_length=self._rounds * len(rules.tiles) * per_tile,
        )
        super().__init__(_TYPE, info, given)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle brings back only the C++ half of a game.
        return DominoesGame, (self.get_parameters(), self.rules)

    def new_initial_state(self) -> "DominoesState":
        return DominoesState(self)

    def max_chance_nodes_in_history(self) -> int:
        redeals = self.rules.redeal_doubles or self.rules.no_double in ("redeal", "next")
        return self._rounds * (len(self.rules.tiles) + 1) * (_MOST_REDEALS if redeals else 1)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        kind = iig_obs_type or _spiel.IIGObservationType(perfect_recall=False)
        if (
            params
            or not kind.public_info
            or kind.private_info == _spiel.PrivateInfoType.ALL_PLAYERS
        ):
            raise DominoError("engine.no_such_observer")
        private = kind.private_info == _spiel.PrivateInfoType.SINGLE_PLAYER
        return Observer(self.rules, private=private, tensor=not kind.perfect_recall)


class DominoesState(_spiel.State):  # type: ignore[misc, name-defined]
    def __init__(self, game: DominoesGame) -> None:
        super().__init__(game)
        self.unfolding = Unfolding(game.rules, game.episode)
        self._deal_began = 0

    @property
    def round(self) -> Round | None:
        """The library's `Round`, whose views the bots take; None while it is being dealt."""
        return self.unfolding.round

    def current_player(self) -> Any:
        if self.round is None or self.unfolding.drawing:
            return _spiel.PlayerId.CHANCE
        return _spiel.PlayerId.TERMINAL if self.round.is_over else self.round.turn

    def is_terminal(self) -> bool:
        return self.round is not None and self.round.is_over

    def returns(self) -> list[float]:
        return self.unfolding.rewards or [0.0] * self.unfolding.rules.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self.unfolding.outcomes().items())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "DominoesState":
        """A state drawn uniformly from those of this round that the player cannot tell from it."""
        if self.round is None:
            raise DominoError("engine.still_dealing")
        view, drawing = self.round.view(player), self.unfolding.drawing
        # A draw shows the others that its seat is stuck, but a view has it only with its tile.
        looks_ahead = drawing and player != self.round.turn
        if looks_ahead:
            view = self.round.play(DRAW).view(player)
        (other,) = inference.sample_rounds(view, 1, int(sampler() * 2**53))
        replay, history = self.unfolding.actions_to(other), self.history()
        if drawing:
            replay = replay[:-1] if looks_ahead else [*replay, history[-1]]
        state: DominoesState = self.get_game().new_initial_state()
        for action in history[: self._deal_began] + replay:
            state.apply_action(action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return list(encoding.actions(self.round)) if self.round else []

    def _apply_action(self, action: int) -> None:
        self.unfolding = self.unfolding.after(action)
        if not self.unfolding.dealt:
            self._deal_began = len(self.history()) + 1

    def _action_to_string(self, player: int, action: int) -> str:
        rules = self.unfolding.rules
        if player == _spiel.PlayerId.CHANCE:
            seat = action - first_lot(rules)
            return f"deal {TILES[action]}" if seat < 0 else f"seat {seat} leads"
        numbers = 10 if encoding.version(rules) == 1 else rules.set + 1
        place, halves = divmod(action, numbers**2)
        if place == encoding.action_count(rules) // numbers**2:
            return SPOKEN[halves]
        return "{}-{}".format(*divmod(halves, numbers)) + _place_in_words(rules, player, place)

    def __str__(self) -> str:
        unfolding = self.unfolding
        dealt = map(unfolding.hand_dealt, range(unfolding.rules.players))
        hands = self.round.hands if self.round else dealt
        return f"{recollection(unfolding, None)}\nhands {' | '.join(map(words, hands))}"


def _place_in_words(rules: Rules, seat: int, place: int) -> str:
    if rules.policies.turns is on_trains:
        return f"@{MEXICAN if place == rules.players else (seat + place) % rules.players}"
    return f" on the {place}" if rules.policies.fit is adds_up else _KINDS[place]


def _given(params: dict[str, Any]) -> dict[str, Any]:
    """The parameters that were named, without the defaults that OpenSpiel fills in.

    No value can stand for an unset truth value. But OpenSpiel lists the named parameters in
    alphabetical order and then starts again with the rest, which shows where the named ones end.
    """
    names = list(params)
    if params.keys() == _PARAMETERS.keys():
        breaks = [at for at, (one, other) in enumerate(pairwise(names), 1) if other < one]
        names = names[: breaks[0] if breaks else 0]
    return {
        name: value
        for name, value in params.items()
        if value != _PARAMETERS.get(name) or (isinstance(value, bool) and name in names)
    }


def _most_points(rules: Rules) -> float:
    pips = sum(tile.pips for tile in rules.tiles)
    # The ends never count more than all the pips, and they are counted once for each tile.
    times = len(rules.tiles) + 2 if rules.count else 1
    if rules.capicu_doubles:
        times *= 2
    once = (
        rules.capicu + rules.chuchazo + rules.round_bonus(0) + rules.double_blank + rules.out_bonus
    )
    in_play = sum(getattr(rules, bonus.name) for bonus in rules.bonuses) * len(rules.tiles)
    return float(pips * times + once + in_play)


_spiel.register_game(_TYPE, DominoesGame)
