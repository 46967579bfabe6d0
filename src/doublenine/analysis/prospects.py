"""What each of a seat's moves would leave behind, as far as the seat can tell."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from doublenine.analysis.tracker import lacked_numbers
from doublenine.bots.position import steps
from doublenine.engine import inference
from doublenine.rules.frontier import Reach, Step, lay
from doublenine.rules.move import Move
from doublenine.rules.tile import TILES, Tile, mask_of, tiles_of
from doublenine.rules.view import View

_DEALS = 600


class Position:
    """The view of the seat on turn, with what it knows of the `rival` who follows it."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        self.view, self.names, self.seat = view, names, view.turn
        self.hand, self.unseen = mask_of(view.hand), mask_of(view.unseen)
        self.rival = (self.seat + 1) % view.rules.players
        self.partner = next((s for s in view.rules.side_of(self.seat) if s != self.seat), None)
        self._odds = inference.odds(view, seed=0, deals=_DEALS)
        self.prospects = {
            move: Prospect(self, move, step) for move, step in steps(view).items() if move.tile
        }

    def chance(self, seat: int, tiles: int) -> float:
        """That a seat holds any tile of a mask."""
        return self._odds.any_of(seat, tiles_of(tiles & self.unseen))

    def may_hold(self, seat: int) -> int:
        """The mask of the tiles that a seat holds in any of the deals drawn."""
        held = np.flatnonzero(self._odds.holds[:, seat].any(axis=0))
        return mask_of(TILES[index] for index in held)

    def stuck_on(self, seat: int, kind: str) -> frozenset[int]:
        """The numbers on which a seat had to `pass` or `draw`, and that it still cannot answer."""
        stuck = (e for e in self.view.history if e.seat == seat and e.move.kind == kind)
        if not (numbers := frozenset(number for event in stuck for number in event.ends)):
            return numbers
        return numbers.intersection(lacked_numbers(self.view, ~self.may_hold(seat)))


class Prospect:
    """The position after one tile. `again` says that the same seat moves next."""

    def __init__(self, position: Position, move: Move, step: Step) -> None:
        self.position, self.move, self.step = position, move, step
        self.tile = Tile(move.joins, move.shows)
        self.hand = position.hand ^ self.tile.bit
        view = position.view
        down = mask_of(view.rules.tiles) & ~(self.hand | position.unseen)
        self.front = step.front.released(down)
        self.phase, turn = view.phase.after(move, position.seat, step, self.hand)
        self.again = turn == position.seat

    def reach(self, seat: int) -> Reach:
        # Once a tile is down, the ends open to a seat do not depend on its hand.
        return self.phase.reach(self.front, seat, self.hand)

    @cached_property
    def scoring_replies(self) -> int:
        """The mask of the unseen tiles with which the rival would score."""
        front, tiles = self.front, 0
        for index in self.reach(self.position.rival).choices:
            answers = front.answers[front.spots[index].number]
            for reply in answers.among(answers.mask & self.position.unseen):
                if reply.tile and lay(front, index, reply).points:
                    tiles |= reply.tile.bit
        return tiles
