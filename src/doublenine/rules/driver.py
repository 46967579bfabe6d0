"""Driving a match: who acts next, forced moves, undo and the next deal.

The terminal and the rooms both run on this. It needs only the current round, and keeps no clock.
"""

from collections.abc import Container, Sequence
from typing import Literal, NamedTuple, TypedDict

from doublenine.rules.errors import IllegalMove
from doublenine.rules.move import DRAW, Move
from doublenine.rules.policies.scoring import Side
from doublenine.rules.round import Round, positions
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed
from doublenine.rules.standing import match_winners, next_leader

Stage = Literal["playing", "round_over", "match_over"]
Mover = Literal["person", "bot", "rules"]

# A long run of draws would drag at the pace of a move.
_DRAW_SHARE = 0.5


class Place(TypedDict):
    """A round's place in its match, as the keywords of `Round.deal` and `Round.from_hands`."""

    number: int
    leader: int | None
    totals: tuple[int, ...]


class Due(NamedTuple):
    """The next move is made `by` somebody for `seat`. Where the rules make it, it is `move`.

    One that no person makes should take this `share` of the table's pace.
    """

    seat: int
    by: Mover
    move: Move | None
    share: float


def winners(round_: Round) -> Side:
    """The seats that won the match with this round; none, if it goes on."""
    if not round_.is_over:
        return ()
    return match_winners(round_.rules, round_.totals, round_.number + 1)


def stage(round_: Round) -> Stage:
    if not round_.is_over:
        return "playing"
    return "match_over" if winners(round_) else "round_over"


def due(round_: Round, people: Container[int], *, draws_by_hand: bool = False) -> Due:
    """Who makes the next move of an unfinished round, in which `people` play for themselves.

    The rules make a seat's only move if it lays no tile. With `draws_by_hand`, a draw is left
    to the seat all the same.
    """
    seat, (first, *others) = round_.turn, round_.legal_moves()
    forced = None if others or first.tile else first
    share = _DRAW_SHARE if forced is DRAW else 1.0
    if forced and not (forced is DRAW and draws_by_hand):
        return Due(seat, "rules", forced, share)
    return Due(seat, "person" if seat in people else "bot", None, share)


def movers(round_: Round, people: Container[int]) -> list[Mover]:
    """Who made each move of a round, if every one was made as it was `due`."""
    return [due(before, people).by for before in positions(round_)[:-1]]


def undo_point(round_: Round, made_by: Sequence[str], people: int) -> int | None:
    """How many moves stand after taking back a person's last, given who made each.

    None if there is no such move, if the round is over, or if several `people` play.
    """
    if round_.is_over or people != 1:
        return None
    return max((count for count, by in enumerate(made_by) if by == "person"), default=None)


def rewound(round_: Round, keep: int) -> Round:
    """The round after just its first `keep` moves."""
    return positions(round_)[: keep + 1][-1]


def place_after(round_: Round) -> Place:
    """The place of the next round. Raises `IllegalMove` if there is none, or none yet."""
    if (now := stage(round_)) != "round_over":
        raise IllegalMove("match.round_not_over" if now == "playing" else "match.over")
    rules, number = round_.rules, round_.number + 1
    leader = next_leader(rules, number, round_.leader, round_.tally, round_.result.winners)
    return Place(number=number, leader=leader, totals=round_.totals)


def next_deal(rules: Rules, last: Round | None, seed: Seed) -> Round:
    """The round that follows the `last` one, or the first of a match."""
    return Round.deal(rules, seed, **place_after(last)) if last else Round.deal(rules, seed)
