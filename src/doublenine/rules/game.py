"""A game: default options, and a policy for each thing that games do differently."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from doublenine.messages import Message, catalogue
from doublenine.rules.options import OPTIONS, Options, Value, option_named
from doublenine.rules.policies.counting import Count
from doublenine.rules.policies.ends import Doubles
from doublenine.rules.policies.fitting import Fit, same_number
from doublenine.rules.policies.openings import Opening
from doublenine.rules.policies.scoring import Scoring
from doublenine.rules.policies.turns import Phase, in_order

Default = Value | Callable[[Options], int | None]
"""A value, or a function of the plainer options that gives one, or None where there is none."""


@dataclass(frozen=True)
class ByPlayers:
    """A default for each number of players in `listed`, and one for `more` than that."""

    listed: Mapping[int, int]
    more: int | None = None

    def __call__(self, options: Options) -> int | None:
        beyond = options.players > max(self.listed)
        return self.more if beyond else self.listed.get(options.players)


@dataclass(frozen=True)
class BySet:
    """A default for each size of set."""

    listed: Mapping[int, ByPlayers]

    def __call__(self, options: Options) -> int | None:
        return self.listed[options.set](options) if options.set in self.listed else None


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """Make one from another with `variant`, `playing`, `allowing`, `taking` and `refusing`.

    `doubles` overrides the option of that name. `sideways` and `clockwise` are for show only,
    and so is `asked_first`: the options that this game's tables most often disagree on.
    """

    name: str
    defaults: Mapping[str, Default] = field(default_factory=dict)
    accepts: frozenset[str] = frozenset(n for n, option in OPTIONS.items() if not option.special)
    choices: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    fit: Fit = same_number
    doubles: Doubles | None = None
    opening: Opening = field(default_factory=Opening)
    turns: Callable[[Options], Phase] = in_order
    count: Callable[[Options], Count] | None = None
    scoring: Scoring = field(default_factory=Scoring)
    sideways: bool = True
    clockwise: bool = True
    asked_first: tuple[str, ...] = ()

    def variant(self, name: str, **defaults: Default) -> "Game":
        """A new game with other defaults. It accepts each option that is given one."""
        accepts = self.accepts | {option_named(option).name for option in defaults}
        return replace(self, name=name, defaults={**self.defaults, **defaults}, accepts=accepts)

    def playing(self, **policies: Any) -> "Game":
        """The game with other policies."""
        return replace(self, **policies)

    def allowing(self, **choices: tuple[Value, ...]) -> "Game":
        """The game with just these values for some options."""
        return replace(self, choices={**self.choices, **choices})

    def taking(self, family: str) -> "Game":
        """The game with every option that is declared for a family of games."""
        more = {name for name, option in OPTIONS.items() if option.family == family}
        return replace(self, accepts=self.accepts | more)

    def refusing(self, *options: str) -> "Game":
        """The game with these options fixed at its defaults."""
        return replace(self, accepts=self.accepts - {option_named(name).name for name in options})

    @property
    def way_of_play(self) -> tuple[object, ...]:
        """The policies that decide play and score. Games that share them differ only in options."""
        return self.fit, self.doubles, self.opening, self.turns, self.count, self.scoring

    @property
    def title(self) -> Message:
        code = f"game.{self.name}.title"
        return Message(code) if code in catalogue("en") else Message("game.own", name=self.name)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"
