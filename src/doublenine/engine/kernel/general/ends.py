"""The open ends of the table, what laying a tile does to them, and what that scores."""

from doublenine.engine.arrays import Record
from doublenine.engine.intrinsics import lowest, pick
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.general.codes import joins_of, place_of, shows_of
from doublenine.engine.kernel.words import FOOT, FORK, PLAIN, SIDE, SPINNER, SPINNERS, TIP

_TOES = 3


@inline
def end_number(rules: Record, move: int) -> int:
    """The number of the end that a move joins."""
    return place_of(move) if rules.matador else joins_of(move)


@inline
def open_trains(rules: Record, ends: Record, seat: int, free: bool, chaining: bool) -> int:
    """The trains that a seat may play on."""
    if chaining:
        return 1 << seat
    if ends.covers and not free:
        return 1 << oldest_double(ends)
    return int(1 << seat | 1 << rules.players | ends.marked)


@inline
def oldest_double(ends: Record) -> int:
    """The train whose double has waited longest to be covered."""
    oldest = lowest(ends.covers)
    others = ends.covers & ends.covers - 1
    while others:
        oldest = lowest(others) if ends.ages[lowest(others)] < ends.ages[oldest] else oldest
        others &= others - 1
    return oldest


@inline
def numbers_of_trains(ends: Record, trains: int) -> int:
    numbers = 0
    while trains:
        numbers, trains = numbers | 1 << ends.trains[lowest(trains)], trains & trains - 1
    return numbers


@shared
def open_numbers(rules: Record, ends: Record, seat: int, free: bool, chaining: bool) -> int:
    """The numbers of the ends that a seat may play on."""
    if rules.trains:
        return numbers_of_trains(ends, open_trains(rules, ends, seat, free, chaining))
    if ends.places:
        return int(1 << ends.starred)
    return int(ends.open[PLAIN] | ends.open[SIDE] | ends.open[TIP])


@inline
def lead(rules: Record, ends: Record, high: int, low: int) -> None:
    """Lay the opening tile."""
    ends.total = high + low
    if high != low:
        _add(ends, PLAIN, high, 1)
        _add(ends, PLAIN, low, 1)
    elif rules.arms > 1:
        ends.places, ends.starred, ends.has_double = rules.arms, high, 1
    else:
        _add_sides(rules, ends, high, 2)


@inline
def join(rules: Record, ends: Record, move: int, seat: int) -> None:
    """Lay a tile on an end."""
    place, shows = place_of(move), shows_of(move)
    is_double = joins_of(move) == shows
    if rules.trains:
        ends.trains[place], ends.ages[place] = shows, ends.clock
        ends.covers = ends.covers & ~(1 << place) | is_double << place
        ends.marked &= ~((place == seat) << seat)
        ends.clock += 1
        return
    if rules.multiple:
        ends.total = _total_after(rules, ends, move)
    if ends.places:
        ends.places -= 1
    else:
        _cover(rules, ends, pick(rules.matador, PLAIN, place), end_number(rules, move))
    if not is_double:
        _add(ends, PLAIN, shows, 1)
    elif rules.doubles == FOOT:
        ends.places, ends.starred = _TOES, shows
    else:
        _add_sides(rules, ends, shows, 1 + (rules.doubles == FORK))


@inline
def points_of_lead(rules: Record, high: int, low: int) -> int:
    if rules.multiple:
        return int((high + low) * ((high + low) % rules.multiple == 0))
    return int(2 * rules.equal_ends * (high == low))


@inline
def points_of_join(rules: Record, ends: Record, move: int) -> int:
    """What laying a tile on these ends scores at once."""
    if rules.multiple:
        total = _total_after(rules, ends, move)
        return total if total % rules.multiple == 0 else 0
    if not rules.equal_ends:
        return 0
    # There are two ends, so what is open less the one that is covered is the other.
    joins, shows, kind = joins_of(move), shows_of(move), place_of(move)
    sides = ends.counts[SIDE, shows] - ((kind == SIDE) & (joins == shows))
    plain = ends.counts[PLAIN, shows] - ((kind == PLAIN) & (joins == shows))
    return int((sides + plain) * (2 + ((sides > 0) | (joins == shows))))


@inline
def _total_after(rules: Record, ends: Record, move: int) -> int:
    """A double counts both halves until its long sides, or two places of its star, are covered."""
    joins, shows, kind = joins_of(move), shows_of(move), place_of(move)
    if ends.places:
        lost = 2 * joins * (rules.arms - ends.places == 1)
    elif kind == SIDE:
        lost = 2 * joins * (ends.counts[SIDE, joins] == 1)
    else:
        lost = joins * (kind == PLAIN)
    return int(ends.total - lost + (shows << (joins == shows)))


@inline
def _counts_kinds(rules: Record, number: int) -> bool:
    """Whether the ends of a number count differently by kind. Blanks add up to nothing."""
    return bool(((rules.multiple > 0) & (number > 0)) | (rules.equal_ends > 0))


@inline
def _add(ends: Record, kind: int, number: int, count: int) -> None:
    ends.counts[kind, number] += count
    ends.open[kind] |= 1 << number


@inline
def _add_sides(rules: Record, ends: Record, number: int, count: int) -> None:
    spins = (rules.doubles == SPINNERS) | ((rules.doubles == SPINNER) & (ends.has_double == 0))
    ends.spinners |= spins << number
    ends.has_double = 1
    _add(ends, pick(spins | _counts_kinds(rules, number), SIDE, PLAIN), number, count)


@inline
def _cover(rules: Record, ends: Record, kind: int, number: int) -> None:
    ends.counts[kind, number] -= 1
    was_last = ends.counts[kind, number] == 0
    ends.open[kind] ^= was_last << number
    if ends.spinners >> number & (kind == SIDE) & was_last:
        _add(ends, pick(_counts_kinds(rules, number), TIP, PLAIN), number, 2)
