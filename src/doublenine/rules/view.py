"""All that one seat may know of a round."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field, replace

from doublenine.rules.deal import Deal
from doublenine.rules.events import Event, Start
from doublenine.rules.frozen import deferring
from doublenine.rules.legality import blocking, choices
from doublenine.rules.legality.frontier import Frontier
from doublenine.rules.move import DRAW, PASS, Move
from doublenine.rules.policies.turns import Phase
from doublenine.rules.result import Ending, checked_seat
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import End, Table, worked_out
from doublenine.rules.text import rendering
from doublenine.rules.tile import Tile, mask_of, tiles_of


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """Built from what the seat has seen, and holding nothing else. A watcher's `seat` is None.

    The `history` begins with the deal, or else from a `start`. `totals_in_play` leaves out
    what the hands score when the round is over. `down` is the mask of the tiles on the table.
    """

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
    start: Start | None
    totals_in_play: tuple[int, ...] = field(compare=False)
    table: Table = field(compare=False)
    down: int = field(compare=False)
    front: Frontier = field(compare=False)
    phase: Phase = field(compare=False)
    _legal: tuple[Move, ...] = field(compare=False)

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def partner(self) -> int | None:
        """The seat's partner; None in a game without partners, and for a watcher."""
        side = () if self.seat is None else self.rules.side_of(self.seat)
        return next((seat for seat in side if seat != self.seat), None)

    @property
    def ends(self) -> tuple[int, ...]:
        """The numbers that the open ends show, lowest first."""
        return self.front.numbers

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles in other hands or in the boneyard."""
        return tiles_of(self.unseen_mask)

    @property
    def unseen_mask(self) -> int:
        return self.rules.mask & ~self.down & ~mask_of(self.hand)

    @property
    def scored(self) -> tuple[int, ...]:
        """By seat, its side's points during play in the history."""
        won = [(event.seat, event.points) for event in self.history if event.points]
        won += [(b.seat, b.points) for e in self.history for b in e.bonuses if b.seat != e.seat]
        sides = map(self.rules.side_of, range(self.rules.players))
        return tuple([sum([points for seat, points in won if seat in side]) for side in sides])

    @property
    def start_counts(self) -> tuple[int, ...]:
        """How many tiles each seat held when the history began."""
        return self.start.counts if self.start else (self.rules.hand_size,) * self.rules.players

    @property
    def start_boneyard(self) -> int:
        """How many were undrawn then."""
        return self.boneyard_size + sum([event.move is DRAW for event in self.history])

    @property
    def start_lacks(self) -> tuple[int, ...]:
        """By seat, the mask of the tiles that it was already known not to hold then."""
        return self.start.lacks if self.start else (0,) * self.rules.players

    def deal(self, hands: Iterable[int], boneyard: Iterable[int]) -> Deal:
        """What the round is replayed from, had it begun with these masks and bits."""
        totals = tuple(map(int.__sub__, self.totals_in_play, self.scored))
        place = (self.number, self.leader, totals, self.start)
        return Deal(self.rules, tuple(hands), tuple(boneyard), *place)

    def unblocking(self) -> tuple[int, ...] | None:
        """By seat, the tiles of which any one keeps the round going; None if it goes on anyway."""
        if not self.down:
            return None
        players = self.rules.players
        return blocking.unblocking(self.phase, self.front, self.turn, players, self.boneyard_size)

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
        checked_seat(seat, self.rules.players)
        numbers = set(self._lacked_numbers(self.start.lacks[seat]) if self.start else ())
        for event in self.history:
            if event.seat == seat and event.move is DRAW:
                numbers.clear()
            elif event.seat == seat and event.move is PASS:
                numbers.update(event.ends)
        return sorted(numbers)

    def _lacked_numbers(self, lacks: int) -> list[int]:
        unseen = self.unseen_mask
        fitting = [answer.mask & unseen for answer in self.front.answers]
        return [number for number, tiles in enumerate(fitting) if tiles and not tiles & ~lacks]

    def fitting(self, ends: tuple[int, ...]) -> int:
        """The mask of the tiles that fit any of these numbers now."""
        mask = 0
        for number in ends:
            mask |= self.front.answers[number].mask
        return mask

    def text(self) -> str:
        """The table, drawn with characters."""
        return rendering.as_text(self)

    def svg(self) -> str:
        """The table, as an SVG picture."""
        return rendering.as_svg(self)

    __str__ = text
    _repr_svg_ = svg

    def __repr__(self) -> str:
        who = "a watcher" if self.seat is None else f"seat {self.seat}"
        hand = " ".join(map(str, self.hand)) or "none"
        return f"<View of {self.rules.game} for {who}: hand {hand}; ends {list(self.ends)}>"


# Laying out the table would take as long as the move, and most computer players never look at it.
deferring(View, "table", worked_out)
