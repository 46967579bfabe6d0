"""Where the tiles off the table are, in six words for any number of seats."""

from typing import NamedTuple

from doublenine.engine.jit import inline


class Hands(NamedTuple):
    """The seat that holds a tile is written in binary, down the last four words."""

    held: int
    boneyard: int
    ones: int
    twos: int
    fours: int
    eights: int


@inline
def undealt(boneyard: int) -> Hands:
    return Hands(0, boneyard, 0, 0, 0, 0)


@inline
def hand_of(hands: Hands, seat: int) -> int:
    others = (
        (hands.ones ^ -(seat & 1))
        | (hands.twos ^ -(seat >> 1 & 1))
        | (hands.fours ^ -(seat >> 2 & 1))
        | (hands.eights ^ -(seat >> 3 & 1))
    )
    return hands.held & ~others


@inline
def holder_of(hands: Hands, tile: int) -> int:
    return (
        (hands.ones >> tile & 1)
        + 2 * (hands.twos >> tile & 1)
        + 4 * (hands.fours >> tile & 1)
        + 8 * (hands.eights >> tile & 1)
    )


@inline
def give(hands: Hands, seat: int, tiles: int) -> Hands:
    """Move tiles from the boneyard to a seat."""
    return Hands(
        hands.held | tiles,
        hands.boneyard & ~tiles,
        hands.ones | tiles & -(seat & 1),
        hands.twos | tiles & -(seat >> 1 & 1),
        hands.fours | tiles & -(seat >> 2 & 1),
        hands.eights | tiles & -(seat >> 3 & 1),
    )


@inline
def without(hands: Hands, tiles: int) -> Hands:
    """The hands once some tiles have been laid."""
    held = hands.held & ~tiles
    return Hands(held, hands.boneyard, hands.ones, hands.twos, hands.fours, hands.eights)
