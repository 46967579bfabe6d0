"""Every option, declared once. Flags, forms, validation and the rules pages derive from this.

An option's line of help is `option.NAME.help` in the catalogues.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from doublenine.messages import Message
from doublenine.rules.errors import InvalidRules, quoted, suggestion

Value = int | bool | str | None

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MOST_NUMBERS = 12
_NUMBER_LIST = re.compile(r"[0-9]{1,9}(?:[-\s,;/+\u2010-\u2015\u2212]+[0-9]{1,9})*")


@dataclass(frozen=True)
class Option:
    """A word among `choices`, a truth value, or a number from `least` to `most`.

    With `many`, it is any count of such numbers, kept as one text like `100-75`. An `optional`
    one may be None. A `special` one is refused unless a game asks for it or for its `family`.
    A number has `examples`: values that tables really use, the commonest first.
    """

    name: str
    default: Value
    choices: tuple[Value, ...] = ()
    least: int = 0
    most: int = 0
    optional: bool = False
    special: bool = False
    family: str = ""
    many: bool = False
    examples: tuple[Value, ...] = ()

    @property
    def kind(self) -> Literal["flag", "choice", "number", "numbers"]:
        if self.type is bool:
            return "flag"
        return "choice" if self.choices else "numbers" if self.many else "number"

    @property
    def type(self) -> type:
        return int if self.default is None else type(self.default)

    @property
    def label(self) -> Message:
        return Message(f"option.{self.name}.label")

    @property
    def help(self) -> Message:
        return Message(f"option.{self.name}.help")

    def describe(self, choice: str) -> Message:
        """What one of the words among `choices` means."""
        return Message(f"option.{self.name}.{choice}")

    def read(self, given: object, choices: tuple[Value, ...] = ()) -> Value:
        """The value that `given` stands for, also as text. `choices` replaces the option's own."""
        if self.many:
            return self._numbers(given)
        value = self._from_text(given) if isinstance(given, str) else given
        if hasattr(value, "__index__") and not isinstance(value, bool):
            value = value.__index__()
        if value is None and self.optional:
            return None
        choices = choices or self.choices
        if isinstance(value, int | str) and type(value) is self.type:
            if value in choices or (self.type is bool and not choices):
                return value
            if not choices and isinstance(value, int) and self.least <= value <= self.most:
                return value
        said = {"option": self.name, "value": quoted(given)}
        if choices or self.type is bool:
            raise InvalidRules("rules.not_a_choice", choices=choices or ("true", "false"), **said)
        raise InvalidRules("rules.out_of_range", least=self.least, most=self.most, **said)

    def _numbers(self, given: object) -> str:
        listed = isinstance(given, list | tuple)
        text = (" ".join(map(str, given)) if listed else str(given)).strip().lower()  # type: ignore[call-overload]
        if text in ("", "none", "0"):
            return ""
        numbers = (
            [int(n) for n in re.findall("[0-9]+", text)] if _NUMBER_LIST.fullmatch(text) else []
        )
        if not 0 < len(numbers) <= _MOST_NUMBERS or max(numbers) > self.most:
            said = {"option": self.name, "value": quoted(given), "example": self.examples[0]}
            raise InvalidRules("rules.not_numbers", count=_MOST_NUMBERS, most=self.most, **said)
        return "-".join(map(str, numbers))

    def _from_text(self, text: str) -> Value:
        word = text.strip().lower()
        if self.type is bool:
            return _BOOLEANS.get(word, word)
        if self.type is str:
            return word.replace("_", "-").replace(" ", "-")
        if word.isdecimal() and len(word) < 10:
            return int(word)
        return None if word == "none" else word


def _option(default: Value, *others: Value, **declared: Any) -> Any:
    choices = (default, *others) if others else ()
    return field(default=default, metadata={"choices": choices, **declared})


def _house(family: str, default: Value, **declared: Any) -> Any:
    """An option of just the games that take a family's."""
    return _option(default, special=True, family=family, **declared)


def _points(family: str, *examples: int) -> Any:
    return _house(family, 0, most=1000, examples=examples)


@dataclass(frozen=True, kw_only=True, repr=False)
class Options:
    """The value of every option. The defaults are Block's."""

    players: int = _option(2, least=2, most=11, examples=tuple(range(2, 12)))
    set: int = _option(9, 6, 12, 15, 18)
    hand_size: int = _option(7, least=1, most=95, examples=(7, 5, 9, 12, 3, 2, 1))
    target: int | None = _option(100, least=1, most=100_000, optional=True, examples=(100, 30, 10))
    rounds: int | None = _option(None, least=1, most=10_000, optional=True, examples=(3, 2, 1))
    partners: bool = _option(False)
    doubles: str = _option("fork", "line", "spinner", "spinners")
    arms: int = _option(0, most=18, examples=(4, 6, 9, 3, 2, 1))
    first_lead: str = _option("highest", "lowest", "lot")
    later_leads: str = _option("same", "winner", "rotate")
    no_double: str = _option("heaviest", "redeal")
    stuck: str = _option("pass", "draw", "draw-one")
    reserve: int = _option(0, most=188, examples=(2, 1, 9))
    scoring: str = _option("net", "gross", "each", "all")
    blocked: str = _option("lightest-hand", "lightest-side", "blocker")
    tie: str = _option("nobody", "lightest-tile", "leader", "blocker")
    multiple: int = _option(5, 3, special=True)
    redeal_doubles: int = _option(0, most=19, special=True, examples=(5, 4))
    capicu: int = _points("pairs", 25)
    capicu_doubles: bool = _house("pairs", False)
    chuchazo: int = _points("pairs", 25)
    opening_bonus: int = _points("pairs", 20, 25)
    opening_bonus_mixed: int = _points("pairs", 50)
    pass_bonus: int = _points("pairs", 25)
    bonus_can_win: bool = _house("pairs", True)
    round_bonuses: str = _house("pairs", "", many=True, most=1000, examples=("100-75-50-25", "5"))
    opening_chain: bool = _option(False, special=True)
    free_after_double: bool = _option(False, special=True)
    double_blank: int = _points("penalty", 50, 25)
    out_bonus: int = _points("penalty", 10)
    keep_matadors: bool = _house("matador", False)


def _declared(name: str, default: Any, metadata: Mapping[str, Any]) -> Option:
    return Option(name, default, **metadata)


OPTIONS = {f.name: _declared(f.name, f.default, f.metadata) for f in fields(Options)}


def option_named(name: str) -> Option:
    """The option that a user means, in any letter case and with dashes or spaces."""
    key = name.strip().lower().replace("-", "_").replace(" ", "_")
    if key not in OPTIONS:
        raise InvalidRules("rules.unknown_option", name=quoted(name), hint=suggestion(key, OPTIONS))
    return OPTIONS[key]
