"""What is believed of how the other seats choose, so that their moves say what they hold."""

from doublenine.engine.arrays import Floats, Ints
from doublenine.engine.jit import inline, shared
from doublenine.engine.search.network import soften

# A seat plays as the network does, or its heaviest tile, or by the conventions of partners.
SKILLED, PLAIN, CONVENTIONAL = range(3)
STYLES = 3
# Opponents are taken to share a style, and a partner to have one of its own.
OPPONENTS, PARTNER = range(2)
# How many points a seat of a style gives away lightly, and how often it plays at random.
TEMPERATURES, SLIPS = (0.8, 0.0, 1.2), (0.06, 0.0075, 0.06)
# One word says how all seats play: the plain ones in its low half, the conventional in its high.
CONVENTIONAL_SEATS = 32


def seats_playing(style: int, seats: list[int]) -> int:
    """The part of a word of styles that gives some seats a style."""
    if style == SKILLED:
        return 0
    return sum(1 << seat for seat in seats) << CONVENTIONAL_SEATS * (style == CONVENTIONAL)


@inline
def style_of(styles: int, seat: int) -> int:
    return (styles >> seat & 1) * PLAIN + (styles >> CONVENTIONAL_SEATS + seat & 1) * CONVENTIONAL


@shared
def chance_of(move: int, moves: Ints, worths: Floats, count: int, temperature: float) -> float:
    """That a seat which mostly prefers the higher worth makes the move. The worths are used up."""
    best, chance = 0, 1.0
    for rank in range(count):
        best = rank if worths[rank] > worths[best] else best
    soften(worths, count, best, temperature)
    for rank in range(count):
        chance = worths[rank] if moves[rank] == move else chance
    return chance


@inline
def likelihood(style: int, chance: float, count: int) -> float:
    """Of a choice among `count` moves. It is relative to a guess, lest the product dwindle away."""
    return 2 * ((1 - SLIPS[style]) * chance + SLIPS[style] / count)
