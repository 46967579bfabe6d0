"""Following a round whose deal is partly unknown.

The rules need every tile, so each `?` is filled in with one that agrees with the moves so far,
and filled in anew whenever a move shows more. None of these guesses reaches the view.
"""

from collections.abc import Iterable

from doublenine.records.errors import RecordError, within
from doublenine.records.reading import (
    MAY_BE_LEFT_OUT,
    at_move,
    check_mover,
    play_written,
)
from doublenine.records.script import Script
from doublenine.rules.deal import Deal, each_once
from doublenine.rules.driver import Place
from doublenine.rules.errors import DominoError
from doublenine.rules.hidden.matching import matched
from doublenine.rules.move import DRAW, PASS, Move
from doublenine.rules.position.lacks import outranking
from doublenine.rules.round import Round
from doublenine.rules.tile import Tile, mask_of
from doublenine.rules.view import View


class Guess:
    """One deal that fits the moves so far.

    A place is an index into the hands followed by the boneyard. `allowed` has the mask of the
    tiles that each place may hold, and `held` the places in each seat's hand, oldest first.
    """

    round: Round
    start: Deal

    def __init__(self, script: Script, place: Place, lenient: bool) -> None:
        self.script, self.place, self.lenient = script, place, lenient
        self.rules, self.written = script.rules, script.rounds[-1]
        size = self.rules.hand_size
        self.dealt = self.next_draw = self.rules.players * size
        self.held = [list(range(first, first + size)) for first in range(0, self.dealt, size)]
        self.leader = place["leader"] or 0
        self.allowed: list[int] = []
        self.moves: list[Move] = []
        self.progress = 0

    def follow(self, moves: list[Move]) -> View:
        number = len(self.script.rounds)
        with within("round", round=number):
            self._deal()
            self._open(moves)
            self._refill()
        for self.progress, move in enumerate(moves, 1):
            try:
                self._follow(move, self.written.movers[self.progress - 1])
            except DominoError as error:
                raise at_move(error, number, self.progress) from error
        self.progress += 1
        seat = self.round.turn
        if self.round.is_over:
            seat = min(range(self.rules.players), key=lambda seat: len(self._unknown(seat)))
        if self._unknown(seat):
            raise RecordError("records.hidden_on_turn", name=self.script.players[seat])
        return self.round.view(seat)

    def _deal(self) -> None:
        self.start = Round.deal(self.rules, 0, **self.place).dealt._replace(leader=self.leader)
        slots = [slot for slots in (*self.written.hands, self.written.boneyard) for slot in slots]
        centre = self.rules.policies.opening.centre(self.rules, self.place["number"])
        seen = each_once([tile for tile in slots if tile], self.rules.set, centre)
        spare = self.dealt + self.rules.undealt - len(slots)
        if spare < 0:
            raise RecordError("records.long_boneyard", most=self.rules.undealt)
        unseen = mask_of(tile for tile in self.rules.tiles if tile is not centre) & ~seen
        self.allowed = [tile.bit if tile else unseen for tile in slots] + [unseen] * spare

    def _open(self, moves: list[Move]) -> None:
        """Narrow the deal to those that open as the record does."""
        rule = self.rules.lead_rule(self.place["number"])
        double = self.rules.policies.opening.double(self.rules, self.place["number"])
        if order := self.rules.lead_order(self.place["number"]):
            self._open_with_the_best(order, moves)
        elif rule == "double" and double:
            self._open_with_the_double(double, moves)

    def _open_with_the_best(self, order: tuple[Tile, ...], moves: list[Move]) -> None:
        own = mask_of(tile for tile in self.written.hands[self.leader] if tile)
        lead = moves[0].tile if moves else next((tile for tile in order if tile.bit & own), None)
        if lead is None or not self._reveal(self.held[self.leader], lead):
            raise RecordError("records.no_deal_fits")
        self._forbid(range(self.dealt), outranking(self.rules, self.place["number"], lead.bit))

    def _open_with_the_double(self, double: Tile, moves: list[Move]) -> None:
        draws = next((i for i, move in enumerate(moves) if move is not DRAW), len(moves))
        was_led = draws < len(moves)
        if not draws and (was_led or double in self.written.hands[self.leader]):
            if not self._reveal(self.held[self.leader], double):
                raise RecordError("records.no_deal_fits")
            return
        opening, nothing = self.rules.policies.opening, [0] * self.rules.players
        searches_first = opening.leader(self.rules, self.place["number"], nothing)
        if self.leader != searches_first or draws > self.rules.undealt:
            raise RecordError("records.no_deal_fits")
        last = self.dealt + draws - 1
        found = draws and (was_led or self.allowed[last] == double.bit)
        self._forbid(range(last if found else last + 1), double.bit)
        if found:
            self._reveal([last], double)

    def _follow(self, move: Move, mover: int | None) -> None:
        while not self.round.is_over and (left_out := self._left_out(move, mover)):
            self._play(left_out)
        check_mover(self.round, move, mover, self.script.players)
        self._play(move)

    def _left_out(self, move: Move, mover: int | None) -> Move | None:
        """The forced pass that must have come before this move, if one must."""
        seat, legal = self.round.turn, self.round.legal_moves()
        if not self._unknown(seat):
            is_another = legal != (move,) or mover not in (None, seat)
            return legal[0] if legal in MAY_BE_LEFT_OUT and is_another else None
        if mover == seat or not self.round.table.tiles:
            return None
        if mover is None and (not self.lenient or move.tile is None):
            return None
        if (
            mover is None
            and move.tile
            and any(self.allowed[p] & move.tile.bit for p in self.held[seat])
        ):
            return None
        view = self.round.view(seat)
        stuck = view.phase.stuck(view.boneyard_size)
        return stuck if (stuck,) in MAY_BE_LEFT_OUT else None

    def _play(self, move: Move) -> None:
        seat = self.round.turn
        held = self.held[seat]
        if self._unknown(seat) and not self.round.is_over:
            if move.tile:
                self._reveal(held, move.tile)
            elif move in (PASS, DRAW):
                view = self.round.view(seat)
                reach = view.phase.reach(view.front, seat, mask_of(view.hand))
                self._forbid(held, view.phase.lacked(move, reach))
            self._refill()
        if move is PASS and self.round.result.ending == "blocked":
            return
        self.round = play_written(self.round, move, self.script.players)
        self.moves.append(move)
        if move.tile:
            held.remove(next(place for place in held if self.allowed[place] == move.tile.bit))
        elif move is DRAW:
            held.append(self.next_draw)
            self.next_draw += 1
        if self.round.is_over:
            self._refill()

    def _unknown(self, seat: int) -> list[int]:
        return [place for place in self.held[seat] if self.allowed[place].bit_count() > 1]

    def _reveal(self, places: list[int], tile: Tile) -> bool:
        """Settle the tile in the oldest of the places that may hold it: the least free one."""
        for place in places:
            if self.allowed[place] & tile.bit:
                self.allowed = [mask & ~tile.bit for mask in self.allowed]
                self.allowed[place] = tile.bit
                return True
        return False

    def _forbid(self, places: Iterable[int], tiles: int) -> None:
        for place in places:
            self.allowed[place] &= ~tiles

    def _refill(self) -> None:
        """Fill in the unseen tiles again, so that the round goes on if in any deal it can."""
        found = self._filled(self.allowed)
        if found is None:
            raise RecordError("records.no_deal_fits")
        self.round = found
        if len(found.moves) == len(self.moves) and found.result.ending != "blocked":
            return
        unblocking = found.view(None).unblocking() or (0,) * self.rules.players
        for seat, place in ((seat, place) for seat, held in enumerate(self.held) for place in held):
            narrowed = [*self.allowed]
            narrowed[place] &= unblocking[seat]
            if narrowed[place] and (going := self._filled(narrowed)) and not going.is_over:
                self.round = going
                return

    def _filled(self, allowed: list[int]) -> Round | None:
        """The moves so far in a deal that fits, or as many as come before it is blocked."""
        bits = matched(allowed)
        if bits is None:
            return None
        size = self.rules.hand_size
        masks = tuple(sum(bits[first : first + size]) for first in range(0, self.dealt, size))
        # Not `from_hands`, which could refuse a mere guess as a deal that must be dealt again.
        round_ = Round(self.start._replace(masks=masks, stock=tuple(bits[self.dealt :])))
        for move in self.moves:
            if not round_.is_over:
                round_ = round_.play(move)
        return round_
