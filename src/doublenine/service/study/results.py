"""A player's results, as the rooms stored them."""

from hashlib import sha256

from doublenine import bots
from doublenine.rules.deal import Deal
from doublenine.service.rooms.past import PastMatch
from doublenine.service.rooms.state import RoomState
from doublenine.service.study.protocol import MatchResult, Outcome


def results_in(state: RoomState, member: str | None) -> list[MatchResult]:
    """The matches in which the member held just one seat."""
    matches = [*state.earlier, *([state.past()] if state.finished_rounds else [])]
    results = []
    for past in matches:
        own = [seat for seat, held in enumerate(past.seats) if member and held.member == member]
        if len(own) != 1:
            continue
        outcome: Outcome = "won" if own[0] in past.winners else "lost"
        if not past.winners or (state.came_finished and not past.number):
            outcome = "unfinished" if not past.winners else "opened"
        results.append(
            MatchResult(
                match=past.number,
                game=past.rules.game,
                seat=own[0],
                level=_strongest_opponent(past, own[0]),
                outcome=outcome,
                deals=[_mark_of(round_.deal) for round_ in past.rounds],
            )
        )
    return results


def _strongest_opponent(past: PastMatch, seat: int) -> str | None:
    ours = past.rules.side_of(seat)
    others = [held for number, held in enumerate(past.seats) if number not in ours]
    if any(held.member for held in others):
        return None
    return max((held.bot or "" for held in others), key=list(bots.NAMES).index)


def _mark_of(deal: Deal) -> str:
    return sha256(repr((deal.rules.game, deal.number, deal.hands)).encode()).hexdigest()[:12]
