"""Who has won a finished round, and how many points."""

from doublenine.engine.arrays import Record
from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.general.codes import joins_of, shows_of
from doublenine.engine.kernel.general.state import HIGH, LOW
from doublenine.engine.kernel.scoring import (
    MORE_THAN_ANY_HAND,
    ahead_by,
    award,
    for_going_out,
    winner,
)
from doublenine.engine.kernel.words import NO_SIDE, OUT, side_count, side_of

_DOUBLE_BLANK = 0


@shared
def settle(rules: Record, state: Record, capicu: bool, move: int) -> None:
    """Add to the scores what the end of the round gives, which came with `move`."""
    if rules.penalty:
        for seat in range(rules.players):
            blank = rules.double_blank * (state.holder[_DOUBLE_BLANK] == seat)
            out = rules.out_bonus * (state.counts[seat] == 0)
            state.scores[seat] += state.pips[seat] + blank - out
        return
    side = winner(rules, state, _weigh, _with_lightest_tile)
    if side == NO_SIDE:
        return
    own, everyone = _weigh(rules, state, side, rules.partners != 0), 0
    for seat in range(rules.players):
        everyone += state.pips[seat]
    won = rules.prize if rules.prize else award(rules, own, everyone - own)
    if state.phase == OUT:
        won += for_going_out(rules, won, capicu, joins_of(move) + shows_of(move))
    state.scores[side] += won + rules.round_bonus


@inline
def margin(rules: Record, state: Record, seat: int) -> float:
    """The points of a seat's side in a finished round, less the mean of the other sides'.

    Where the lowest total wins it is the other way round, so that more is always better.
    """
    everyone = 0
    for side in range(side_count(rules)):
        everyone += state.scores[side]
    ahead = ahead_by(rules, state.scores[side_of(rules, seat)], everyone)
    return -ahead if rules.penalty else ahead


@inline
def _weigh(rules: Record, state: Record, seat: int, with_partner: bool) -> int:
    return int(state.pips[seat] + with_partner * state.pips[seat ^ 2])


@inline
def _with_lightest_tile(rules: Record, state: Record, seats: int) -> int:
    fewest, holders = MORE_THAN_ANY_HAND, 0
    for tile in range(rules.tiles):
        seat, weight = state.holder[tile], HIGH[tile] + LOW[tile]
        if seat >= 0 and seats >> seat & 1 and weight <= fewest:
            holders, fewest = pick(weight < fewest, 0, holders) | 1 << seat, weight
    return holders
