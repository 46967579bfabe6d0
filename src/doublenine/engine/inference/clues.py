"""What a seat has learned about the deal: which tiles each place of the deck may have held."""

from functools import cache

from doublenine.rules.move import DRAW, PASS
from doublenine.rules.openings import BY_THE_HANDS, forced_lead
from doublenine.rules.tile import Tile, mask_of
from doublenine.rules.view import View


def allowances(view: View) -> list[int]:
    """For each place of the deck (the hands as dealt, then the boneyard), the tiles it allows.

    The history is read backward. A seat's set starts as the unseen tiles, gains each tile that
    the seat laid, and loses what it lacked. A drawn tile is bound only by what came after it.
    """
    rules, unseen = view.rules, unseen_mask(view)
    allowed = [unseen & ~(view.fitting(view.ends) * (view.ending == "blocked"))] * rules.players
    if view.seat is not None:
        allowed[view.seat] = mask_of(view.hand)
    drawn = []
    for event in reversed(view.history):
        if event.move.tile:
            allowed[event.seat] |= event.move.tile.bit
        elif event.drawn:
            drawn.append(event.drawn.bit)
            allowed[event.seat] &= ~event.drawn.bit
        elif event.move in (PASS, DRAW):
            if event.move is DRAW:
                drawn.append(allowed[event.seat])
            allowed[event.seat] &= ~view.fitting(event.ends)
    for seat, barred in enumerate(_barred_by_the_lead(view)):
        allowed[seat] &= ~barred
    dealt = [tiles for tiles in allowed for _ in range(rules.hand_size)]
    undrawn = [unseen & ~_known_to_be_held(view)] * view.boneyard_size
    return [*dealt, *_bar_the_sought(view, drawn[::-1]), *undrawn]


def unseen_mask(view: View) -> int:
    """`view.unseen` as bits, without listing the tiles."""
    seen = mask_of(view.hand) | mask_of([laid.tile for laid in view.table.tiles])
    return (1 << len(view.rules.tiles)) - 1 & ~seen


def holdings(view: View) -> list[list[int]]:
    """By seat, the places of the deck whose tiles it has been given."""
    size, players = view.rules.hand_size, view.rules.players
    places = [list(range(seat * size, (seat + 1) * size)) for seat in range(players)]
    drawers = [event.seat for event in view.history if event.move is DRAW]
    for place, seat in enumerate(drawers, start=players * size):
        places[seat].append(place)
    return places


def leader_is_a_clue(view: View) -> bool:
    """Whether another seat is known to hold the tile that must be led, but has not shown it."""
    by_the_hands = view.rules.lead_rule(view.number) in BY_THE_HANDS
    return by_the_hands and not view.history and view.seat != view.leader


def may_be_blocked(view: View) -> bool:
    """Whether it says something about the hidden hands that the round is still going on."""
    rules = view.rules
    may_draw = rules.stuck != "pass" and view.boneyard_size > rules.reserve
    if view.is_over or may_draw or not view.table.tiles:
        return False
    return not mask_of(view.hand) & view.front.reach.fits


def _known_to_be_held(view: View) -> int:
    """The round's double, when a seat is about to lead that would not be first to draw for it."""
    rules, opening = view.rules, view.rules.policies.opening
    sought = opening.double(rules, view.number)
    if view.history or sought is None or rules.lead_rule(view.number) != "double":
        return 0
    return sought.bit * (view.leader != opening.leader(rules, view.number, [0] * rules.players))


def _barred_by_the_lead(view: View) -> list[int]:
    """By seat, the tiles that would have made the round open otherwise, had it been dealt them."""
    rules = view.rules
    rule, opening = rules.lead_rule(view.number), rules.policies.opening
    first = view.history[0].move.tile if view.history else None
    if rule in BY_THE_HANDS:
        if not view.history and view.seat == view.leader:
            first = forced_lead(rule, mask_of(view.hand))
        if first is None:
            return [0] * rules.players
        return [_outranking(rules.tiles, rule, first)] * rules.players
    sought = opening.double(rules, view.number) if rule == "double" else None
    if sought is None:
        return [0] * rules.players
    was_drawn_for = bool(view.history) and first is None
    return [sought.bit * (was_drawn_for or seat != view.leader) for seat in range(rules.players)]


@cache
def _outranking(tiles: tuple[Tile, ...], rule: str, lead: Tile) -> int:
    return mask_of(tile for tile in tiles if forced_lead(rule, tile.bit | lead.bit) is not lead)


def _bar_the_sought(view: View, drawn: list[int]) -> list[int]:
    """While seats draw for the opening double, one that does not move again did not find it."""
    sought = view.rules.policies.opening.double(view.rules, view.number)
    movers = [event.seat for event in view.history] + [view.turn]
    for place, event in enumerate(view.history):
        if sought is None or event.move is not DRAW or event.ends:
            break
        drawn[place] &= sought.bit if movers[place + 1] == event.seat else ~sought.bit
    return drawn
