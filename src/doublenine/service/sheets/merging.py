"""A command's change to a round, put together with what others wrote meanwhile."""

from dataclasses import replace
from itertools import zip_longest
from typing import TypeVar

from doublenine.sheet import Entry, Hand, SheetError

T = TypeVar("T")


class Crossed(SheetError):
    """Somebody else changed the same thing meanwhile, and a person must choose."""


def merged(was: Entry, mine: Entry, theirs: Entry) -> Entry:
    """`theirs`, with what `mine` changed since `was`. Points during play are not touched."""
    rows = zip_longest(was.hands, mine.hands, theirs.hands)
    hands = tuple(_hand(*row) for row in rows)
    stated = was.stated, mine.stated, theirs.stated
    names = sorted({name for facts in stated for name in facts})
    together = replace(
        theirs.stating({name: _either(*(facts.get(name) for facts in stated)) for name in names}),
        hands=hands if any(hands) else (),
        out=_either(was.out, mine.out, theirs.out),
        winner=_either(was.winner, mine.winner, theirs.winner),
        number=_either(was.number, mine.number, theirs.number),
        bonuses=_either(was.bonuses, mine.bonuses, theirs.bonuses),
    )
    if together.hands and (_names_just_a_winner(mine) or _names_just_a_winner(theirs, was)):
        raise Crossed("sheet.crossed")
    return together


def _names_just_a_winner(entry: Entry, was: Entry | None = None) -> bool:
    changed = was is None or (entry.winner, entry.number) != (was.winner, was.number)
    return changed and entry.winner is not None and not entry.hands


def _hand(was: Hand | None, mine: Hand | None, theirs: Hand | None) -> Hand | None:
    both_wrote = mine != was != theirs
    if both_wrote and mine and theirs and mine.pips == theirs.pips:
        return mine if len(mine.tiles) > len(theirs.tiles) else theirs
    return _either(was, mine, theirs)


def _either(was: T, mine: T, theirs: T) -> T:
    if mine == was:
        return theirs
    if theirs not in (was, mine):
        raise Crossed("sheet.crossed")
    return mine
