"""All that one seat may know of a round."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from doublenine.rules import choices, drawn
from doublenine.rules.frontier import Frontier
from doublenine.rules.move import DRAW, PASS, Move
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import End, Table
from doublenine.rules.tile import Tile, mask_of, tiles_of
from doublenine.rules.turns import Phase

Ending = Literal["out", "blocked", "target"]


class Event(NamedTuple):
    """A move that was made, the numbers of the `ends` open to its seat, and what it scored.

    `drawn` is the tile that a `draw` gave. In a view, only the seat's own draws have it.
    """

    seat: int
    move: Move
    ends: tuple[int, ...]
    drawn: Tile | None = None
    points: int = 0


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """Built from what the seat has seen, and holding nothing else. A watcher's `seat` is None."""

    seat: int | None
    rules: Rules
    number: int
    leader: int
    turn: int
    hand: tuple[Tile, ...]
    counts: tuple[int, ...]
    boneyard_size: int
    history: tuple[Event, ...]
    totals: tuple[int, ...]
    ending: Ending | None
    table: Table = field(compare=False)
    front: Frontier = field(compare=False)
    phase: Phase = field(compare=False)
    _legal: tuple[Move, ...] = field(compare=False)

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def ends(self) -> tuple[int, ...]:
        """The numbers that the open ends show, lowest first."""
        return self.front.reach.numbers

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles in other hands or in the boneyard."""
        seen = mask_of(self.hand) | mask_of(laid.tile for laid in self.table.tiles)
        return tiles_of(mask_of(self.rules.tiles) & ~seen)

    def legal_moves(self) -> tuple[Move, ...]:
        """The seat's moves; none when it is not its turn."""
        return self._legal

    def limited_to(self, moves: Collection[Move]) -> "View":
        """The view with only these of its legal moves, for a search that is to weigh just them."""
        return replace(self, _legal=tuple(move for move in self._legal if move in moves))

    def placements(self) -> tuple[tuple[Move, End], ...]:
        """Every legal way to join a tile to an end, equal ends too, as moves that name the end."""
        if not self._legal:
            return ()
        hand = mask_of(self.hand)
        return choices.placements(self.phase.reach(self.front, self.turn, hand), self.table, hand)

    def effect(self, move: Move) -> Hashable:
        """The same for all the legal moves that `legal_moves` lists as one."""
        if move.tile is None:
            return move
        hand = mask_of(self.hand)
        reach = self.phase.reach(self.front, self.turn, hand)
        move, index = choices.find_end(move, move.tile, reach, self.table, hand)
        return choices.effect_of(move, self.front, index)

    def passed_on(self, seat: int) -> list[int]:
        """The numbers that a seat has passed on since it last drew a tile."""
        numbers: set[int] = set()
        for event in self.history:
            if event.seat == seat and event.move is DRAW:
                numbers.clear()
            elif event.seat == seat and event.move is PASS:
                numbers.update(event.ends)
        return sorted(numbers)

    def fitting(self, ends: tuple[int, ...]) -> int:
        """The mask of the tiles that fit any of these numbers: what a seat stuck on them lacks."""
        mask = 0
        for number in ends:
            mask |= self.front.answers[number].mask
        return mask

    def text(self) -> str:
        """The table, drawn with characters."""
        return drawn.as_text(self)

    def svg(self) -> str:
        """The table, as an SVG picture."""
        return drawn.as_svg(self)

    __str__ = text
    _repr_svg_ = svg

    def __repr__(self) -> str:
        who = "a watcher" if self.seat is None else f"seat {self.seat}"
        hand = " ".join(map(str, self.hand)) or "none"
        return f"<View of {self.rules.game} for {who}: hand {hand}; ends {list(self.ends)}>"
