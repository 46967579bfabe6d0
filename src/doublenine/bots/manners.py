"""What a partner expects. The levels and the coach take the same points off an unexpected move."""

from doublenine.bots.tactics import Laid
from doublenine.rules.move import PASS, Move
from doublenine.rules.tile import mask_of
from doublenine.rules.view import View

# By how many points a move must be better before it is worth breaking each convention.
COVERS_THE_LEAD = 3.0  # covers the last end that shows a number which the partner led
OPENS_A_LACK = 4.0  # shows a number that the partner has passed on
LEADS_SHORT = 0.7  # for each tile that the suit led is shorter than the longest


def breaches(view: View, laid: Laid) -> dict[Move, float]:
    """What the partner holds against each of the `laid` moves, in points; most cost nothing."""
    if not view.rules.partners:
        return {}
    if not view.down:
        return _short_leads(view, laid)
    led, lacks = _read(view, (view.turn + 2) % 4)
    found: dict[Move, float] = {}
    if led or lacks:
        covering = [
            m for m, step in laid.items() if m.joins in led and m.joins not in step.front.numbers
        ]
        if led and len(covering) == len(laid):
            # One of the two must go. People lead the heaviest tile of their long suit, so three
            # times in four that suit is the lower number.
            led = {min(led)}
        for move in laid:
            covers = move in covering and move.joins in led
            opens = move.shows in lacks and move.shows != move.joins
            found[move] = COVERS_THE_LEAD * covers + OPENS_A_LACK * opens
    return found


def _short_leads(view: View, laid: Laid) -> dict[Move, float]:
    hand = mask_of(view.hand)
    suits = [(answer.mask & hand).bit_count() for answer in view.front.answers]
    longest = max(suits)
    return {m: LEADS_SHORT * (longest - max(suits[m.joins], suits[m.shows])) for m in laid}


def _read(view: View, partner: int) -> tuple[set[int], set[int]]:
    """The numbers that the partner led and has not given up, and those that it has passed on."""
    led, lacks = set[int](), set(view.passed_on(partner) if view.start else ())
    for event in view.history:
        if event.seat == partner:
            move = event.move
            if move is PASS:
                lacks.update(event.ends)
            elif not event.ends and move.tile:
                led.update((move.joins, move.shows))
            elif move.kind == "draw":
                lacks.clear()
            elif move.joins != move.shows:
                led.discard(move.joins)
    return led - lacks, lacks
