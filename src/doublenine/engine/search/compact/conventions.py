"""How people play with a partner, as the search imagines them. The worths are roughly points."""

from doublenine.engine.intrinsics import popcount
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.ends import joined, open_numbers
from doublenine.engine.kernel.compact.moves import joins_of, kind_of, shows_of, tile_of
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.tiles import SUIT
from doublenine.engine.search.compact.features import Sight
from doublenine.engine.search.compact.tells import favoured, stuck_on


@inline
def custom(rules: KernelRules, sight: Sight, move: int) -> float:
    """Lead the long suit, keep the partner's open, spare what it lacks and press the next seat."""
    joins, shows = joins_of(move), shows_of(move)
    hand = sight.hand & ~(1 << tile_of(move))
    suit, weight = popcount(hand & SUIT[shows]), 0.15 * (joins + shows) + 2 * (joins == shows)
    if sight.leading:
        return weight + 2.5 * max(suit, popcount(hand & SUIT[joins]))
    numbers = open_numbers(joined(rules, sight.ends, joins, shows, kind_of(move)))
    # With one number on both ends, it counts for both.
    ends = 1 + (popcount(numbers) == 1)
    partners, rivals = favoured(sight.across.tell), favoured(sight.after.tell)
    return (
        weight
        + 1.2 * min(suit, 4)
        - 4 * ((partners & ~numbers) >> joins & 1)
        + 1.0 * (partners >> shows & 1)
        - 3.0 * ends * popcount(numbers & stuck_on(sight.across.tell))
        + 2.5 * ends * popcount(numbers & stuck_on(sight.after.tell))
        - 0.7 * popcount(numbers & rivals)
    )
