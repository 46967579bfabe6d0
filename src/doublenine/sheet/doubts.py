"""Entries that make no sense, and entries that no real round could have left."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from math import gcd

from doublenine.rules.errors import quoted
from doublenine.rules.facts import FACTS, Fact
from doublenine.rules.policies.scoring import Prize
from doublenine.rules.ruleset import Rules
from doublenine.rules.tile import full_set
from doublenine.sheet.ending import Names
from doublenine.sheet.entry import NOBODY, Entry
from doublenine.sheet.errors import Doubtful, SheetError
from doublenine.sheet.hand import LARGEST_NUMBER
from doublenine.sheet.seating import seating_for

LONGEST_NOTE = 200


def bonuses_of(rules: Rules) -> tuple[str, ...]:
    return tuple(fact.name for fact in rules.facts if fact.kind == "flag")


def always_asked(rules: Rules) -> tuple[Fact, ...]:
    """The facts that may name a player however a round ends. Scoring asks for the others."""
    return tuple(fact for fact in rules.facts if (fact.kind, fact.when) == ("seat", "any"))


def usual_in_play(rules: Rules) -> tuple[int, ...]:
    """What is commonly scored during a round; nothing, where nothing can be."""
    if rules.count:
        return rules.count.usual
    return tuple(getattr(rules, bonus.name) for bonus in rules.bonuses)


def pips_count(rules: Rules) -> bool:
    """Whether the pips left change what a round's winner scores."""
    return not isinstance(rules.policies.scoring, Prize)


def check_form(rules: Rules, names: Names, entry: Entry) -> None:
    """Refuse an entry that cannot be scored at all."""
    if entry.hands and len(entry.hands) != len(names):
        raise SheetError("sheet.hand_count", players=len(names), count=len(entry.hands))
    winner = None if entry.winner == NOBODY else entry.winner
    playing = [entry.out, winner, *entry.stated.values(), *(c for c, _ in entry.in_play)]
    playing += [column for column, hand in enumerate(entry.hands) if hand]
    for column in (*playing, *entry.away, *(made.column for made in entry.adjustments)):
        if column is not None and column not in range(len(names)):
            raise SheetError("deal.no_such_seat", seat=column, last=len(names) - 1)
    for column in entry.away:
        if column in playing:
            raise SheetError("sheet.not_playing", name=names[column])
    seating_for(rules, names, entry)
    for made in entry.adjustments:
        if abs(made.points) > LARGEST_NUMBER:
            raise SheetError("sheet.not_an_adjustment", text=quoted(made.points))
        if len(made.note) > LONGEST_NOTE:
            raise SheetError("sheet.long_note", limit=LONGEST_NOTE)
    if entry.exact and (entry.number is None or entry.bonuses):
        raise SheetError("sheet.number_needs_winner")
    for number in (entry.number or 0, *(points for _, points in entry.in_play)):
        if not 0 <= number <= LARGEST_NUMBER:
            raise SheetError("sheet.not_a_number", text=quoted(number))
    if entry.in_play and not rules.scores_in_play:
        raise SheetError("sheet.nothing_in_play", game=rules.policies.title)
    for name, _ in entry.facts:
        if name not in FACTS or FACTS[name].kind != "seat":
            raise SheetError("sheet.no_such_fact", name=quoted(name))
    if len(entry.bonuses) > 1 or not set(entry.bonuses) <= set(bonuses_of(rules)):
        raise SheetError("sheet.no_such_bonus")
    if entry.number is not None and (any(entry.hands) or winner is None):
        raise SheetError("sheet.number_needs_winner")
    if entry.winner is not None and not any(entry.hands):
        if rules.lowest_wins:
            raise SheetError("sheet.needs_every_hand", game=rules.policies.title)
        if winner is not None and entry.number is None and pips_count(rules):
            raise SheetError("sheet.winner_needs_number", name=names[winner])
    if entry.out is not None and entry.hands and len(names) == rules.players:
        hand = entry.hands[entry.out]
        if (hand and not hand.is_empty) or entry.out in entry.blank_holders:
            raise SheetError("sheet.out_with_tiles", name=names[entry.out])


def doubts(rules: Rules, names: Names, entry: Entry, number: int) -> Iterator[Doubtful]:
    """Why round `number` cannot have ended like this."""
    seating = seating_for(rules, names, entry)
    rules, names, entry = seating.rules, seating.names, seating.seated(entry)
    yield from _about_tiles(rules, names, entry, number)
    yield from _about_pips(rules, names, entry)
    if usual := usual_in_play(rules):
        for _, points in entry.in_play:
            if points < min(usual) or points % gcd(*usual):
                yield Doubtful("sheet.doubt.in_play", points=points, game=rules.policies.title)


def _about_tiles(rules: Rules, names: Names, entry: Entry, number: int) -> Iterator[Doubtful]:
    held = [(names[column], hand.tiles) for column, hand in enumerate(entry.hands) if hand]
    # Where the highest double held may lead instead, the round's own may be drawn later.
    is_down = rules.lead_rule(number) != "next" and number < (rules.round_limit or number + 1)
    opening = rules.policies.opening.double(rules, number) if is_down else None
    for tile, count in Counter(tile for _, tiles in held for tile in tiles).items():
        holders = tuple(name for name, tiles in held if tile in tiles)
        if tile.high > rules.set:
            yield Doubtful("tile.outside_set", tile=tile, top=rules.set)
        elif count > 1:
            yield Doubtful("sheet.doubt.twice", tile=tile, names=holders, count=len(holders))
        elif tile is opening:
            yield Doubtful("sheet.doubt.opening", tile=tile)
    most = _most_tiles(rules, rules.players // len(names))
    for name, tiles in held:
        if len(tiles) > most:
            yield Doubtful("sheet.doubt.tiles", name=name, tiles=len(tiles), most=most)
    is_named = any(opening in tiles for _, tiles in held)
    if opening and not opening.pips and entry.blank_holders and not is_named:
        yield Doubtful("sheet.doubt.opening", tile=opening)
    if len(entry.blank_holders) + max(len(entry.empty_handed) - 1, 0) > 1:
        yield Doubtful("sheet.doubt.zeros")


def _about_pips(rules: Rules, names: Names, entry: Entry) -> Iterator[Doubtful]:
    seats_each = rules.players // len(names)
    most = _most_pips(rules, seats_each)
    held = [(names[column], hand.pips) for column, hand in enumerate(entry.hands) if hand]
    for name, pips in held:
        if pips > most:
            yield Doubtful("sheet.doubt.pips", name=name, pips=pips, most=most)
    together = sum(pips for _, pips in held)
    most = _most_pips(rules, seats_each * sum(pips > 0 for _, pips in held))
    if together > most:
        yield Doubtful("sheet.doubt.together", pips=together, most=most)
    losers = rules.players - len(rules.sides[0])
    most = _most_pips(rules, rules.players if rules.scoring == "all" else losers)
    if entry.number and not entry.exact and entry.number > most:
        yield Doubtful("sheet.doubt.together", pips=entry.number, most=most)


def _most_tiles(rules: Rules, seats: int) -> int:
    draws = rules.stuck != "pass" or rules.lead_rule(0) == "double"
    return seats * rules.hand_size + draws * rules.undealt


def _most_pips(rules: Rules, seats: int) -> int:
    return _heaviest_first(rules.set)[_most_tiles(rules, seats)]


@cache
def _heaviest_first(top: int) -> tuple[int, ...]:
    """The most pips that 0, 1, 2, … tiles of a set can have."""
    return (0, *accumulate(sorted((tile.pips for tile in full_set(top)), reverse=True)))
