"""What a seat has learned about the deal: which tiles each place of the deck may have held.

Where the history begins from a position, the deal is that position's hands and boneyard.
"""

from itertools import accumulate, pairwise

from doublenine.rules.move import DRAW
from doublenine.rules.tile import mask_of
from doublenine.rules.view import View


def allowances(view: View) -> list[int]:
    """For each place of the deck (the hands as dealt, then the boneyard), the tiles it allows.

    The history is read backward. A seat's set starts as the unseen tiles, gains each tile that
    the seat laid, and loses what it lacked. A drawn tile is bound only by what came after it.
    """
    unseen = unseen_mask(view)
    stuck_on = view.unblocking() if view.ending == "blocked" else None
    allowed = [unseen & ~tiles for tiles in stuck_on or [0] * view.rules.players]
    if view.seat is not None:
        allowed[view.seat] = mask_of(view.hand)
    drawn = []
    for event in reversed(view.history):
        if event.move.tile:
            allowed[event.seat] |= event.move.tile.bit
        elif event.drawn:
            drawn.append(event.drawn.bit)
            allowed[event.seat] &= ~event.drawn.bit
        else:
            if event.move is DRAW:
                drawn.append(allowed[event.seat])
            allowed[event.seat] &= ~event.lacked
    barred = view.start_lacks if view.start else _barred_by_the_lead(view)
    by_seat = zip(allowed, barred, view.start_counts, strict=True)
    dealt = [tiles & ~lacks for tiles, lacks, count in by_seat for _ in range(count)]
    undrawn = [unseen & ~_known_to_be_held(view)] * view.boneyard_size
    return [*dealt, *_bar_the_sought(view, drawn[::-1]), *undrawn]


def unseen_mask(view: View) -> int:
    """`view.unseen` as bits, without listing the tiles."""
    seen = mask_of(view.hand) | mask_of([laid.tile for laid in view.table.tiles])
    return (1 << len(view.rules.tiles)) - 1 & ~seen


def dealt_places(view: View) -> list[range]:
    """By seat, the places of the deck that it was dealt."""
    return [range(*bounds) for bounds in pairwise(accumulate(view.start_counts, initial=0))]


def holdings(view: View) -> list[list[int]]:
    """By seat, the places of the deck whose tiles it has been given."""
    places = [list(dealt) for dealt in dealt_places(view)]
    drawers = [event.seat for event in view.history if event.move is DRAW]
    for place, seat in enumerate(drawers, start=sum(view.start_counts)):
        places[seat].append(place)
    return places


def leader_is_a_clue(view: View) -> bool:
    """Whether another seat is known to hold the tile that must be led, but has not shown it."""
    by_the_hands = view.start is None and bool(view.rules.lead_order(view.number))
    return by_the_hands and not view.history and view.seat != view.leader


def someone_holds(view: View) -> tuple[int, ...] | None:
    """By seat, tiles of which some seat must hold one, since the round is still going on.

    None if that says nothing about the hidden hands.
    """
    offered = None if view.is_over else view.unblocking()
    if offered and view.seat is not None and mask_of(view.hand) & offered[view.seat]:
        return None
    return offered


def _known_to_be_held(view: View) -> int:
    """The round's double, when a seat is about to lead that would not be first to draw for it."""
    rules, opening = view.rules, view.rules.policies.opening
    sought = opening.double(rules, view.number)
    if view.start or view.history or sought is None or rules.lead_rule(view.number) != "double":
        return 0
    return sought.bit * (view.leader != opening.leader(rules, view.number, [0] * rules.players))


def _barred_by_the_lead(view: View) -> list[int]:
    """By seat, the tiles that would have made the round open otherwise, had it been dealt them."""
    rules = view.rules
    first = view.history[0].move.tile if view.history else None
    if order := rules.lead_order(view.number):
        if not view.history and view.seat == view.leader:
            first = min(view.hand, key=order.index)
        return [mask_of(order[: order.index(first)]) if first else 0] * rules.players
    sought = rules.policies.opening.double(rules, view.number)
    if sought is None or rules.lead_rule(view.number) != "double":
        return [0] * rules.players
    was_drawn_for = bool(view.history) and first is None
    return [sought.bit * (was_drawn_for or seat != view.leader) for seat in range(rules.players)]


def _bar_the_sought(view: View, drawn: list[int]) -> list[int]:
    """While seats draw for the opening double, one that does not move again did not find it."""
    sought = view.rules.policies.opening.double(view.rules, view.number)
    if sought is None or (view.start and view.start.table.tiles):
        return drawn
    movers = [event.seat for event in view.history] + [view.turn]
    for place, event in enumerate(view.history):
        if event.move is not DRAW or event.ends:
            break
        drawn[place] &= sought.bit if movers[place + 1] == event.seat else ~sought.bit
    return drawn
