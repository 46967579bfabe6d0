"""A round in progress without its history."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from doublenine.rules.deal import Deal, Tiles, needs_redeal, read_tiles
from doublenine.rules.errors import IllegalMove, InvalidDeal, quoted, require
from doublenine.rules.events import Start
from doublenine.rules.hidden.guess import Guess
from doublenine.rules.hidden.matching import matched
from doublenine.rules.hidden.places import Places, outranking, sought_double
from doublenine.rules.move import DRAW, Move
from doublenine.rules.position import notation
from doublenine.rules.position.setting import Lacks, Setting
from doublenine.rules.position.snapshot import Hands, Snapshot
from doublenine.rules.result import Ending
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.standing import reached_target
from doublenine.rules.text import rendering
from doublenine.rules.tile import Tile, mask_of, tiles_of
from doublenine.rules.view import View


@dataclass(frozen=True, repr=False)
class Position(Snapshot):
    """The table, the turn and the `hands`, with None for each that is hidden.

    Make one with `of`, `parse` or `from_line`; `str()` is its notation. The `boneyard` is listed
    only if no hand is hidden, and the `totals` have the points scored during play so far.
    """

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
        require("line", line, str)
        require("counts", counts, Collection)
        require("lacks", lacks or {}, Mapping)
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
        position._check_some_deal_fits()
        return position

    @classmethod
    def _seen(cls, view: View, hands: Hands, boneyard: Sequence[Tile] = ()) -> "Position":
        earlier = tuple(laid._replace(seat=None) for laid in view.table.tiles[:-1])
        table = replace(view.table, tiles=earlier + view.table.tiles[-1:])
        lacks = tuple(map(Places.shown(view).lacks, range(view.rules.players)))
        start = Start(table, view.front, view.phase, view.turn, view.counts, lacks)
        place = (view.number, view.leader, view.totals_in_play)
        return cls(view.rules, *place, hands, (), start)._tidied(boneyard)

    def _tidied(self, next_draws: Sequence[Tile]) -> "Position":
        """The position in the one form that its notation gives."""
        rules, lacks = self.rules, list(self.start.lacks)
        sought = 0 if self.table.tiles else sought_double(rules, self.number)
        for seat, hand in enumerate(self.hands):
            if sought and seat != self.turn and not self.is_fresh:
                lacks[seat] |= sought
            lacks[seat] &= self.open_to_doubt if hand is None or self.is_full else 0
        order = next_draws if rules.stuck != "pass" or sought else ()
        rest = tiles_of(mask_of(self.unseen) & ~mask_of(order))[::-1]
        boneyard = (*order, *rest) if self.is_full else ()
        return replace(self, boneyard=boneyard, start=replace(self.start, lacks=tuple(lacks)))

    @cached_property
    def guess(self) -> Guess:
        """The position, ready to be followed with its hidden tiles filled in."""
        unseen, start = mask_of(self.unseen), self.start
        hands = [
            [unseen & ~lacks] * count if hand is None else [tile.bit for tile in hand]
            for hand, lacks, count in zip(self.hands, start.lacks, start.counts, strict=True)
        ]
        boneyard = [tile.bit for tile in self.boneyard] or [unseen] * self.boneyard_size
        down = self.rules.mask ^ self._off_table
        places = Places.dealt(self.rules, self.number, hands, boneyard, down)
        place = (self.number, self.leader, self.totals, None if self.is_fresh else start)
        deal = Deal(self.rules, (), (), *place)
        return Guess(deal, places.awaiting_lead(self.turn, is_fresh=self.is_fresh))

    def _check_some_deal_fits(self) -> None:
        if not self.table.tiles:
            self._check_the_leader()
        if self.guess.fits:
            return
        for seat, held in enumerate(self.counts):
            left = (mask_of(self.unseen) & ~self.start.lacks[seat]).bit_count()
            if self.hands[seat] is None and left < held:
                raise InvalidDeal("position.lacks_too_much", seat=seat, held=held, left=left)
        raise InvalidDeal("position.no_deal_fits")

    def _check_the_leader(self) -> None:
        """The seat on turn must be the one that the hands make the leader."""
        rules, turn, places = self.rules, self.turn, self.guess.places
        known = [mask_of(hand or ()) for hand in self.hands]
        ways: Iterable[Places] = [places]
        if rules.lead_order(self.number) and any(known) and not known[turn]:
            ways = places.holding(turn, outranking(rules, self.number, sum(known)))
        is_moved = turn != self.leader and self.start.phase == rules.start(self.number)[1]
        if (is_moved and not places.sought) or not any(matched(way.allowed()) for way in ways):
            raise InvalidDeal("position.wrong_lead", seat=turn)
        decided = self.is_fresh and (self.is_full or (known[turn] and not rules.redeal_doubles))
        if decided and needs_redeal(rules, self.number, self.guess.round.dealt.masks):
            raise InvalidDeal("deal.redeal")

    @property
    def ending(self) -> Ending | None:
        """How the round has ended. It is blocked only if it is so in every deal that fits."""
        if self.rules.scores_in_play and reached_target(self.rules, self.totals):
            return "target"
        return "out" if 0 in self.counts else "blocked" if self.guess.round.is_over else None

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    def view(self, seat: int | None = -1) -> View:
        """What a seat knows, with no history; by default `seat`. For None, what a watcher does."""
        seat = self.seat if seat == -1 else seat
        view = self.guess.round.view(seat)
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
        return self.guess.round

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat on turn. For a hidden hand, all that it might be able to make."""
        return () if self.is_over else self.guess.legal_moves()

    def play(self, move: Move | str, drawn: Tile | str | None = None) -> "Position":
        """The position after a move by the seat on turn, whether or not its hand is hidden.

        Where the boneyard is hidden and the hand is not, a `draw` must say what was `drawn`.
        """
        move = move if isinstance(move, Move) else Move.parse(str(move), self.rules.set)
        if self.is_over:
            raise IllegalMove("move.round_over")
        if self.is_full:
            return Position.of(self.guess.round.play(move))
        tile = Tile.parse(drawn, self.rules.set) if isinstance(drawn, str) else drawn
        is_known = self.hands[self.turn] is not None
        if move is DRAW and not tile and is_known and DRAW in self.legal_moves():
            raise IllegalMove("position.say_drawn")
        guess = self.guess.play(move, tile)
        if not (after := guess.round).moves:
            lacks = tuple(map(guess.places.lacks, range(self.rules.players)))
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
