"""A game with every option decided."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from doublenine.rules.checks import check_combination
from doublenine.rules.errors import InvalidRules, quoted, require
from doublenine.rules.facts import FACTS, Fact, Tally
from doublenine.rules.game import Game
from doublenine.rules.games import GAMES, game_named
from doublenine.rules.games.block import BLOCK
from doublenine.rules.legality.frontier import Frontier, frontier, joinery
from doublenine.rules.options import OPTIONS, Options, Value, option_named
from doublenine.rules.policies.bonuses import BONUSES, Bonus
from doublenine.rules.policies.counting import Count
from doublenine.rules.policies.ends import DOUBLES
from doublenine.rules.policies.openings import lead_order
from doublenine.rules.policies.scoring import Score, Side
from doublenine.rules.policies.turns import Phase
from doublenine.rules.tile import Tile, full_set


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Options):
    """A game and the value of every option, each as an attribute. Make one with `preset`."""

    game: str = BLOCK.name
    policies: Game = field(default=BLOCK, compare=False)
    _way_of_play: tuple[object, ...] = field(init=False)

    def __post_init__(self) -> None:
        for name, value in self.options.items():
            read = OPTIONS[name].read(value, self.policies.choices.get(name, ()))
            object.__setattr__(self, name, read)
        object.__setattr__(self, "_way_of_play", self.policies.way_of_play)
        check_combination(self)

    @classmethod
    def preset(cls, game: str | Game = "block", **options: object) -> "Rules":
        """A game's rules, with any option changed by keyword. Values may be given as text.

        A game that has a known game's name, but other policies, is called `custom-NAME`.
        """
        require("game", game, str, Game)
        policies = game if isinstance(game, Game) else game_named(game)
        chosen: dict[str, Any] = {}
        for key, value in options.items():
            option = option_named(key)
            if option.name not in policies.accepts:
                raise InvalidRules("rules.refused", game=policies.title, option=option.name)
            chosen[option.name] = option.read(value, policies.choices.get(option.name, ()))
        if chosen.get("partners"):
            chosen.setdefault("players", 4)
        if chosen.get("rounds"):
            chosen.setdefault("target", None)
        values = {**policies.defaults, **chosen}
        plain = Options(**{name: value for name, value in values.items() if not callable(value)})
        for name, value in values.items():
            if callable(value):
                values[name] = value(plain)
                if values[name] is None:
                    said = {"game": policies.title, "players": plain.players, "top": plain.set}
                    raise InvalidRules("rules.no_default", option=name, **said)
        is_namesake = GAMES.get(policies.name, policies).way_of_play != policies.way_of_play
        return cls(game="custom-" * is_namesake + policies.name, policies=policies, **values)

    @property
    def options(self) -> dict[str, Value]:
        """Each option that the game accepts, with its value."""
        return {name: getattr(self, name) for name in OPTIONS if name in self.policies.accepts}

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """The whole set."""
        return full_set(self.set)

    @cached_property
    def mask(self) -> int:
        """The whole set, as bits."""
        return (1 << len(self.tiles)) - 1

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        """The seats that score together."""
        return ((0, 2), (1, 3)) if self.partners else tuple((s,) for s in range(self.players))

    def side_of(self, seat: int) -> Side:
        return self.sides[seat % len(self.sides)]

    @cached_property
    def lowest_wins(self) -> bool:
        return self.policies.scoring.lowest_wins

    @property
    def round_limit(self) -> int | None:
        """The most rounds that a match can have."""
        return self.rounds or self.policies.opening.last_round(self)

    @property
    def undealt(self) -> int:
        """How many tiles the boneyard starts with."""
        set_aside = self.policies.opening.centre(self, 0) is not None
        return len(self.tiles) - set_aside - self.players * self.hand_size

    @cached_property
    def count(self) -> Count | None:
        """How points are scored during play, if they are."""
        return self.policies.count(self) if self.policies.count else None

    @cached_property
    def bonuses(self) -> tuple[Bonus, ...]:
        """The bonuses that can be earned during play."""
        return tuple(bonus for bonus in BONUSES if getattr(self, bonus.name))

    def bonus_points(self, name: str, total: int) -> int:
        """What one of the `bonuses` gives a side that has `total` points."""
        points: int = getattr(self, name)
        would_win = self.target is not None and total + points >= self.target
        return 0 if would_win and not self.bonus_can_win else points

    @cached_property
    def scores_in_play(self) -> bool:
        return bool(self.count or self.bonuses)

    def round_bonus(self, number: int) -> int:
        """What the winners of round `number` get as well."""
        listed = self.round_bonuses.split("-") if self.round_bonuses else ()
        return int(listed[number]) if number < len(listed) else 0

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """What scoring may need to know of a round, beside the pips and who went out."""
        return tuple(fact for fact in FACTS.values() if fact.matters(self))

    def lead_rule(self, number: int) -> str:
        """How a round finds its leader: highest, lowest, double, next, lot, winner or rotate."""
        return self.policies.opening.rule(self, number)

    def lead_order(self, number: int) -> tuple[Tile, ...]:
        """The first of these tiles that was dealt must be led. Empty, if the rule is another."""
        double = self.policies.opening.double(self, number)
        return lead_order(self.lead_rule(number), self.set, double)

    def needs_double(self, number: int) -> bool:
        """Whether a deal in which nobody holds a double is dealt again."""
        return self.no_double in ("redeal", "next") and bool(self.lead_order(number))

    def score(self, tally: Tally) -> Score:
        """What the end of a round scores."""
        return self.policies.scoring.score(self, tally)

    def start(self, number: int) -> tuple[Frontier, Phase]:
        """The ends and the phase before the first move of round `number`."""
        if number not in self._starts:
            self._starts[number] = self._start(number)
        return self._starts[number]

    @cached_property
    def _starts(self) -> dict[int, tuple[Frontier, Phase]]:
        return {}

    def _start(self, number: int) -> tuple[Frontier, Phase]:
        game = self.policies
        centre = game.opening.centre(self, number)
        front = frontier(
            joinery(self.set, game.fit, self.arms, self.count, centre.bit if centre else 0),
            game.doubles or DOUBLES[self.doubles],
            game.opening.spots(self, number),
        )
        return front, game.opening.phase(self, number, game.turns(self))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.game, *[getattr(self, name) for name in OPTIONS]))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Rules.preset, self.policies, **self.options), ()

    def __repr__(self) -> str:
        changed = "".join(f", {name}={value!r}" for name, value in self.changes.items())
        return f"Rules.preset({self.game!r}{changed})"

    @property
    def changes(self) -> dict[str, Value]:
        """The options that differ from the game's defaults: the house rules."""
        changed = {}
        for name, value in self.options.items():
            default = self.policies.defaults.get(name, OPTIONS[name].default)
            if name == "target" and self.rounds:
                default = None
            if value != (default(self) if callable(default) else default):
                changed[name] = value
        return changed


def require_rules(given: object) -> None:
    """A game's name is easily passed where its rules belong."""
    if not isinstance(given, Rules):
        raise InvalidRules("rules.not_rules", value=quoted(given))
