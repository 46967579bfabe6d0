"""A round in progress without its history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from doublenine.rules.deal import Tiles, read_tiles
from doublenine.rules.errors import IllegalMove, InvalidDeal, quoted
from doublenine.rules.events import Start
from doublenine.rules.move import Move
from doublenine.rules.position import notation, playing
from doublenine.rules.position.filling import check_some_deal_fits, going_on, sought_double
from doublenine.rules.position.lacks import Lacks, lacks_in
from doublenine.rules.position.setting import Setting
from doublenine.rules.result import Ending
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.standing import reached_target
from doublenine.rules.table import Table
from doublenine.rules.text import rendering
from doublenine.rules.tile import Tile, mask_of, tiles_of
from doublenine.rules.view import View

Hands = tuple[tuple[Tile, ...] | None, ...]


@dataclass(frozen=True, repr=False)
class Position:
    """The table, the turn and the `hands`, with None for each that is hidden.

    Make one with `of`, `parse` or `from_line`; `str()` is its notation. The `boneyard` is listed
    only if no hand is hidden, and the `totals` have the points scored during play so far.
    """

    rules: Rules
    number: int
    leader: int
    totals: tuple[int, ...]
    hands: Hands
    boneyard: tuple[Tile, ...]
    start: Start

    @classmethod
    def of(cls, source: Round | View) -> "Position":
        """All of a round's position, or what a view's seat knows of it."""
        if isinstance(source, Round):
            return cls._seen(source.view(None), source.hands, source.boneyard)
        if not isinstance(source, View):
            raise InvalidDeal("position.not_a_source", value=quoted(source))
        seats = range(source.rules.players)
        return cls._seen(source, tuple(source.hand if s == source.seat else None for s in seats))

    @classmethod
    def parse(cls, text: str, rules: Rules | str | None = None, /, **options: object) -> "Position":
        """Read the notation. Raises `InvalidDeal`, with the cause, for what cannot be.

        `rules`, or a game's name, is for a text that names none. `options` change the game's.
        """
        return cls.set_up(notation.read(text, rules, options))

    @classmethod
    def from_line(
        cls,
        rules: Rules,
        hand: Tiles,
        line: str,
        counts: Sequence[int],
        lacks: Mapping[int, Lacks] | None = None,
        *,
        number: int = 0,
        leader: int | None = None,
        totals: Sequence[int] | None = None,
    ) -> "Position":
        """What seat 0 knows on its turn, at a table that is one `line`, read from end to end.

        `counts` has the other seats' tiles in order of play, and `lacks` their numbers by seat.
        """
        require_rules(rules)
        if len(counts) != rules.players - 1:
            raise InvalidDeal("position.other_counts", others=rules.players - 1, given=len(counts))
        hands: list[tuple[Tile, ...] | int] = [
            tuple(read_tiles(hand, rules.set)),
            *map(int, counts),
        ]
        setting = Setting(rules, hands, line=line, lacks=lacks or {})
        return cls.set_up(replace(setting, number=number, leader=leader, totals=totals))

    @classmethod
    def set_up(cls, setting: Setting) -> "Position":
        """The position that a setting describes, if it makes sense."""
        start, leader, totals = setting.checked()
        hands = tuple(None if isinstance(h, int) else tiles_of(mask_of(h)) for h in setting.hands)
        position = cls(setting.rules, setting.number, leader, totals, hands, (), start)
        position = position._tidied(read_tiles(setting.boneyard, setting.rules.set))
        check_some_deal_fits(position)
        return position

    @classmethod
    def _seen(cls, view: View, hands: Hands, boneyard: Sequence[Tile] = ()) -> "Position":
        earlier = tuple(laid._replace(seat=None) for laid in view.table.tiles[:-1])
        table = replace(view.table, tiles=earlier + view.table.tiles[-1:])
        start = Start(table, view.front, view.phase, view.turn, view.counts, tuple(lacks_in(view)))
        place = (view.number, view.leader, view.totals_in_play)
        return cls(view.rules, *place, hands, (), start)._tidied(boneyard)

    def _tidied(self, next_draws: Sequence[Tile]) -> "Position":
        """The position in the one form that its notation gives."""
        rules, lacks, sought = self.rules, list(self.start.lacks), sought_double(self)
        for seat, hand in enumerate(self.hands):
            if sought and seat != self.turn and not self.is_fresh:
                lacks[seat] |= sought.bit
            lacks[seat] &= self.open_to_doubt if hand is None or self.is_full else 0
        order = next_draws if rules.stuck != "pass" or sought else ()
        rest = tiles_of(mask_of(self.unseen) & ~mask_of(order))[::-1]
        boneyard = (*order, *rest) if self.is_full else ()
        return replace(self, boneyard=boneyard, start=replace(self.start, lacks=tuple(lacks)))

    @property
    def turn(self) -> int:
        return self.start.turn

    @property
    def counts(self) -> tuple[int, ...]:
        return self.start.counts

    @property
    def table(self) -> Table:
        return self.start.table

    @property
    def ends(self) -> tuple[int, ...]:
        """The numbers that the open ends show, lowest first."""
        return self.start.front.reach.numbers

    @property
    def boneyard_size(self) -> int:
        return self._off_table.bit_count() - sum(self.counts)

    @property
    def lacks(self) -> tuple[tuple[Tile, ...], ...]:
        """By seat, the tiles that it is known not to hold."""
        return tuple(map(tiles_of, self.start.lacks))

    @property
    def is_full(self) -> bool:
        """Whether every hand is known."""
        return None not in self.hands

    @property
    def seat(self) -> int | None:
        """The seat on turn if its hand is known, else the first whose hand is."""
        known = [seat for seat, hand in enumerate(self.hands) if hand is not None]
        return self.turn if self.turn in known else next(iter(known), None)

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles in hidden hands or in the boneyard."""
        held = mask_of(tile for hand in self.hands for tile in hand or ())
        return tiles_of(self._off_table & ~held)

    @property
    def open_to_doubt(self) -> int:
        """The mask of the tiles that it says something to lack."""
        return self._off_table if self.is_full else mask_of(self.unseen)

    @property
    def _off_table(self) -> int:
        return mask_of(self.rules.tiles) & ~mask_of(laid.tile for laid in self.table.tiles)

    @property
    def is_fresh(self) -> bool:
        """Whether this is a deal on which nobody has moved."""
        rules, start = self.rules, self.start
        untouched = (start.front.spots, start.phase, start.turn, set(start.counts))
        front, phase = rules.start(self.number)
        as_dealt = untouched == (front.spots, phase, self.leader, {rules.hand_size})
        return as_dealt and not any(start.lacks) and all(t.seat is None for t in self.table.tiles)

    @cached_property
    def _filled(self) -> Round:
        round_ = going_on(self, self.start.lacks)
        assert round_ is not None
        return round_

    @property
    def ending(self) -> Ending | None:
        """How the round has ended. It is blocked only if it is so in every deal that fits."""
        if self.rules.scores_in_play and reached_target(self.rules, self.totals):
            return "target"
        return "out" if 0 in self.counts else "blocked" if self._filled.is_over else None

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    def view(self, seat: int | None = -1) -> View:
        """What a seat knows, with no history; by default `seat`. For None, what a watcher does."""
        seat = self.seat if seat == -1 else seat
        view = self._filled.view(seat)
        if seat is not None and self.hands[seat] is None:
            raise InvalidDeal("position.hidden", seat=seat)
        if ending := self.ending:
            return replace(view, ending=ending, totals=self.totals, _legal=())
        return view

    def round(self) -> Round:
        """The round to play on from here. Every hand must be known."""
        if not self.is_full:
            raise InvalidDeal("position.hidden", seat=self.hands.index(None))
        if self.ending in ("out", "target"):
            raise InvalidDeal("position.over")
        return self._filled

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat on turn. For a hidden hand, all that it might be able to make."""
        if self.is_over:
            return ()
        is_hidden = self.hands[self.turn] is None
        return playing.possible_moves(self) if is_hidden else self._filled.legal_moves()

    def play(self, move: Move | str, drawn: Tile | str | None = None) -> "Position":
        """The position after a move by the seat on turn, whether or not its hand is hidden.

        Where the boneyard is hidden and the hand is not, a `draw` must say what was `drawn`.
        """
        move = move if isinstance(move, Move) else Move.parse(str(move), self.rules.set)
        if self.is_over:
            raise IllegalMove("move.round_over")
        if self.is_full:
            return Position.of(self._filled.play(move))
        tile = Tile.parse(drawn, self.rules.set) if isinstance(drawn, str) else drawn
        after = playing.played(self, move, tile)
        if not after.moves:
            lacks = tuple(playing.shown_by(self, move)[0])
            return replace(self, start=replace(self.start, lacks=lacks))._tidied(())
        known = zip(self.hands, after.hands, strict=True)
        return self._seen(after.view(None), tuple(None if h is None else now for h, now in known))

    def text(self) -> str:
        """The table, drawn with characters."""
        return rendering.as_text(self.view(None))

    def svg(self) -> str:
        """The table, as an SVG picture."""
        return rendering.as_svg(self.view(None))

    _repr_svg_ = svg

    def __str__(self) -> str:
        return notation.write(self)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"
