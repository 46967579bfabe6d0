"""What the moves so far suggest about each seat's hand: one word a seat, the same for everybody."""

from doublenine.engine.arrays import Ints
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.ends import open_numbers
from doublenine.engine.kernel.compact.moves import DRAW_CODE, PASS_CODE, joins_of, shows_of
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.tiles import ALL_NUMBERS, NUMBERS
from doublenine.engine.kernel.words import PLAYING

# Three sets of numbers: those that the seat was stuck on, has left showing, and has covered.
_SHOWN, _COVERED = NUMBERS, 2 * NUMBERS
KINDS_OF_TELL = 8


@inline
def observe(tells: Ints, state: State, move: int) -> None:
    """Take note of the move that is about to be made."""
    seat = state.turn
    if move < PASS_CODE:
        joined = _SHOWN if state.phase < PLAYING else _COVERED
        tells[seat] |= 1 << _SHOWN + shows_of(move) | 1 << joined + joins_of(move)
    elif move == PASS_CODE:
        tells[seat] |= open_numbers(state.ends)
    elif move == DRAW_CODE:
        # The new tile may bring back any number that the seat was stuck on before.
        tells[seat] = tells[seat] & ~ALL_NUMBERS | open_numbers(state.ends)


@inline
def stuck_on(tell: int) -> int:
    return tell & ALL_NUMBERS


@inline
def favoured(tell: int) -> int:
    """The numbers that a seat has left showing, and has neither covered nor been stuck on."""
    return tell >> _SHOWN & ~(tell >> _COVERED) & ~tell & ALL_NUMBERS


@inline
def tell_about(tell: int, numbers: int) -> int:
    """Whether a seat was stuck on, has shown and has covered any of some numbers, as three bits."""
    shown, covered = tell >> _SHOWN & numbers != 0, tell >> _COVERED & numbers != 0
    return (tell & numbers != 0) + 2 * shown + 4 * covered
