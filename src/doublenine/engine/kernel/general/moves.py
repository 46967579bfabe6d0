"""The legal moves, as a list. Those with the same effect are listed once."""

from doublenine.engine.arrays import Ints, Record
from doublenine.engine.intrinsics import lowest, pick
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.general.codes import (
    DONE_CODE,
    DRAW_CODE,
    PARTNER_CODE,
    PASS_CODE,
    joins_of,
    laying,
    place_of,
    shows_of,
)
from doublenine.engine.kernel.general.ends import open_trains
from doublenine.engine.kernel.general.state import HIGH, LOW, TILES, can_draw
from doublenine.engine.kernel.words import (
    ANY_LEADS,
    DOUBLE_LEADS,
    HAS_DRAWN,
    LEADING,
    PLAIN,
    PLAYING,
)

# Each tile either way round on each kind of end, and a move without a tile.
MOST_MOVES = 3 * 2 * TILES + 1


@shared
def legal_moves(rules: Record, state: Record, moves: Ints) -> int:
    """List the moves of a round that is not over, any without a tile last. Returns how many."""
    if state.phase < PLAYING:
        return _leads(rules, state, moves)
    seat, ends, count = state.turn, state.ends, 0
    if rules.trains:
        trains = open_trains(rules, ends, seat, state.free != 0, state.chaining != 0)
        while trains:
            number = ends.trains[lowest(trains)]
            count = _list(moves, count, lowest(trains), number, state.suits[seat, number])
            trains &= trains - 1
        if state.chaining:
            moves[count] = DONE_CODE
            return count + 1
    elif rules.matador:
        return _matador_moves(rules, state, moves)
    elif ends.places:
        count = _list(moves, count, PLAIN, ends.starred, state.suits[seat, ends.starred])
    else:
        for kind in range(3):
            numbers = ends.open[kind]
            while numbers:
                number, numbers = lowest(numbers), numbers & numbers - 1
                count = _list(moves, count, kind, number, state.suits[seat, number])
    moves[count] = _stuck_move(rules, state)
    return max(count, 1)


@inline
def tile_moves(moves: Ints, count: int) -> int:
    """How many of the listed moves lay a tile."""
    return int(count - (moves[count - 1] >= PASS_CODE))


@inline
def heaviest_move(rules: Record, state: Record, moves: Ints, count: int) -> int:
    """Of so many listed moves, the heaviest tile, laid to show the most; on the oldest train."""
    best, most = moves[0], -1
    for rank in range(tile_moves(moves, count)):
        move = moves[rank]
        age = state.ends.ages[place_of(move)] if rules.trains else 0
        weight = (32 * (joins_of(move) + shows_of(move)) + shows_of(move) << 8) + 255 - age
        best, most = pick(weight > most, move, best), max(weight, most)
    return int(best)


@inline
def first_to_lead(rules: Record, state: Record, lowest_seat: int, highest_seat: int) -> int:
    """The tile that must be led, of those that some seats hold."""
    rank = 0
    while not lowest_seat <= state.holder[rules.lead_order[rank]] <= highest_seat:
        rank += 1
    return int(rules.lead_order[rank])


@inline
def _list(moves: Ints, count: int, place: int, joins: int, shown: int) -> int:
    while shown:
        moves[count] = laying(place, joins, lowest(shown))
        count, shown = count + 1, shown & shown - 1
    return count


@inline
def _stuck_move(rules: Record, state: Record) -> int:
    return pick(can_draw(rules, state) & (state.phase != HAS_DRAWN), DRAW_CODE, PASS_CODE)


@shared
def _leads(rules: Record, state: Record, moves: Ints) -> int:
    seat, count = state.turn, 0
    if rules.lead == DOUBLE_LEADS and state.holder[rules.lead_order[0]] != seat:
        moves[0] = DRAW_CODE
        return 1
    if rules.lead != ANY_LEADS:
        tile = first_to_lead(rules, state, seat, seat)
        moves[0] = laying(0, HIGH[tile], LOW[tile])
        return 1
    for tile in range(rules.tiles):
        moves[count] = laying(0, HIGH[tile], LOW[tile])
        count += state.holder[tile] == seat
    moves[count] = PARTNER_CODE
    return int(count + rules.may_hand_over * (state.phase == LEADING))


@inline
def _matador_moves(rules: Record, state: Record, moves: Ints) -> int:
    seat, both, count, ordinary = state.turn, state.ends.open[PLAIN], 0, 0
    numbers, whole = both, rules.top + 1
    while numbers:
        end, numbers = lowest(numbers), numbers & numbers - 1
        ordinary |= state.suits[seat, end]
        count = _list(moves, count, end, whole - end, state.suits[seat, end])
        halves = state.matadors[seat]
        while halves:
            joins, halves = lowest(halves), halves & halves - 1
            shows = pick(joins > 0, whole - joins, 0)
            moves[count] = laying(end, joins, shows)
            # Leaving either end as it was is one effect, and is listed for the lower.
            count += not ((shows == end) & (joins < end) & (both >> joins & 1 == 1))
    moves[count] = _stuck_move(rules, state)
    may_keep = (rules.keep_matadors != 0) & (ordinary == 0) & (moves[count] == DRAW_CODE)
    return int(count + (may_keep | (count == 0)))
