"""What each seat is known not to hold, as masks of tiles."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_

from doublenine.rules.errors import InvalidDeal, UnreadableMove, quoted
from doublenine.rules.move import DRAW
from doublenine.rules.policies.fitting import Answers
from doublenine.rules.ruleset import Rules
from doublenine.rules.text import notation
from doublenine.rules.tile import Tile, mask_of, tiles_of
from doublenine.rules.view import View

Lacks = int | Tile | str | Iterable[int | Tile | str]
"""Tiles, and numbers that stand for every tile that fits them."""


def lacks_in(view: View) -> list[int]:
    """By seat, the tiles that the lead, its passes and its draws rule out of its whole hand.

    A tile drawn later is free of what came before, and a tile played is taken to be the
    oldest that it can be.
    """
    at_first = view.start_lacks
    if view.start is None and view.history:
        lead = view.history[0].move.tile
        at_first = (outranking(view.rules, view.number, lead.bit if lead else 0),) * len(at_first)
    held = [[lacks] * count for lacks, count in zip(at_first, view.start_counts, strict=True)]
    for event in view.history:
        own = held[event.seat] = [lacks | event.lacked for lacks in held[event.seat]]
        if event.move is DRAW:
            own.append(0)
        elif tile := event.move.tile:
            own.remove(next((lacks for lacks in own if not lacks & tile.bit), own[-1]))
    return [reduce(and_, own) if own else 0 for own in held]


def outranking(rules: Rules, number: int, tiles: int) -> int:
    """The tiles that would have to be led before any of these; none, if there are none."""
    order = rules.lead_order(number)
    return mask_of(order[: next((at for at, tile in enumerate(order) if tile.bit & tiles), 0)])


def read_lacks(given: Lacks, answers: Sequence[Answers]) -> int:
    top, lacks = len(answers) - 1, 0
    items = [given] if isinstance(given, int | Tile | str) else given
    for word in notation.words(" ".join(map(str, items))):
        if word.isdecimal() and len(word) <= len(str(top)) and int(word) <= top:
            lacks |= answers[int(word)].mask
            continue
        try:
            tile = None if word.isdecimal() else Tile.parse(word, top)
        except UnreadableMove:
            tile = None
        if tile is None or tile.high > top:
            raise InvalidDeal("position.not_a_lack", text=quoted(word), top=top)
        lacks |= tile.bit
    return lacks


def lacks_in_words(lacks: int, unseen: int, answers: Sequence[Answers]) -> list[int | Tile]:
    """The numbers whose every unseen tile is lacked, and then the tiles that are left."""
    fitting = [answer.mask & unseen for answer in answers]
    numbers, left = [], lacks
    for number in sorted(range(len(answers)), key=lambda number: -fitting[number].bit_count()):
        if fitting[number] & left and not fitting[number] & ~lacks:
            numbers.append(number)
            left &= ~fitting[number]
    return [*sorted(numbers), *tiles_of(left)]
