"""The open ends of the table, and what laying a tile does to them.

Ends that show the same number are alike, but for two kinds. The long side of a double matters if
the double is a spinner, or where the ends are counted. The bare tip of a spinner matters only
where they are counted. Where a kind makes no difference, the end is held as a plain one.
"""

from typing import NamedTuple

from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.tiles import ALL_NUMBERS, FITS, NUMBERS
from doublenine.engine.kernel.words import FORK, PLAIN, SPINNER, SPINNERS, TIP


class Ends(NamedTuple):
    """`sides` and `tips` hold at most two ends a number: the first ten bits, then ten more."""

    counts: int  # four bits a number: how many plain ends show it
    plain: int  # the numbers that plain ends show
    sides: int
    tips: int
    spinners: int  # the numbers whose double is a spinner
    total: int  # what the ends add up to, where they are counted


NO_ENDS = Ends(0, 0, 0, 0, 0, 0)
_TWICE = 1 | 1 << NUMBERS


@inline
def plain_ends(counts: int, numbers: int) -> Ends:
    return Ends(counts, numbers, 0, 0, 0, 0)


@inline
def open_numbers(ends: Ends) -> int:
    return (ends.plain | ends.sides | ends.tips) & ALL_NUMBERS


@inline
def fitting(ends: Ends) -> int:
    """All the tiles that fit some end."""
    return int(FITS[open_numbers(ends)])


@inline
def plain_count(ends: Ends, number: int) -> int:
    return ends.counts >> 4 * number & 15


@inline
def all_plain(rules: KernelRules) -> bool:
    """Whether the rules make all ends of one number alike."""
    return (rules.doubles < SPINNER) & (rules.multiple == 0)


@inline
def counts_kinds(rules: KernelRules, number: int) -> bool:
    """Whether the ends of a number count differently by kind. Blanks count nothing anywhere."""
    return (rules.multiple > 0) & (number > 0)


@inline
def opened(rules: KernelRules, high: int, low: int) -> Ends:
    """The ends of the opening tile."""
    spins = rules.doubles >= SPINNER
    if high == low and spins | counts_kinds(rules, high):
        return Ends(0, 0, _TWICE << high, 0, spins << high, 2 * high)
    return Ends((1 << 4 * high) + (1 << 4 * low), 1 << high | 1 << low, 0, 0, 0, high + low)


@inline
def joined_plain(rules: KernelRules, ends: Ends, joins: int, shows: int) -> Ends:
    """`joined`, for rules under which all ends are plain."""
    fresh = 1 + ((rules.doubles == FORK) & (joins == shows))
    counts = ends.counts - (1 << 4 * joins) + (fresh << 4 * shows)
    closed = (plain_count(ends, joins) == 1) << joins
    return plain_ends(counts, ends.plain ^ closed | 1 << shows)


@inline
def joined(rules: KernelRules, ends: Ends, joins: int, shows: int, kind: int) -> Ends:
    """The ends after a tile joins an end of the given kind."""
    if all_plain(rules):
        return joined_plain(rules, ends, joins, shows)
    counts, plain, sides, tips, spinners, total = _covered(rules, ends, joins, kind)
    spins = (rules.doubles == SPINNERS) | ((rules.doubles == SPINNER) & (spinners == 0))
    if joins == shows and spins | counts_kinds(rules, shows):
        spinners |= spins << shows
        return Ends(counts, plain, sides | 1 << shows, tips, spinners, total + 2 * shows)
    return Ends(counts + (1 << 4 * shows), plain | 1 << shows, sides, tips, spinners, total + shows)


@inline
def _covered(rules: KernelRules, ends: Ends, number: int, kind: int) -> Ends:
    counts, plain, sides, tips, spinners, total = ends
    if kind == PLAIN:
        plain ^= (plain_count(ends, number) == 1) << number
        counts -= 1 << 4 * number
        total -= number
    elif kind == TIP:
        tips = _one_fewer(tips, number)
    else:
        sides = _one_fewer(sides, number)
        both_covered = sides >> number & 1 == 0
        total -= 2 * number * both_covered
        if both_covered & spinners >> number:
            if counts_kinds(rules, number):
                tips |= _TWICE << number
            else:
                counts += 2 << 4 * number
                plain |= 1 << number
    return Ends(counts, plain, sides, tips, spinners, total)


@inline
def _one_fewer(pairs: int, number: int) -> int:
    second = 1 << NUMBERS + number
    return pairs ^ pick(pairs & second != 0, second, 1 << number)
