"""A move in Cuban, described in full for the deep network: every number, and what each seat did.

Like the features, the inputs hold only what the mover can know. Of the other hands in a state,
they read nothing but the sizes.
"""

from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Ints, Singles
from doublenine.engine.intrinsics import lowest, popcount
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.compact.ends import open_numbers
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.moves import PASS_CODE, joins_of, shows_of, tile_of
from doublenine.engine.kernel.compact.state import State, own_hand
from doublenine.engine.kernel.compact.tiles import DOUBLES, FITS, NUMBERS, PIPS, SUIT, TILES, pips
from doublenine.engine.kernel.words import HANDED_OVER, PLAYING

# Weights are trained for one version of the inputs, and carry it in their name.
VERSION = 1
SEATS = 4
# A row has so many inputs for each number, and then those of the whole position.
PER_NUMBER, OVERALL = 38, 68
INPUTS = NUMBERS * PER_NUMBER + OVERALL
# The numbers that a move shows, leaves at the other end and joins.
ROLES = 3

# How often a seat was stuck on a number, has shown it, covered it and left it open; and whether
# it was the first that the seat showed.
_STUCK, _SHOWN, _COVERED, _LEFT, _FIRST = range(5)
_BALANCINGS = 4


class Reading(NamedTuple):
    """The `notes` of a round by seat, kind and number, and room to work out the odds."""

    notes: Ints
    odds: Singles  # by seat after the mover, then tile; the mover's place stands for the boneyard
    suits: Singles  # the same, added up by number


def new_reading() -> Reading:
    notes = np.zeros((SEATS, _FIRST + 1, NUMBERS), np.int64)
    odds, suits = np.zeros((SEATS, TILES), np.float32), np.zeros((SEATS, NUMBERS), np.float32)
    return Reading(notes, odds, suits)


def note_stuck(notes: Ints, stuck: Ints) -> None:
    """Take note of the sets of numbers that the seats are already known to lack."""
    notes[:, _STUCK] = stuck[:, np.newaxis] >> np.arange(NUMBERS) & 1


@shared
def note(notes: Ints, state: State, move: int) -> None:
    """Take note of the move that is about to be made."""
    seat, numbers = state.turn, open_numbers(state.ends)
    if move == PASS_CODE:
        for number in range(NUMBERS):
            notes[seat, _STUCK, number] |= numbers >> number & 1
    elif move < PASS_CODE:
        joins, shows, shown_before = joins_of(move), shows_of(move), 0
        for number in range(NUMBERS):
            shown_before += notes[seat, _SHOWN, number]
            notes[seat, _LEFT, number] += (numbers >> number & 1) * (number != joins)
        notes[seat, _FIRST, shows] |= shown_before == 0
        notes[seat, _SHOWN, shows] += 1
        notes[seat, _SHOWN if state.phase < PLAYING else _COVERED, joins] += 1


@shared
def weigh_tiles(state: State, reading: Reading) -> None:
    """Estimate where each unseen tile is from the passes, by balancing rows and columns in turn."""
    odds, hands = reading.odds, state.hands
    unseen = (hands.held | hands.boneyard) & ~own_hand(state)
    for place in range(SEATS):
        allowed = unseen
        for number in range(NUMBERS):
            stuck = place > 0 and reading.notes[(state.turn + place) % SEATS, _STUCK, number] > 0
            allowed &= ~(SUIT[number] * stuck)
        for tile in range(TILES):
            odds[place, tile] = allowed >> tile & 1
    for _ in range(_BALANCINGS):
        for place in range(SEATS):
            tiles = hand_of(hands, (state.turn + place) % SEATS) if place else hands.boneyard
            scale = popcount(tiles) / (_expected(odds, place, unseen) + 1e-9)
            for tile in range(TILES):
                odds[place, tile] *= scale
        for tile in range(TILES):
            scale = 1 / (odds[0, tile] + odds[1, tile] + odds[2, tile] + odds[3, tile] + 1e-9)
            for place in range(SEATS):
                odds[place, tile] *= scale
    for place in range(SEATS):
        for number in range(NUMBERS):
            reading.suits[place, number] = _expected(odds, place, unseen & SUIT[number])


@shared
def write_inputs(state: State, reading: Reading, move: int, gap: float, row: Singles) -> None:
    """Describe a tile move or handing over the lead, which the small network puts `gap` behind."""
    hand = own_hand(state)
    unseen = (state.hands.held | state.hands.boneyard) & ~hand
    joins = shows = rest = _longest_suit(hand)
    if move < PASS_CODE:
        joins, shows, hand = joins_of(move), shows_of(move), hand & ~(1 << tile_of(move))
        others = open_numbers(state.ends) & ~(1 << joins)
        rest = lowest(others) if others else joins
    for number in range(NUMBERS):
        at = number * PER_NUMBER
        _write_number(state.turn, reading, hand, unseen, number, row, at)
        row[at + 31], row[at + 32], row[at + 33] = number == shows, number == rest, number == joins
        to_shown, to_rest = _link(number, shows), _link(number, rest)
        row[at + 34], row[at + 35] = hand & to_shown != 0, hand & to_rest != 0
        row[at + 36], row[at + 37] = unseen & to_shown != 0, unseen & to_rest != 0
    at, fits = NUMBERS * PER_NUMBER, FITS[1 << shows | 1 << rest]
    for place in range(SEATS):
        held = hand_of(state.hands, (state.turn + place) % SEATS) if place else hand
        _write_seat(reading, place, popcount(held), popcount(hand), fits & unseen, row, at)
        weight = _expected_pips(reading.odds, place, unseen) if place else float(pips(hand))
        row[at + 11], row[at + 12] = weight / 30 - 1.5, _clipped((weight - pips(hand)) / 15)
        at += 13
    playable, laid = popcount(hand & fits), move < PASS_CODE
    row[at], row[at + 1], row[at + 2] = playable > 0, playable > 1, playable / 3
    row[at + 3], row[at + 4] = popcount(unseen & fits) / 6 - 1, popcount(unseen & fits) < 4
    row[at + 5], row[at + 6] = laid * (joins + shows - 9) / 5, laid & (joins == shows)
    row[at + 7], row[at + 8] = not laid, state.phase < PLAYING
    row[at + 9], row[at + 10] = state.phase == HANDED_OVER, popcount(hand & DOUBLES) / 2
    row[at + 11], row[at + 12] = gap / 3, gap == 0
    # Which numbers have the three roles, for the network to look them up by.
    row[at + 13], row[at + 14], row[at + 15] = shows, rest, joins


@inline
def _write_number(
    seat: int, reading: Reading, hand: int, unseen: int, number: int, row: Singles, at: int
) -> None:
    suit, notes = SUIT[number], reading.notes
    own, out = popcount(hand & suit), popcount(unseen & suit)
    row[at] = (number - 4.5) / 3
    row[at + 1], row[at + 2], row[at + 3] = own / 2, own == 0, own > 1
    row[at + 4], row[at + 5], row[at + 6] = out / 2.5 - 2, out < 2, out < 4
    row[at + 7], row[at + 8] = hand & suit & DOUBLES != 0, unseen & suit & DOUBLES != 0
    row[at + 9], row[at + 10] = notes[seat, _SHOWN, number], notes[seat, _COVERED, number]
    row[at + 11], row[at + 12] = notes[seat, _STUCK, number], notes[seat, _FIRST, number]
    for place in range(1, SEATS):
        other, start = (seat + place) % SEATS, at + 7 + 6 * place
        row[start] = reading.suits[place, number] - 1
        for kind in range(_FIRST + 1):
            row[start + 1 + kind] = min(notes[other, kind, number], 2)


@inline
def _write_seat(
    reading: Reading, place: int, count: int, own: int, answers: int, row: Singles, at: int
) -> None:
    row[at] = count / 3 - 2
    row[at + 1], row[at + 2], row[at + 3], row[at + 4] = count < 2, count < 3, count < 4, count < 6
    row[at + 5], row[at + 6] = count < own, count <= own
    row[at + 7], row[at + 8] = count <= own + 1, count <= own + 2
    expected, stuck = 0.0, 1.0
    while answers:
        chance = reading.odds[place, lowest(answers)]
        expected, stuck, answers = expected + chance, stuck * (1 - chance), answers & answers - 1
    row[at + 9], row[at + 10] = expected / 2 - 1, 2 * stuck


@inline
def _expected(odds: Singles, place: int, tiles: int) -> float:
    total = 0.0
    while tiles:
        total, tiles = total + odds[place, lowest(tiles)], tiles & tiles - 1
    return total


@inline
def _expected_pips(odds: Singles, place: int, tiles: int) -> float:
    total = 0.0
    while tiles:
        total, tiles = total + odds[place, lowest(tiles)] * PIPS[lowest(tiles)], tiles & tiles - 1
    return total


@inline
def _longest_suit(hand: int) -> int:
    longest = 0
    for number in range(NUMBERS):
        if popcount(hand & SUIT[number]) >= popcount(hand & SUIT[longest]):
            longest = number
    return longest


@inline
def _link(number: int, other: int) -> int:
    """The tile with both numbers, as a set; none if they are the same."""
    return int(SUIT[number] & SUIT[other]) * (number != other)


@inline
def _clipped(value: float) -> float:
    return min(max(value, -2.0), 2.0)
