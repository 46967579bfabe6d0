"""Following a round in which some tiles are hidden.

The rules need every tile, so the hidden ones are filled in with a deal that fits the moves so
far, and filled in anew after each move. Nothing of a filling may reach a view or a position.
"""

from dataclasses import dataclass
from functools import cached_property

from doublenine.rules.deal import Deal
from doublenine.rules.errors import IllegalMove
from doublenine.rules.events import Event
from doublenine.rules.hidden.matching import matched
from doublenine.rules.hidden.places import Places
from doublenine.rules.legality.choices import refusal
from doublenine.rules.move import DRAW, Move
from doublenine.rules.round import Round
from doublenine.rules.tile import Tile, tiles_of


@dataclass(frozen=True)
class Guess:
    """The `moves` since a `deal`, whose hands and boneyard are left to the `places`."""

    deal: Deal
    places: Places
    moves: tuple[Move, ...] = ()

    @property
    def fits(self) -> bool:
        """Whether any deal does. If none does, nothing else may be asked."""
        return self._filling is not None

    @property
    def round(self) -> Round:
        """The round in one deal that fits. It is blocked only if it is so in all of them."""
        assert self._filling is not None
        return self._filling

    @property
    def turn(self) -> int:
        return self.round.turn

    @property
    def is_over(self) -> bool:
        return self.round.is_over

    @property
    def stuck(self) -> Move:
        """The move of the seat on turn, if it has nothing that fits."""
        view = self.round.view(None)
        return view.phase.stuck(view.boneyard_size)

    def unknown(self, seat: int) -> int:
        """How many of a seat's tiles are."""
        return sum(mask.bit_count() > 1 for mask in self.places.hand(seat))

    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that the seat on turn could make, in one deal or another."""
        if self.is_over or not self.unknown(self.turn):
            return self.round.legal_moves()
        moves, view = list[Move](), self.round.view(None)
        offered = view.phase.reach(view.front, view.turn, 0).fits
        for tile in tiles_of(offered & view.unseen_mask):
            if (guess := self.supposing(Move(*tile))).fits:
                moves += [move for move in guess.round.legal_moves() if move.tile is tile]
        may_be_stuck = self.supposing(self.stuck).fits
        return tuple(dict.fromkeys([*moves, *view.phase.extras, *[self.stuck] * may_be_stuck]))

    def supposing(self, move: Move, drawn: Tile | None = None) -> "Guess":
        """The guess before a move, knowing what it will show.

        A draw does not find the opening double, unless that is said or nothing else is left.
        """
        view, places = self.round.view(None), self.places
        if move is DRAW and not drawn and places.sought and view.boneyard_size > 1:
            place = len(places.in_hands)
            if places.masks[place] != places.sought:
                places = places.narrowed(place, ~places.sought)
        lacked = view.phase.lacked(move, view.phase.reach(view.front, view.turn, 0))
        event = Event(view.turn, move, view.ends, drawn, lacked=lacked)
        return Guess(self.deal, places.after(event), self.moves)

    def play(self, move: Move, drawn: Tile | None = None) -> "Guess":
        """The guess after a move, which may show that the round was blocked already."""
        if self.is_over or not self.unknown(self.turn):
            self.round.play(move)
        view = self.round.view(None)
        if not move.tile and move not in (self.stuck, *view.phase.extras):
            raise refusal(move, (self.stuck,), view.rules, view.boneyard_size)
        after = Guess(self.deal, self.supposing(move, drawn).places, (*self.moves, move))
        if not move.bit & view.down and after.fits:
            return after
        if drawn and move is DRAW:
            raise IllegalMove("position.cannot_draw", tile=drawn)
        code = "position.cannot_hold" if move.tile else "position.cannot_be_stuck"
        raise IllegalMove(code, seat=self.turn, move=move)

    @cached_property
    def _filling(self) -> Round | None:
        first = self._filled(self.places)
        if first and first.is_over and (view := first.view(None)).ending == "blocked":
            for seat, tiles in enumerate(view.unblocking() or ()):
                for places in self.places.holding(seat, tiles):
                    if (other := self._filled(places)) and not other.is_over:
                        return other
        return first

    def _filled(self, places: Places) -> Round | None:
        """The moves in a deal that fits, or as many as come before it is blocked."""
        if (bits := matched(places.allowed(), places.down)) is None:
            return None
        rules, start = self.deal.rules, self.deal.start
        masks = []
        for count in start.counts if start else [rules.hand_size] * rules.players:
            masks.append(sum(bits[:count]))
            del bits[:count]
        # Not `from_hands`, which could refuse a mere guess as a deal that must be dealt again.
        round_ = Round(self.deal._replace(masks=tuple(masks), stock=tuple(bits)))
        for move in self.moves:
            if not round_.is_over:
                round_ = round_.play(move)
        return round_
