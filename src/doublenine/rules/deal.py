"""A deal: the hands and the boneyard that a round starts from, and its place in a match."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from numbers import Integral
from typing import NamedTuple

from doublenine.rules.errors import InvalidDeal, quoted, require
from doublenine.rules.events import Start
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.shuffle import Seed, below, shuffle, stream
from doublenine.rules.text import notation
from doublenine.rules.tile import DOUBLES, TILES, Tile, full_set, mask_of, tiles_of

Tiles = str | Iterable[Tile | str]


class Deal(NamedTuple):
    """`masks` has each hand as a bit mask, and `stock` the boneyard's bits in drawing order.

    With a `start`, they are those of a position in the middle of the round.
    """

    rules: Rules
    masks: tuple[int, ...]
    stock: tuple[int, ...]
    number: int
    leader: int
    totals: tuple[int, ...]
    start: Start | None = None

    @property
    def hands(self) -> tuple[tuple[Tile, ...], ...]:
        return tuple(map(tiles_of, self.masks))

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        return tuple(TILES[bit.bit_length() - 1] for bit in self.stock)

    @property
    def centre(self) -> Tile | None:
        return self.rules.policies.opening.centre(self.rules, self.number)

    @property
    def hands_decide_leader(self) -> bool:
        return self.rules.policies.opening.leader(self.rules, self.number, self.masks) is not None


def shuffled(
    rules: Rules, seed: Seed, number: int, leader: int | None, totals: Sequence[int] | None
) -> Deal:
    """Shuffle, give each seat in turn its whole hand, and leave the rest as the boneyard.

    A redeal starts again from the fixed order, and it and the lot read on in the same stream.
    """
    totals = checked_place(rules, number, leader, totals)
    check_seed(seed)
    opening, size = rules.policies.opening, rules.hand_size
    words, dealt = stream(seed), rules.players * size
    while True:
        deck = [*_deck(rules.set, opening.centre(rules, number))]
        shuffle(words, deck)
        masks = tuple([sum(deck[first : first + size]) for first in range(0, dealt, size)])
        if not needs_redeal(rules, number, masks):
            break
    if (holder := opening.leader(rules, number, masks)) is not None:
        leader = holder
    elif leader is None:
        leader = below(words, rules.players)
    return Deal(rules, masks, tuple(deck[dealt:]), number, leader, totals)


def arranged(
    rules: Rules,
    hands: Sequence[Tiles],
    boneyard: Tiles,
    number: int,
    leader: int | None,
    totals: Sequence[int] | None,
) -> Deal:
    """Check given hands. Tiles that are not named follow the boneyard, in the fixed order."""
    require("hands", hands, Collection)
    totals = checked_place(rules, number, leader, totals)
    if isinstance(hands, str) or len(hands) != rules.players:
        given = 1 if isinstance(hands, str) else len(hands)
        raise InvalidDeal("deal.hand_count", players=rules.players, count=given)
    opening = rules.policies.opening
    centre = opening.centre(rules, number)
    held = [read_tiles(hand, rules.set) for hand in hands]
    named = read_tiles(boneyard, rules.set)
    seen = each_once([tile for tiles in (*held, named) for tile in tiles], rules.set, centre)
    for seat, hand in enumerate(held):
        if len(hand) != rules.hand_size:
            said = {"hand": seat + 1, "count": len(hand), "hand_size": rules.hand_size}
            raise InvalidDeal("deal.hand_size", **said)
    masks = tuple(map(mask_of, held))
    if needs_redeal(rules, number, masks):
        raise InvalidDeal("deal.redeal")
    holder = opening.leader(rules, number, masks)
    if holder is not None and leader not in (None, holder):
        raise InvalidDeal("deal.wrong_leader", leader=leader, due=holder)
    unnamed = [bit for bit in _deck(rules.set, centre) if not bit & seen]
    stock = (*(tile.bit for tile in named), *unnamed)
    return Deal(rules, masks, stock, number, (leader or 0) if holder is None else holder, totals)


def check_seed(seed: object) -> None:
    if not (hasattr(seed, "__index__") or isinstance(seed, str)):
        raise InvalidDeal("deal.bad_seed", seed=quoted(seed))


def needs_redeal(rules: Rules, number: int, masks: Sequence[int]) -> bool:
    most = rules.redeal_doubles
    if most and any((hand & DOUBLES).bit_count() >= most for hand in masks):
        return True
    return not sum(masks) & DOUBLES and rules.needs_double(number)


def read_tiles(tiles: Tiles, top: int) -> list[Tile]:
    """Tiles given as one text, or as any number of tiles and texts."""
    require("tiles", tiles, str, Iterable)
    read: list[Tile] = []
    for item in [tiles] if isinstance(tiles, str) else tiles:
        if isinstance(item, Tile):
            read.append(item)
        else:
            read += [Tile.parse(word, top) for word in notation.words(str(item))]
    return read


@cache
def _deck(top: int, centre: Tile | None) -> tuple[int, ...]:
    return tuple(tile.bit for tile in full_set(top) if tile is not centre)


def each_once(tiles: Iterable[Tile], top: int, centre: Tile | None) -> int:
    seen = 0
    for tile in tiles:
        if tile.high > top:
            raise InvalidDeal("tile.outside_set", tile=tile, top=top)
        if tile is centre:
            raise InvalidDeal("deal.centre", tile=tile)
        if tile.bit & seen:
            raise InvalidDeal("deal.twice", tile=tile)
        seen |= tile.bit
    return seen


def checked_place(
    rules: Rules, number: int, leader: int | None, totals: Sequence[int] | None
) -> tuple[int, ...]:
    """The totals, once the round's place in its match is known to exist."""
    require_rules(rules)
    require("number", number, int, Integral)
    if number and not 0 < number < (rules.round_limit or number + 1):
        raise InvalidDeal("deal.no_such_round", number=number + 1)
    if leader is not None and leader not in range(rules.players):
        raise InvalidDeal("deal.no_such_seat", seat=quoted(leader), last=rules.players - 1)
    if totals is None:
        return (0,) * rules.players
    require("totals", totals, Collection)
    if len(totals) != rules.players:
        raise InvalidDeal("deal.totals", players=rules.players)
    return tuple(totals)
