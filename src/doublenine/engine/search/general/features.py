"""A move in any game, described by what the mover can know: own tiles, the table, counts and tells.

Each feature is a small whole number, which picks one row of the network's weights. Pips and
numbers are scaled to a double-nine set, so that one network serves every set.
"""

from typing import NamedTuple

from doublenine.engine.arrays import Ints, Record
from doublenine.engine.intrinsics import copy_record, lowest, pick, popcount
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.general.codes import joins_of, laying, place_of, shows_of
from doublenine.engine.kernel.general.ends import (
    end_number,
    join,
    lead,
    open_numbers,
    points_of_join,
    points_of_lead,
)
from doublenine.engine.kernel.general.state import OFF_TABLE, flip, is_matador
from doublenine.engine.kernel.words import NEVER_DRAW, PLAYING, next_seat
from doublenine.engine.search.general.runs import TILE_BITS, longest_run

# Weights are trained for one version of the features, and carry it in their name.
VERSION = 1


class Sight(NamedTuple):
    """What is the same for all of a seat's moves."""

    after: int
    across: int  # the partner, if there is one
    before: int
    hurry: int  # the fewest tiles that another seat holds
    drawable: int
    their_pips: int  # a guess at the next seat's
    scale: int  # what pips are multiplied by, in 256ths


class Features(NamedTuple):
    """All as they stand after the move. `rest` means the ends that show other numbers."""

    weight: int
    shows: int
    place: int
    suit_shown: int
    suit_joined: int
    suit_rest: int
    doubles_out: int
    binds: int
    playable: int
    matadors: int
    numbers_held: int
    doubles_stranded: int
    own_count: int
    own_pips: int
    pips_ahead: int
    hurry: int
    drawable: int
    after_count: int
    after_answers: int
    after_tells: int
    across_answers: int
    across_tells: int
    before_answers: int
    double_blank: int
    points: int
    points_offered: int
    points_in_hand: int
    run: int
    tiles_off_run: int
    pips_off_run: int


# How many values each feature has; a larger one counts as the last.
SIZES = Features(
    weight=20,
    shows=20,
    place=36,
    suit_shown=60,
    suit_joined=60,
    suit_rest=72,
    doubles_out=9,
    binds=48,
    playable=40,
    matadors=16,
    numbers_held=12,
    doubles_stranded=12,
    own_count=20,
    own_pips=24,
    pips_ahead=21,
    hurry=35,
    drawable=14,
    after_count=14,
    after_answers=36,
    after_tells=64,
    across_answers=18,
    across_tells=64,
    before_answers=18,
    double_blank=12,
    points=9,
    points_offered=24,
    points_in_hand=12,
    run=28,
    tiles_off_run=12,
    pips_off_run=24,
)
_LEAD, _FILLING, _OWN_TRAIN, _MEXICAN_TRAIN, _OTHERS_TRAIN = 3, 4, 7, 9, 10


@inline
def sight_of(rules: Record, state: Record) -> Sight:
    seat, hurry = state.turn, state.counts[OFF_TABLE]
    after = next_seat(rules, seat)
    for other in range(rules.players):
        hurry = pick(other == seat, hurry, min(hurry, state.counts[other]))
    unseen = max(state.counts[OFF_TABLE] - state.counts[seat], 1)
    return Sight(
        after,
        next_seat(rules, after),
        pick(seat == 0, rules.players, seat) - 1,
        hurry,
        pick(rules.stuck == NEVER_DRAW, 0, max(state.left - rules.reserve, 0)),
        state.counts[after] * (state.pips[OFF_TABLE] - state.pips[seat]) // unseen,
        9 * 256 // rules.top,
    )


@shared
def describe(
    rules: Record, state: Record, sight: Sight, move: int, ends: Record, tries: int, path: Ints
) -> Features:
    """The features of a move that lays a tile. `ends` and `path` are room to work in."""
    seat, joins, shows, scale = state.turn, joins_of(move), shows_of(move), sight.scale
    copy_record(ends, state.ends)
    if state.phase < PLAYING:
        joined, place, points = joins, _LEAD, points_of_lead(rules, joins, shows)
        lead(rules, ends, joins, shows)
    else:
        joined, place = end_number(rules, move), _place(rules, state, move)
        points = points_of_join(rules, ends, move)
        join(rules, ends, move, seat)
    _lift(rules, state, joins, shows)
    is_double = joins == shows
    own_numbers = open_numbers(rules, ends, seat, is_double & (rules.free_after_double != 0), False)
    theirs = open_numbers(rules, ends, sight.after, False, False) if rules.trains else own_numbers
    own_shown, unseen_shown = _fitting(state, 1 << shows)
    own_joined, unseen_joined = _fitting(state, 1 << joined)
    own_rest, unseen_rest = _fitting(state, own_numbers & ~(1 << shows))
    playable = own_rest + own_shown * (own_numbers >> shows & 1)
    count, pips = state.counts[seat] - 1, (state.pips[seat] - joins - shows) * scale >> 8
    weight = pick(joins + shows + (rules.double_blank == 0), (joins + shows) * scale >> 8, 19)
    numbers_held, doubles, stranded = _holding(rules, state)
    offered, in_hand = _points_next(rules, state, ends, state.stuck[sight.after])
    run = longest_run(state, seat, int(ends.trains[seat]), tries, path) if rules.trains else 0
    features = Features(
        weight,
        (shows * scale + 255 >> 8) + 10 * is_double,
        place + 12 * pick(is_matador(rules, joins, shows), 2, is_double),
        _split(own_shown, unseen_shown, 10),
        _split(own_joined, unseen_joined, 10),
        _split(own_rest, unseen_rest, 12),
        3 * _double(rules, state, shows) + _double(rules, state, joined),
        pick(ends.places | ends.covers, 6 + _split(min(own_shown, 3), unseen_shown, 10), 0),
        5 * min(playable, 7) + min(popcount(own_numbers), 4),
        _matadors(state),
        numbers_held * scale >> 8,
        3 * min(doubles, 3) + min(stranded, 2),
        count,
        pips >> 2,
        max((sight.their_pips * scale >> 8) - pips + 42 >> 2, 0),
        5 * min(sight.hurry - 1, 6) + (weight >> 2),
        min(sight.drawable, 2) + (sight.drawable >> 2),
        state.counts[sight.after],
        min(_may_answer(state, sight.after, theirs), 17) + 18 * (state.counts[sight.after] < 3),
        8 * _tell(state, sight.after, shows) + _tell(state, sight.after, joined),
        _may_answer(state, sight.across, theirs) if rules.players > 2 else 0,
        8 * _tell(state, sight.across, shows) + _tell(state, sight.across, joined),
        _may_answer(state, sight.before, theirs) if rules.players > 3 else 0,
        4 * _double(rules, state, 0) + 2 * (shows == 0) + (own_numbers & 1),
        points // max(rules.multiple, 1),
        offered,
        in_hand,
        min(run >> TILE_BITS, 13) + 14 * (ends.marked >> seat & 1),
        count - (run >> TILE_BITS) if rules.trains else 0,
        pips - ((run & (1 << TILE_BITS) - 1) * scale >> 8) >> 2 if rules.trains else 0,
    )
    _lift(rules, state, joins, shows)
    return features


@inline
def _lift(rules: Record, state: Record, joins: int, shows: int) -> None:
    """Take the tile out of the suits while the move is looked at, or put it back."""
    flip(rules, state, state.turn, joins, shows)
    flip(rules, state, OFF_TABLE, joins, shows)


@inline
def _place(rules: Record, state: Record, move: int) -> int:
    place, ends = place_of(move), state.ends
    if rules.trains:
        if place == state.turn:
            return int(_OWN_TRAIN + (ends.marked >> place & 1))
        return _MEXICAN_TRAIN if place == rules.players else _OTHERS_TRAIN
    if ends.places:
        return int(_FILLING + min(ends.places - 1, 2))
    return int(place == shows_of(move)) if rules.matador else place


@inline
def _fitting(state: Record, numbers: int) -> tuple[int, int]:
    """In how many ways the mover's tiles, and the unseen ones, fit ends with these numbers."""
    own = off_table = 0
    while numbers:
        own += popcount(state.suits[state.turn, lowest(numbers)])
        off_table += popcount(state.suits[OFF_TABLE, lowest(numbers)])
        numbers &= numbers - 1
    return own, off_table - own


@inline
def _may_answer(state: Record, seat: int, numbers: int) -> int:
    return _fitting(state, numbers & ~state.stuck[seat])[1]


@inline
def _split(own: int, unseen: int, room: int) -> int:
    return room * min(own, 5) + min(unseen, room - 1)


@inline
def _double(rules: Record, state: Record, number: int) -> int:
    """Whether the double that fits an end is in the hand (2), unseen (1) or played (0)."""
    half = pick(rules.matador, rules.top + 1 - number, number)
    own, off_table = state.suits[state.turn, number], state.suits[OFF_TABLE, number]
    return int((own >> half & 1) + (off_table >> half & 1))


@inline
def _holding(rules: Record, state: Record) -> tuple[int, int, int]:
    """How many numbers the hand answers, its doubles, and those with no other of their suit."""
    numbers = doubles = stranded = 0
    for number in range(rules.top + 1):
        shown = state.suits[state.turn, number]
        double = 1 << pick(rules.matador, rules.top + 1 - number, number)
        numbers, doubles = numbers + (shown != 0), doubles + (shown & double != 0)
        stranded += shown == double
    return numbers, doubles, stranded


@inline
def _matadors(state: Record) -> int:
    own = popcount(state.matadors[state.turn])
    unseen = popcount(state.matadors[OFF_TABLE]) - own
    return 4 * min(own + 1 >> 1, 3) + min(unseen + 1 >> 1, 3)


@inline
def _tell(state: Record, seat: int, number: int) -> int:
    """Whether a seat was stuck on, has shown and has covered a number, as three bits."""
    shown, covered = state.shown[seat] >> number & 1, state.covered[seat] >> number & 1
    return int((state.stuck[seat] >> number & 1) + 2 * shown + 4 * covered)


@inline
def _points_next(rules: Record, state: Record, ends: Record, stuck: int) -> tuple[int, int]:
    """The scores that the unseen tiles, and the mover's, could make on these ends, added up."""
    offered = in_hand = 0
    if not rules.multiple | rules.equal_ends or ends.places:
        return offered, in_hand
    for kind in range(3):
        numbers = ends.open[kind]
        while numbers:
            joins, numbers = lowest(numbers), numbers & numbers - 1
            tiles, own = state.suits[OFF_TABLE, joins], state.suits[state.turn, joins]
            while tiles:
                shows, tiles = lowest(tiles), tiles & tiles - 1
                points = points_of_join(rules, ends, laying(kind, joins, shows))
                is_own = own >> shows & 1
                offered += points * (1 - (is_own | (stuck >> joins | stuck >> shows) & 1))
                in_hand += points * is_own
    return offered // max(rules.multiple, 1), in_hand // max(rules.multiple, 1)
