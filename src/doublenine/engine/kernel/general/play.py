"""What a move does to a position, in place. Nothing here checks that the move is legal."""

from doublenine.engine.arrays import Record
from doublenine.engine.intrinsics import lowest, pick
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.general.codes import (
    DONE_CODE,
    DRAW_CODE,
    PARTNER_CODE,
    PASS_CODE,
    joins_of,
    place_of,
    shows_of,
)
from doublenine.engine.kernel.general.ends import (
    end_number,
    join,
    lead,
    numbers_of_trains,
    oldest_double,
    open_numbers,
    points_of_join,
    points_of_lead,
)
from doublenine.engine.kernel.general.scoring import settle
from doublenine.engine.kernel.general.state import (
    HIGH,
    LAID_BY,
    LOW,
    OFF_TABLE,
    can_draw,
    flip,
    give,
    tile_index,
)
from doublenine.engine.kernel.scoring import bonus_earned, bonus_given, last_to_lay
from doublenine.engine.kernel.words import (
    BLOCKED,
    DRAW_ONE,
    HANDED_OVER,
    HAS_DRAWN,
    OUT,
    PLAIN,
    PLAYING,
    TARGET,
    next_seat,
    side_of,
)


@shared
def play(rules: Record, state: Record, move: int) -> None:
    """Make a move. A draw takes the boneyard's next tile, and the last move settles the scores."""
    passes, capicu = state.passes, False
    if move < PASS_CODE:
        if rules.capicu | rules.capicu_doubles:
            capicu = _fits_both_ends(state, move)
        _lay(rules, state, move)
    elif move == DRAW_CODE:
        _draw(rules, state)
    elif move == PARTNER_CODE:
        state.turn, state.phase = state.turn ^ 2, HANDED_OVER
    else:
        _end_turn(rules, state, move)
    if not can_draw(rules, state):
        check_blocked(rules, state)
    if rules.counts_passes:
        _earn_bonus(rules, state, move, passes)
    if OUT <= state.phase < TARGET:
        settle(rules, state, capicu, move)


@inline
def movers_numbers(rules: Record, state: Record) -> int:
    """The numbers of the ends that the seat to move may play on."""
    return open_numbers(rules, state.ends, state.turn, state.free != 0, state.chaining != 0)


@inline
def check_blocked(rules: Record, state: Record) -> None:
    """Where nothing can be drawn, end the round if no seat will ever be offered a tile it holds."""
    if not PLAYING <= state.phase < OUT:
        return
    numbers = movers_numbers(rules, state)
    if _can_play(state, state.turn, numbers):
        return
    if rules.trains:
        # Passes open every train in the end, unless a double must be covered first.
        ends = state.ends
        trains = 1 << oldest_double(ends) if ends.covers else (2 << rules.players) - 1
        numbers = numbers_of_trains(ends, trains)
    for seat in range(rules.players):
        if _can_play(state, seat, numbers):
            return
    state.phase = BLOCKED


@inline
def _can_play(state: Record, seat: int, numbers: int) -> bool:
    shown = state.matadors[seat]
    while numbers:
        shown, numbers = shown | state.suits[seat, lowest(numbers)], numbers & numbers - 1
    return bool(shown)


@inline
def _lay(rules: Record, state: Record, move: int) -> None:
    seat, joins, shows, ends = state.turn, joins_of(move), shows_of(move), state.ends
    if state.phase < PLAYING:
        points, state.first_tile = points_of_lead(rules, joins, shows), tile_index(joins, shows)
        lead(rules, ends, joins, shows)
        state.shown[seat] |= 1 << joins
    else:
        points = points_of_join(rules, ends, move)
        join(rules, ends, move, seat)
        state.covered[seat] |= 1 << end_number(rules, move)
    state.shown[seat] |= 1 << shows
    _take(rules, state, seat, joins, shows)
    _take(rules, state, OFF_TABLE, joins, shows)
    state.holder[tile_index(joins, shows)] = LAID_BY - seat
    state.laid, state.passes = state.laid + 1, 0
    if ends.places | ends.covers:
        _release(state)
    state.phase, state.turn = pick(state.counts[seat] == 0, OUT, PLAYING), next_seat(rules, seat)
    if rules.trains:
        on_own, again = place_of(move) == seat, joins == shows
        state.chaining = on_own & (state.may_chain >> seat & 1) & (not again)
        state.may_chain &= ~((not on_own) << seat)
        state.free = again & rules.free_after_double
        state.turn = pick(again | state.chaining, seat, state.turn)
    if rules.multiple | rules.equal_ends:
        _score(rules, state, seat, points)


@inline
def _take(rules: Record, state: Record, row: int, first: int, second: int) -> None:
    flip(rules, state, row, first, second)
    state.counts[row] -= 1
    state.pips[row] -= first + second


@inline
def _release(state: Record) -> None:
    """A double binds no more once every tile that fits it is down."""
    ends = state.ends
    if state.suits[OFF_TABLE, ends.starred] == 0:
        ends.places = 0
    trains = ends.covers
    while trains:
        train, trains = lowest(trains), trains & trains - 1
        ends.covers ^= (state.suits[OFF_TABLE, ends.trains[train]] == 0) << train


@inline
def _draw(rules: Record, state: Record) -> None:
    seat = state.turn
    state.left -= 1
    tile = state.boneyard[state.left]
    give(rules, state, seat, tile)
    if state.phase < PLAYING:
        state.turn = seat if tile == rules.lead_order[0] else next_seat(rules, seat)
    else:
        # The new tile may bring back any number that the seat was stuck on before.
        state.stuck[seat] = movers_numbers(rules, state)
        state.phase = pick(rules.stuck == DRAW_ONE, HAS_DRAWN, PLAYING)


@inline
def _end_turn(rules: Record, state: Record, move: int) -> None:
    seat = state.turn
    if move != DONE_CODE:
        state.stuck[seat] |= movers_numbers(rules, state)
        state.ends.marked |= rules.trains << seat
    state.may_chain &= ~(1 << seat)
    state.chaining = state.free = 0
    state.turn, state.phase = next_seat(rules, seat), PLAYING
    state.passes += 1


@inline
def _score(rules: Record, state: Record, seat: int, points: int) -> None:
    """Add points during play, which may win the match."""
    side = side_of(rules, seat)
    state.scores[side] += points
    if state.scores[side] >= rules.needed[side]:
        state.phase = TARGET


@shared
def _earn_bonus(rules: Record, state: Record, move: int, passes: int) -> None:
    """Score what a move earns that came after so many `passes` since the tile before it."""
    seat, led_double = last_to_lay(rules, state), HIGH[state.first_tile] == LOW[state.first_tile]
    bonus = bonus_earned(rules, state, state.laid, led_double, move < PASS_CODE, passes)
    side = side_of(rules, seat)
    _score(rules, state, seat, bonus_given(rules, bonus, rules.needed[side] - state.scores[side]))


@inline
def _fits_both_ends(state: Record, move: int) -> bool:
    ends, halves = state.ends, 1 << joins_of(move) | 1 << shows_of(move)
    if joins_of(move) == shows_of(move) or state.phase < PLAYING or ends.places == 1:
        return False
    return bool(ends.open[PLAIN] & ~halves == 0)
