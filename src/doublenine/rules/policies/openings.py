"""Policy: how a round opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from doublenine.rules.legality.frontier import Frontier, Reach, Step, reach_of_lead
from doublenine.rules.move import DRAW, MEXICAN, PARTNER, Move, Train
from doublenine.rules.policies.ends import Spot
from doublenine.rules.policies.turns import Phase
from doublenine.rules.tile import DOUBLES, TILES, Tile, full_set, mask_of, tiles_of

if TYPE_CHECKING:
    from doublenine.rules.ruleset import Rules

BY_THE_HANDS = ("highest", "lowest")
_FORCED = (*BY_THE_HANDS, "next")
_ANY_TILE = (1 << len(TILES)) - 1


def forced_lead(rule: str, tiles: int, double: Tile | None = None) -> Tile:
    """The tile that must be led, of those in a mask: the round's `double`, else as `rule` says."""
    if double and tiles & double.bit:
        return double
    if doubles := tiles & DOUBLES:
        return TILES[(doubles & -doubles if rule == "lowest" else doubles).bit_length() - 1]
    pick = min if rule == "lowest" else max
    return pick(tiles_of(tiles), key=lambda tile: (tile.pips, tile.high))


@cache
def lead_order(rule: str, top: int, double: Tile | None) -> tuple[Tile, ...]:
    """The set, with each tile before those that it would be led in preference to."""
    order, left = [], mask_of(full_set(top)) if rule in _FORCED else 0
    while left:
        order.append(forced_lead(rule, left, double))
        left ^= order[-1].bit
    return tuple(order)


@dataclass(frozen=True)
class Lead(Phase):
    """The first tile. It is found in the mover's hand, so that the phase gives nothing away."""

    rule: str
    then: Phase
    extras: tuple[Move, ...] = ()
    double: Tile | None = None

    def reach(self, front: Frontier, seat: int, hand: int) -> Reach:
        if self.rule in _FORCED and hand:
            return reach_of_lead(front, forced_lead(self.rule, hand, self.double).bit)
        return reach_of_lead(front, _ANY_TILE)

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple[Phase, int]:
        if move is PARTNER:
            return self.changed(extras=()), (seat + 2) % 4
        return self.then.after(move, seat, step, hand)


@dataclass(frozen=True)
class Search(Phase):
    """Seats draw one each until somebody holds the tile that opens the round."""

    tile: Tile
    players: int
    then: Phase

    def reach(self, front: Frontier, seat: int, hand: int) -> Reach:
        return reach_of_lead(front, self.tile.bit)

    def stuck(self, boneyard: int) -> Move:
        return DRAW

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple[Phase, int]:
        if move is DRAW:
            return self, seat if hand & self.tile.bit else (seat + 1) % self.players
        return self.then.after(move, seat, step, hand)


@dataclass(frozen=True)
class Opening:
    """A seat leads, as `first_lead` and `later_leads` say.

    With `to_the_pair`, a seat that may lead any tile may hand the lead to its partner.
    """

    to_the_pair: bool = False

    def rule(self, rules: "Rules", number: int) -> str:
        """How round `number` finds its leader: a lead option's value, `double` or `next`."""
        first = number == 0 or rules.later_leads == "same"
        return rules.first_lead if first else rules.later_leads

    def double(self, rules: "Rules", number: int) -> Tile | None:
        """The double that opens round `number`, where the game appoints one."""
        return None

    def centre(self, rules: "Rules", number: int) -> Tile | None:
        """The tile that is set aside before the deal and laid by nobody."""
        return None

    def last_round(self, rules: "Rules") -> int | None:
        """How many rounds a match has, unless the option `rounds` says."""
        return None

    def most_rounds(self, rules: "Rules") -> int | None:
        """How many the option `rounds` may ask for."""
        return None

    def spots(self, rules: "Rules", number: int) -> tuple[Spot, ...]:
        """The ends before any move."""
        return ()

    def leader(self, rules: "Rules", number: int, hands: Sequence[int]) -> int | None:
        """The seat that moves first, where the hands decide it."""
        rule = self.rule(rules, number)
        if rule not in _FORCED:
            return None
        return _holder(forced_lead(rule, sum(hands), self.double(rules, number)), hands)

    def phase(self, rules: "Rules", number: int, then: Phase) -> Phase:
        """What the round waits for first, given the phase of ordinary play."""
        rule = self.rule(rules, number)
        may_hand_over = self.to_the_pair and rules.partners and rule not in _FORCED
        return Lead(rule, then, (PARTNER,) if may_hand_over else (), self.double(rules, number))


@dataclass(frozen=True)
class _ByDouble(Opening):
    descending: bool = True

    def double(self, rules: "Rules", number: int) -> Tile:
        half = rules.set - number if self.descending else rules.set
        if half < 0:
            # The doubles climb again. Only a match of two whole runs plays 0-0 twice.
            half = min(-half - (rules.rounds == self.most_rounds(rules)), rules.set)
        return Tile(half, half)

    def most_rounds(self, rules: "Rules") -> int | None:
        return 2 * (rules.set + 1) if self.descending else None

    def last_round(self, rules: "Rules") -> int | None:
        return rules.set + 1 if self.descending else None


class SoughtDouble(_ByDouble):
    """The round's double is led by its holder, and drawn for if nobody has it.

    Under `no_double = "next"` nobody draws: the highest double held leads instead.
    """

    def rule(self, rules: "Rules", number: int) -> str:
        return "next" if rules.no_double == "next" else "double"

    def leader(self, rules: "Rules", number: int, hands: Sequence[int]) -> int | None:
        if rules.no_double == "next":
            return super().leader(rules, number, hands)
        holder = _holder(self.double(rules, number), hands)
        return number % rules.players if holder is None else holder

    def phase(self, rules: "Rules", number: int, then: Phase) -> Phase:
        if rules.no_double == "next":
            return super().phase(rules, number, then)
        return Search(self.double(rules, number), rules.players, then)


class CentreDouble(_ByDouble):
    """The round's double lies in the centre, with a train for each seat and one for all."""

    def centre(self, rules: "Rules", number: int) -> Tile:
        return self.double(rules, number)

    def spots(self, rules: "Rules", number: int) -> tuple[Spot, ...]:
        trains: list[Train] = [*range(rules.players), MEXICAN]
        return tuple(Spot(self.double(rules, number).high, "start", train) for train in trains)

    def phase(self, rules: "Rules", number: int, then: Phase) -> Phase:
        return then


def _holder(tile: Tile, hands: Sequence[int]) -> int | None:
    for seat, hand in enumerate(hands):
        if hand & tile.bit:
            return seat
    return None
