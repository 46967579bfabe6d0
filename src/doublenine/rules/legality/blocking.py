"""Whether a round is blocked, asked of the same `Reach` that gives the legal moves.

A round is blocked if the seats could go on being stuck, and none would be offered a tile that
it holds, or a draw. Passes may open ends, as they do trains, so the table is gone round twice.
"""

from collections.abc import Sequence

from doublenine.rules.legality.frontier import Frontier
from doublenine.rules.move import DRAW
from doublenine.rules.policies.turns import Phase


def is_blocked(
    phase: Phase, front: Frontier, seat: int, hands: Sequence[int], boneyard: int
) -> bool:
    """Whether the round is blocked, given that `seat`, on turn, has nothing that fits."""
    if phase.next_seats:
        return not sum(hands) & front.fits and phase.stuck(boneyard) is not DRAW
    for _ in range(2 * len(hands) + 1):
        if (move := phase.stuck(boneyard)) is DRAW:
            return False
        phase, seat = phase.after(move, seat, None, hands[seat])
        if hands[seat] & phase.reach(front, seat, hands[seat]).fits:
            return False
    return True


def unblocking(
    phase: Phase, front: Frontier, seat: int, players: int, boneyard: int
) -> tuple[int, ...] | None:
    """By seat, the tiles of which any one keeps the round going; None if a draw does."""
    offered = [0] * players
    offered[seat] = phase.reach(front, seat, 0).fits
    for _ in range(2 * players + 1):
        if (move := phase.stuck(boneyard)) is DRAW:
            return None
        phase, seat = phase.after(move, seat, None, 0)
        offered[seat] |= phase.reach(front, seat, 0).fits
    return tuple(offered)
