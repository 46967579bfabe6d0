"""A move, described by what the mover can know: own tiles, the table, tile counts and tells.

Each feature is a small whole number, which picks one row of the network's weights.
"""

from typing import NamedTuple

from doublenine.engine.arrays import Ints
from doublenine.engine.intrinsics import lowest, pick, popcount
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.compact.ends import Ends, joined, open_numbers, opened
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.moves import joins_of, kind_of, shows_of, tile_of
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.state import State, own_hand
from doublenine.engine.kernel.compact.tiles import (
    ALL_NUMBERS,
    DOUBLES,
    FITS,
    NUMBERS,
    PIPS,
    SUIT,
    heaviest_of,
    pips,
)
from doublenine.engine.kernel.words import NEVER_DRAW, PLAIN, PLAYING, SIDE, TIP, next_seat
from doublenine.engine.search.compact.tells import KINDS_OF_TELL, stuck_on, tell_about


class Neighbour(NamedTuple):
    held: int
    tell: int


class Sight(NamedTuple):
    """All that the features may depend on. It has no hidden hand in it."""

    hand: int
    unseen: int
    ends: Ends
    leading: bool
    drawable: int
    after: Neighbour
    across: Neighbour  # the partner, if there is one
    before: Neighbour


class Features(NamedTuple):
    """All as they stand after the move. `rest` means the ends that show other numbers."""

    weight: int
    shows: int
    suit_shown: int
    suit_joined: int
    suit_rest: int
    doubles_out: int
    answers: int
    playable: int
    playable_pips: int
    reachable: int
    numbers_held: int
    own_count: int
    own_pips: int
    pips_ahead: int
    drawable: int
    after_count: int
    after_answers: int
    after_tells: int
    after_rest: int
    across_count: int
    across_answers: int
    across_tells: int
    before_count: int
    before_answers: int
    before_tells: int
    others_rest: int
    points: int
    points_offered: int
    points_in_hand: int


# Weights are trained for one version of the features, and carry it in their name.
VERSION = 1
_TELL_PAIRS = KINDS_OF_TELL**2
# How many values each feature has; a larger one counts as the last.
SIZES = Features(
    weight=19,
    shows=20,
    suit_shown=60,
    suit_joined=60,
    suit_rest=72,
    doubles_out=27,
    answers=26,
    playable=24,
    playable_pips=20,
    reachable=8,
    numbers_held=33,
    own_count=12,
    own_pips=24,
    pips_ahead=21,
    drawable=12,
    after_count=12,
    after_answers=18,
    after_tells=_TELL_PAIRS,
    after_rest=KINDS_OF_TELL,
    across_count=12,
    across_answers=18,
    across_tells=_TELL_PAIRS,
    before_count=12,
    before_answers=18,
    before_tells=_TELL_PAIRS,
    others_rest=_TELL_PAIRS,
    points=9,
    points_offered=24,
    points_in_hand=12,
)


@inline
def sight_of(rules: KernelRules, state: State, tells: Ints) -> Sight:
    hand, hands = own_hand(state), state.hands
    after = next_seat(rules, state.turn)
    across = next_seat(rules, after)
    before = pick(state.turn == 0, rules.players, state.turn) - 1
    return Sight(
        hand,
        (hands.held | hands.boneyard) & ~hand,
        state.ends,
        state.phase < PLAYING,
        pick(rules.stuck == NEVER_DRAW, 0, max(popcount(hands.boneyard) - rules.reserve, 0)),
        Neighbour(popcount(hand_of(hands, after)), tells[after]),
        Neighbour(popcount(hand_of(hands, across)), tells[across]),
        Neighbour(popcount(hand_of(hands, before)), tells[before]),
    )


@inline
def describe(rules: KernelRules, sight: Sight, move: int) -> Features:
    """The features of a move that lays a tile."""
    joins, shows, unseen = joins_of(move), shows_of(move), sight.unseen
    after, across, before = sight.after, sight.across, sight.before
    if sight.leading:
        ends = opened(rules, joins, shows)
    else:
        ends = joined(rules, sight.ends, joins, shows, kind_of(move))
    hand, numbers = sight.hand & ~(1 << tile_of(move)), open_numbers(ends)
    rest = numbers & ~(1 << shows)
    shown, covered, others = int(SUIT[shows]), int(SUIT[joins]), int(FITS[rest])
    fits = shown | others
    answers, playable, own_pips = unseen & fits, hand & fits, pips(hand)
    # A seat's pips are guessed from its tile count, at the mean weight of an unseen tile.
    their_pips = int(after.held * pips(unseen) / max(popcount(unseen), 1))
    points = offered = in_hand = 0
    if rules.multiple:
        points = ends.total // rules.multiple * (ends.total % rules.multiple == 0)
        offered, in_hand = _points_next(rules, ends, unseen & ~FITS[stuck_on(after.tell)], hand)
    return Features(
        int(PIPS[tile_of(move)]),
        shows + NUMBERS * (joins == shows),
        _split(hand & shown, unseen & shown, 10),
        _split(hand & covered, unseen & covered, 10),
        _split(hand & others, unseen & others, 12),
        9 * _double(shown, hand, unseen)
        + 3 * _double(covered, hand, unseen)
        + _double(others, hand, unseen),
        popcount(answers),
        4 * popcount(playable) + min(popcount(numbers), 4) - 1,
        PIPS[lowest(heaviest_of(playable))] + 1 if playable else 0,
        popcount(hand & ~fits & FITS[_numbers_on(playable)]),
        3 * popcount(_numbers_on(hand)) + min(popcount(hand & DOUBLES), 2),
        popcount(hand),
        own_pips >> 2,
        max(their_pips - own_pips + 42 >> 2, 0),
        sight.drawable + 3 >> 2,
        after.held,
        _may_hold(after, answers),
        _tells(after, shows, joins),
        tell_about(after.tell, rest),
        across.held,
        _may_hold(across, answers),
        _tells(across, shows, joins),
        before.held,
        _may_hold(before, answers),
        _tells(before, shows, joins),
        KINDS_OF_TELL * tell_about(across.tell, rest) + tell_about(before.tell, rest),
        points,
        offered,
        in_hand,
    )


@inline
def _split(own: int, unseen: int, room: int) -> int:
    return room * min(popcount(own), 5) + min(popcount(unseen), room - 1)


@inline
def _double(suit: int, hand: int, unseen: int) -> int:
    """Whether the double of a suit is in the hand (2), unseen (1) or played (0)."""
    return pick(hand & suit & DOUBLES != 0, 2, unseen & suit & DOUBLES != 0)


@inline
def _may_hold(seat: Neighbour, tiles: int) -> int:
    return popcount(tiles & ~FITS[stuck_on(seat.tell)])


@inline
def _tells(seat: Neighbour, shows: int, joins: int) -> int:
    return KINDS_OF_TELL * tell_about(seat.tell, 1 << shows) + tell_about(seat.tell, 1 << joins)


@inline
def _numbers_on(tiles: int) -> int:
    numbers = 0
    for number in range(NUMBERS):
        # The tiles with one high half are neighbours, in the order of their low halves.
        lows = tiles >> number * (number + 1) // 2 & (2 << number) - 1
        numbers |= lows | (lows != 0) << number
    return numbers


@shared
def _points_next(rules: KernelRules, ends: Ends, theirs: int, own: int) -> tuple[int, int]:
    """The multiples that each of two sets of tiles could score on these ends, added up."""
    offered = in_hand = 0
    for kind, shown in ((PLAIN, ends.plain), (SIDE, ends.sides), (TIP, ends.tips)):
        numbers = shown & ALL_NUMBERS
        while numbers:
            joins = lowest(numbers)
            numbers &= numbers - 1
            base = joined(rules, ends, joins, 0, kind).total
            shows = -base % rules.multiple
            while shows < NUMBERS:
                tile = SUIT[joins] & SUIT[shows] * (joins != shows)
                offered += (theirs & tile != 0) * (base + shows)
                in_hand += (own & tile != 0) * (base + shows)
                shows += rules.multiple
            double = SUIT[joins] & DOUBLES * ((base + 2 * joins) % rules.multiple == 0)
            offered += (theirs & double != 0) * (base + 2 * joins)
            in_hand += (own & double != 0) * (base + 2 * joins)
    return offered // rules.multiple, in_hand // rules.multiple
