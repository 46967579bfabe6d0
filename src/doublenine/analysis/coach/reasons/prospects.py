"""What each of a seat's moves would leave behind, as far as the seat can tell."""

from collections.abc import Sequence
from functools import cached_property
from math import comb

import numpy as np

from doublenine.analysis.tracker import lacked_numbers
from doublenine.bots.search.monte_carlo import search_of
from doublenine.bots.tactics import steps
from doublenine.engine import inference
from doublenine.engine.arrays import Flags
from doublenine.rules.hidden.places import Places
from doublenine.rules.legality import blocking
from doublenine.rules.legality.frontier import Reach, Step, lay
from doublenine.rules.move import DRAW, Move
from doublenine.rules.tile import Tile, mask_of, tiles_of
from doublenine.rules.view import View

_DEALS = 1500
# What a sample never or always shows may still be otherwise.
_DOUBT = 0.004
# The rival's play is worth reading where it moves some chance of an answer this far.
_TELLING = 0.1


class Knowledge:
    """The view of the seat on turn, with what it knows of the `rival` who follows it.

    Only when `weighted` does it infer anything from the tiles that the rival chose.
    """

    def __init__(self, view: View, names: Sequence[str], weighted: bool = True) -> None:
        self.view, self.names, self.seat, self._weighted = view, names, view.turn, weighted
        self.hand, self.unseen = mask_of(view.hand), mask_of(view.unseen)
        self.rival = (self.seat + 1) % view.rules.players
        self.partner = next((s for s in view.rules.side_of(self.seat) if s != self.seat), None)
        self.holds = inference.odds(view, seed=0, deals=_DEALS).holds
        self.may_hold = [self.unseen & ~mask_of(tiles) for tiles in inference.known_lacks(view)]
        self.prospects = {
            move: Prospect(self, move, step) for move, step in steps(view).items() if move.tile
        }

    def held(self, seat: int, tiles: int) -> Flags:
        """By deal, which of the unseen tiles of a mask a seat holds."""
        return self.holds[:, seat, [tile.index for tile in tiles_of(tiles & self.unseen)]]

    def chance(self, seat: int, tiles: int) -> float:
        """That a seat holds any tile of a mask."""
        if not tiles & self.may_hold[seat]:
            return 0.0
        return short_of_sure(self.held(seat, tiles).any(axis=1).mean())

    @cached_property
    def read_chances(self) -> dict[Move, float]:
        """By move, the chance of an answer from the rival, judged by its play as the search does.

        It is empty where that play tells little more than the passes do.
        """
        view, rival = self.view, self.rival
        if not self._weighted or not any(e.seat == rival and e.move.tile for e in view.history):
            return {}
        decks = inference.sample_decks(view, _DEALS, 0)
        weights, dealt = search_of(view).weights(decks), decks[:, Places.shown(view).given[rival]]
        found, is_telling = {}, False
        for move, after in self.prospects.items():
            if fits := not after.again and after.reach(rival).fits & self.may_hold[rival]:
                answers = np.isin(dealt, [tile.index for tile in tiles_of(fits)]).any(axis=1)
                found[move] = short_of_sure(np.average(answers, weights=weights))
                is_telling |= abs(found[move] - answers.mean()) >= _TELLING
        return found if is_telling else {}

    def lacks(self, seat: int) -> dict[int, str]:
        """The numbers that a seat cannot answer, each with how that is known."""
        known = dict.fromkeys(lacked_numbers(self.view, ~self.may_hold[seat]), "lack")
        for kind in ("draw", "pass"):
            stuck = [e for e in self.view.history if e.seat == seat and e.move.kind == kind]
            known |= {number: kind for e in stuck for number in e.ends if number in known}
        return known

    @cached_property
    def partners_numbers(self) -> frozenset[int]:
        """Those that the partner's tiles show on open ends, and that it may have more of."""
        table, partner = self.view.table, self.partner
        if partner is None:
            return frozenset()
        laid = {each.tile for each in table.tiles if each.seat == partner}
        shown = {end.number for end in table.open if end.tile in laid}
        return frozenset(n for n in shown if self.view.fitting((n,)) & self.may_hold[partner])


class Prospect:
    """The position after one tile. `again` says that the same seat moves next."""

    def __init__(self, known: Knowledge, move: Move, step: Step) -> None:
        self.known, self.move, self.step = known, move, step
        self.tile = Tile(move.joins, move.shows)
        self.hand = known.hand ^ self.tile.bit
        view = known.view
        down = mask_of(view.rules.tiles) & ~(self.hand | known.unseen)
        self.front = step.front.released(down)
        self.phase, self.turn = view.phase.after(move, known.seat, step, self.hand)
        self.again = self.turn == known.seat

    def reach(self, seat: int) -> Reach:
        # Once a tile is down, the ends open to a seat do not depend on its hand.
        return self.phase.reach(self.front, seat, self.hand)

    def fitting(self, number: int) -> int:
        return self.front.answers[number].mask

    @cached_property
    def closes_for_partner(self) -> int | None:
        """The partner's number, if the move covers the last end that shows it."""
        covered = self.step.joined.number if self.step.joined else None
        is_gone = covered not in self.front.reach.numbers
        return covered if is_gone and covered in self.known.partners_numbers else None

    def blocked(self) -> tuple[Flags, bool] | None:
        """The deals in which the round is blocked at once, and whether it must be."""
        known, view = self.known, self.known.view
        seats = view.rules.players
        offered = blocking.unblocking(self.phase, self.front, self.turn, seats, view.boneyard_size)
        if offered is None or offered[known.seat] & self.hand:
            return None
        others = [seat for seat in range(seats) if seat != known.seat]
        going = np.any([known.held(seat, offered[seat]).any(axis=1) for seat in others], axis=0)
        return ~going, not any(offered[seat] & known.may_hold[seat] for seat in others)

    def rivals_score(self) -> float:
        """The chance that the rival can score, with a tile that it holds or one that it draws."""
        known, scoring = self.known, sum(self.scoring_replies)
        held, fits = known.chance(known.rival, scoring), self.reach(known.rival).fits
        view, left = known.view, known.view.boneyard_size
        if not scoring or self.phase.stuck(left) is not DRAW:
            return held
        draws = 1 if view.rules.stuck == "draw-one" else left - view.rules.reserve
        misses = np.array([comb(left - n, draws) / comb(left, draws) for n in range(left + 1)])
        fitting, winning = (self._undrawn(tiles & known.unseen) for tiles in (fits, scoring))
        drawn = (1 - misses[fitting]) * winning / np.maximum(fitting, 1)
        is_stuck = ~known.held(known.rival, fits).any(axis=1)
        return short_of_sure(held + (drawn * is_stuck).mean())

    def _undrawn(self, tiles: int) -> np.ndarray:
        seats = range(self.known.view.rules.players)
        held = np.sum([self.known.held(seat, tiles).sum(axis=1) for seat in seats], axis=0)
        return np.asarray(tiles.bit_count() - held)

    @cached_property
    def scoring_replies(self) -> dict[int, int]:
        """The most that the rival could score with each unseen tile that scores, by its bit."""
        front, found = self.front, dict[int, int]()
        for index in self.reach(self.known.rival).choices:
            answers = front.answers[front.spots[index].number]
            for reply in answers.among(answers.mask & self.known.unseen):
                if points := lay(front, index, reply).points:
                    found[reply.bit] = max(points, found.get(reply.bit, 0))
        return found


def short_of_sure(share: float) -> float:
    return min(max(float(share), _DOUBT), 1 - _DOUBT)
