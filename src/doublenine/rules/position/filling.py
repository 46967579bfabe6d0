"""Filling in a position's hidden hands, so that the rules can be asked about it.

Nothing of a filling reaches a view or another position.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from doublenine.rules.deal import Deal, needs_redeal
from doublenine.rules.errors import InvalidDeal
from doublenine.rules.hidden.matching import matched
from doublenine.rules.move import Move
from doublenine.rules.position.lacks import outranking
from doublenine.rules.round import Round
from doublenine.rules.tile import Tile, mask_of, tiles_of

if TYPE_CHECKING:
    from doublenine.rules.position.position import Position

Holds = Sequence[tuple[int, int]]
"""Seats, each with a mask of which it holds a tile."""


def filled(
    at: "Position", lacks: Sequence[int], holds: Holds = (), next_draw: int = -1
) -> Deal | None:
    """A deal in which the hidden seats lack and hold so, and a tile of a mask is drawn next."""
    unseen = mask_of(at.unseen)
    seats = [s for s, hand in enumerate(at.hands) if hand is None for _ in range(at.counts[s])]
    allowed = [unseen & ~lacks[seat] for seat in seats]
    free = {seat: [p for p, own in enumerate(seats) if own == seat] for seat, _ in holds}
    for seat, tiles in holds:
        if not free[seat]:
            return None
        allowed[free[seat].pop()] &= tiles
    bits = matched(allowed + [unseen & next_draw] * (next_draw != -1))
    if bits is None:
        return None
    masks = [mask_of(hand or ()) for hand in at.hands]
    for seat, bit in zip(seats, bits, strict=False):
        masks[seat] |= bit
    rest = at.boneyard or tiles_of(unseen & ~sum(bits))[::-1]
    stock = (*bits[len(seats) :], *(tile.bit for tile in rest))
    start = None if at.is_fresh else at.start
    return Deal(at.rules, tuple(masks), stock, at.number, at.leader, at.totals, start)


def going_on(
    at: "Position",
    lacks: Sequence[int],
    holds: Holds = (),
    move: Move | None = None,
    next_draw: int = -1,
) -> Round | None:
    """The round of a filling, after any `move`: one that is not blocked, if there is one."""

    def tried(*more: tuple[int, int]) -> Round | None:
        deal = filled(at, lacks, [*holds, *more], next_draw)
        round_ = Round(deal) if deal else None
        return round_.play(move) if round_ and move and not round_.is_over else round_

    first = tried()
    if first and first.is_over:
        for seat, tiles in enumerate(first.view(None).unblocking() or ()):
            if (other := tried((seat, tiles))) and not other.is_over:
                return other
    return first


def check_some_deal_fits(at: "Position") -> None:
    if not at.table.tiles:
        _check_before_the_lead(at)
    if filled(at, at.start.lacks):
        return
    unseen = mask_of(at.unseen)
    for seat, (hand, lacks) in enumerate(zip(at.hands, at.start.lacks, strict=True)):
        if hand is None and (left := (unseen & ~lacks).bit_count()) < at.counts[seat]:
            raise InvalidDeal("position.lacks_too_much", seat=seat, held=at.counts[seat], left=left)
    raise InvalidDeal("position.no_deal_fits")


def _check_before_the_lead(at: "Position") -> None:
    """The seat on turn must be the one that the hands make the leader."""
    rules, turn, opening = at.rules, at.turn, at.rules.policies.opening
    known = [mask_of(hand or ()) for hand in at.hands]
    barred, needed = 0, 0
    if sought := sought_double(at):
        barred = sought.bit
        needed = barred * (at.is_fresh and turn != opening.leader(rules, at.number, [0]))
    elif turn != at.leader and at.start.phase == rules.start(at.number)[1]:
        raise InvalidDeal("position.wrong_lead", seat=turn)
    elif rules.lead_order(at.number) and any(known):
        best = outranking(rules, at.number, known[turn] or sum(known))
        barred, needed = (best, 0) if known[turn] else (0, best or -1 << len(rules.tiles))
    lacks = [mask | barred * (seat != turn) for seat, mask in enumerate(at.start.lacks)]
    holds = [(turn, needed)] if needed and not known[turn] & needed else []
    deal = filled(at, lacks, holds)
    if not deal or any(map(int.__and__, known, lacks)):
        raise InvalidDeal("position.wrong_lead", seat=turn)
    decided = at.is_full or (known[turn] and not rules.redeal_doubles)
    if at.is_fresh and decided and needs_redeal(rules, at.number, deal.masks):
        raise InvalidDeal("deal.redeal")


def sought_double(at: "Position") -> Tile | None:
    """The double that must be led, where seats may still be drawing for it."""
    if at.table.tiles or at.rules.lead_rule(at.number) != "double":
        return None
    return at.rules.policies.opening.double(at.rules, at.number)
