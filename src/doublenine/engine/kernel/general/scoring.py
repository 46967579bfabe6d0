"""Who has won a finished round, and how many points."""

from doublenine.engine.arrays import Record
from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.general.codes import joins_of, shows_of
from doublenine.engine.kernel.general.state import HIGH, LOW
from doublenine.engine.kernel.words import (
    LIGHTEST_SIDE,
    LIGHTEST_TILE_WINS,
    NO_SIDE,
    NOBODY_WINS,
    OUT,
    award,
    last_to_lay,
    rivals,
    side_count,
    side_of,
    sole_side,
    tie_goes_to,
)

_DOUBLE_BLANK = 0
_MORE_THAN_ANY_HAND = 1 << 20


@shared
def settle(rules: Record, state: Record, capicu: bool, move: int) -> None:
    """Add to the scores what the end of the round gives, which came with `move`."""
    if rules.penalty:
        for seat in range(rules.players):
            blank = rules.double_blank * (state.holder[_DOUBLE_BLANK] == seat)
            out = rules.out_bonus * (state.counts[seat] == 0)
            state.scores[seat] += state.pips[seat] + blank - out
        return
    winner = _winner(rules, state)
    if winner == NO_SIDE:
        return
    own = others = 0
    for seat in range(rules.players):
        own += state.pips[seat] * (side_of(rules, seat) == winner)
        others += state.pips[seat] * (side_of(rules, seat) != winner)
    won = rules.prize if rules.prize else award(rules, own, others)
    if state.phase == OUT:
        won += capicu * (rules.capicu + rules.capicu_doubles * won)
        won += rules.chuchazo * (joins_of(move) + shows_of(move) == 0)
    state.scores[winner] += won + rules.round_bonus


@inline
def margin(rules: Record, state: Record, seat: int) -> float:
    """The points of a seat's side in a finished round, less the mean of the other sides'.

    Where the lowest total wins it is the other way round, so that more is always better.
    """
    sides, everyone = side_count(rules), 0
    for side in range(sides):
        everyone += state.scores[side]
    own = state.scores[side_of(rules, seat)]
    return float((own - (everyone - own) / (sides - 1)) * (1 - 2 * rules.penalty))


@inline
def _winner(rules: Record, state: Record) -> int:
    blocker = last_to_lay(rules, state.turn, state.passes)
    if state.phase == OUT:
        return side_of(rules, blocker)
    by_sides = rules.partners * (rules.blocked == LIGHTEST_SIDE)
    compared, fewest, tied = rivals(rules, blocker), _MORE_THAN_ANY_HAND, 0
    for seat in range(rules.players):
        if compared >> seat & 1:
            weight = state.pips[seat] + by_sides * state.pips[seat ^ 2]
            tied = pick(weight < fewest, 0, tied) | (weight <= fewest) << seat
            fewest = min(fewest, weight)
    if sole_side(rules, tied) == NO_SIDE:
        if rules.tie == LIGHTEST_TILE_WINS:
            tied = _with_lightest_tile(rules, state, tied)
        elif rules.tie != NOBODY_WINS:
            tied &= tie_goes_to(rules, state.leader, blocker)
    return sole_side(rules, tied)


@inline
def _with_lightest_tile(rules: Record, state: Record, seats: int) -> int:
    fewest, holders = _MORE_THAN_ANY_HAND, 0
    for tile in range(rules.tiles):
        seat, weight = state.holder[tile], HIGH[tile] + LOW[tile]
        if seat >= 0 and seats >> seat & 1 and weight <= fewest:
            holders, fewest = pick(weight < fewest, 0, holders) | 1 << seat, weight
    return holders
