"""The errors that bad input raises. Each carries a message that any language can word."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from numbers import Integral
from typing import Any

from doublenine.messages import Message

_LONGEST_QUOTE = 40


class DominoError(ValueError):
    """Input that cannot be taken. `str()` says why in English; `message` says it as a code."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.message = Message(code, **params)

    def __str__(self) -> str:
        return str(self.message)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.message.code, **self.message.params), ()


class IllegalMove(DominoError):
    """A move that cannot be made now."""


class UnreadableMove(IllegalMove):
    """Text that is no move or tile at all."""


class AmbiguousMove(IllegalMove):
    """A move that fits ends which differ in effect, and does not say which it means."""


class InvalidRules(DominoError):
    """A game, option or combination of options that does not exist or cannot work."""


class InvalidDeal(DominoError):
    """Hands, a boneyard, a position or a place in a match that the rules do not allow."""


class WrongArgument(DominoError, TypeError):
    """An argument of another type than the function takes."""


def require(name: str, value: object, *kinds: type) -> None:
    if not isinstance(value, kinds):
        wanted = tuple({"int" if k is Integral else k.__name__: k for k in kinds})
        raise WrongArgument("argument.type", name=name, wanted=wanted, given=type(value).__name__)


def quoted(value: object) -> str:
    """What a user gave, short and free of control characters, to be shown in an error."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def suggestion(word: str, known: Iterable[str]) -> Message:
    """ "Did you mean …?" with the nearest known word, or all of them if none is near."""
    words = tuple(known)
    if near := get_close_matches(word[:_LONGEST_QUOTE], words, n=1):
        return Message("suggest.nearest", word=near[0])
    return Message("suggest.all", words=words)
