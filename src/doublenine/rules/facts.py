"""What scoring needs to know of a finished round, each fact declared once.

A played round reads the facts off itself. A score sheet asks for them, and gives each a column.
A fact's words are `fact.NAME.label`, `.question` and `.column` in the catalogues.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, get_args, get_type_hints

from doublenine.messages import Message
from doublenine.rules.errors import DominoError
from doublenine.rules.tile import Tile

if TYPE_CHECKING:
    from doublenine.rules.round import Round
    from doublenine.rules.ruleset import Rules


@dataclass(frozen=True)
class Fact:
    """A `seat`, or a `flag` that is true or not, of a round that ended as `when` says.

    It `matters` under some rules, and is `seen` in a played round. People `also` head its
    column with these words.
    """

    kind: Literal["seat", "flag"]
    when: Literal["out", "blocked", "any"]
    matters: Callable[["Rules"], object]
    seen: Callable[["Round"], int | None]
    also: tuple[str, ...] = ()
    name: str = ""

    @property
    def label(self) -> Message:
        return Message(f"fact.{self.name}.label")

    @property
    def question(self) -> Message:
        return Message(f"fact.{self.name}.question")

    @property
    def column(self) -> Message:
        return Message(f"fact.{self.name}.column")


def _holder_of_double_blank(round_: "Round") -> int | None:
    return next((seat for seat, hand in enumerate(round_.hands) if Tile(0, 0) in hand), None)


def _is_capicu(round_: "Round") -> bool:
    move, ends = round_.history[-1][1:3]
    halves = {move.joins, move.shows}
    return len(halves) == len(ends) == 2 and halves.issuperset(ends)


class Tally(NamedTuple):
    """How round `number` ended: the `pips` left by seat, and the seat that went `out`, if one did.

    `lightest` has the pips of each seat's lightest tile. A fact that is a seat is a field of
    its own, and `bonuses` names the flags that are true.
    """

    pips: tuple[int, ...]
    out: int | None = None
    lightest: tuple[int, ...] | None = None
    leader: Annotated[
        int | None,
        Fact("seat", "blocked", lambda rules: rules.tie == "leader", lambda round_: round_.leader),
    ] = None
    double_blank: Annotated[
        int | None,
        Fact(
            "seat",
            "any",
            lambda rules: rules.double_blank,
            _holder_of_double_blank,
            ("0-0", "00", "doubleblank"),
        ),
    ] = None
    bonuses: Annotated[
        tuple[str, ...],
        Fact(
            "flag",
            "out",
            lambda rules: rules.capicu or rules.capicu_doubles,
            _is_capicu,
            ("capicua", "capicúa"),
            name="capicu",
        ),
        Fact(
            "flag",
            "out",
            lambda rules: rules.chuchazo,
            lambda round_: round_.moves[-1].tile is Tile(0, 0),
            name="chuchazo",
        ),
    ] = ()
    blocker: Annotated[
        int | None,
        Fact(
            "seat",
            "blocked",
            lambda rules: "blocker" in (rules.blocked, rules.tie),
            lambda round_: round_.table.tiles[-1].seat if round_.table.tiles else None,
            ("blocker", "tranque", "tranca"),
        ),
    ] = None
    number: int = 0

    def fact(self, name: str) -> int | None:
        """A fact by its name: a seat or None, or a truth value."""
        return name in self.bonuses if FACTS[name].kind == "flag" else getattr(self, name)

    def knowing(self, **facts: int | None) -> "Tally":
        """The tally with these facts, by their names."""
        seats: dict[str, Any] = {n: v for n, v in facts.items() if FACTS[n].kind == "seat"}
        flags = (name for name, fact in FACTS.items() if fact.kind == "flag")
        true = tuple(name for name in flags if facts.get(name, name in self.bonuses))
        return self._replace(bonuses=true, **seats)

    def seat(self, name: str) -> int:
        """A seat that the score depends on."""
        if (seat := self.fact(name)) is None:
            raise MissingFact(f"score.needs_{name}")
        return seat


FACTS = {
    fact.name or field: replace(fact, name=fact.name or field)
    for field, hint in get_type_hints(Tally, include_extras=True).items()
    for fact in get_args(hint)
    if isinstance(fact, Fact)
}


class MissingFact(DominoError):
    """A tally that cannot be scored until it says one `fact` more."""

    @property
    def fact(self) -> Fact:
        return FACTS[self.message.code.removeprefix("score.needs_")]
