"""One deal, played to its score."""

from collections.abc import Collection, Sequence
from typing import Any

from doublenine.rules.deal import Deal, Tiles, arranged, shuffled
from doublenine.rules.errors import IllegalMove, InvalidDeal, quoted
from doublenine.rules.events import Event
from doublenine.rules.facts import FACTS, Fact, Tally
from doublenine.rules.legality import choices
from doublenine.rules.legality.blocking import is_blocked
from doublenine.rules.legality.frontier import Frontier, Reach, Step, lay, step_of
from doublenine.rules.move import DRAW, Move
from doublenine.rules.policies.bonuses import Award, Moment
from doublenine.rules.policies.turns import Phase
from doublenine.rules.result import Ending, Result, result_type
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed
from doublenine.rules.standing import reached_target
from doublenine.rules.table import Table, first_table, next_table
from doublenine.rules.tile import TILES, Tile, pips_of, tiles_of
from doublenine.rules.view import View

_new = object.__new__


class Round:
    """A deal and the moves since. Make one with `deal` or `from_hands`, or from a `Position`.

    Playing needs only masks and the frontier. The history and the table are worked out from
    the chain of earlier positions when they are first asked for.
    """

    __slots__ = (
        *("_before", "_deal", "_down", "_drawn", "_earned", "_ending", "_front", "_hands"),
        *("_legal", "_move", "_phase", "_reach", "_scored", "_step", "_story", "_turn"),
    )

    _deal: Deal
    _before: "Round | None"
    _move: Move
    _step: Step | None
    _hands: list[int]
    _down: int
    _drawn: int
    _scored: tuple[int, ...]
    _earned: tuple[Award, ...]
    _front: Frontier
    _phase: Phase
    _turn: int
    _reach: Reach
    _legal: tuple[Move, ...]
    _ending: Ending | None
    _story: tuple[Table, tuple[Event, ...]] | None

    def __init__(self, deal: Deal, view: View | None = None) -> None:
        """The start of a deal; or, with a `view`, its position, where `deal` has today's hands."""
        self._deal, self._before, self._step = deal, None, None
        self._hands, self._drawn = list(deal.masks), 0
        self._down = (1 << len(deal.rules.tiles)) - 1 - sum(deal.masks) - sum(deal.stock)
        self._scored = (0,) * len(deal.masks)
        if view is not None:
            self._front, self._phase, self._turn = view.front, view.phase, view.turn
            self._story = view.table, view.history
        elif start := deal.start:
            self._front, self._phase, self._turn = start.front, start.phase, start.turn
            self._story = start.table, ()
        else:
            self._front, self._phase = deal.rules.start(deal.number)
            self._turn, self._story = deal.leader, None
        self._offer(self._phase, self._turn, self._hands[self._turn])

    @classmethod
    def deal(
        cls,
        rules: Rules,
        seed: Seed,
        *,
        number: int = 0,
        leader: int | None = None,
        totals: Sequence[int] | None = None,
    ) -> "Round":
        """Shuffle and deal. Where a seat may lead any tile, `leader` does, or one drawn by lot."""
        return cls(shuffled(rules, seed, number, leader, totals))

    @classmethod
    def from_hands(
        cls,
        rules: Rules,
        hands: Sequence[Tiles],
        boneyard: Tiles = "",
        *,
        number: int = 0,
        leader: int | None = None,
        totals: Sequence[int] | None = None,
    ) -> "Round":
        """Start from given hands. Where a seat may lead any tile, `leader` does, or seat 0."""
        return cls(arranged(rules, hands, boneyard, number, leader, totals))

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that differ in effect, once each."""
        return self._legal

    def play(self, move: Move | str) -> "Round":
        """The round after a move, given as a `Move` or in notation. Raises `IllegalMove`."""
        step: Step | None
        if isinstance(move, Move) and move in self._legal and not move.named:
            step = step_of(self._reach, move) if move.tile else None
        else:
            move, step = self._interpret(move)
        seat = self._turn
        after = _new(Round)
        after._deal = self._deal
        after._before = self
        after._move = move
        after._step = step
        after._story = None
        after._scored = self._scored
        after._earned = ()
        after._drawn = self._drawn
        after._hands = hands = self._hands.copy()
        if step and (tile := move.tile):
            hands[seat] = hand = hands[seat] ^ tile.bit
            after._down = self._down | tile.bit
            front = step.front
            after._front = front.released(after._down) if front.unsettled else front
        else:
            after._down = self._down
            after._front = self._front
            if move is DRAW:
                hands[seat] |= self._deal.stock[self._drawn]
                after._drawn += 1
            hand = hands[seat]
        phase, turn = self._phase.after(move, seat, step, hand)
        after._phase, after._turn = phase, turn
        if hand:
            after._offer(phase, turn, hands[turn])
        else:
            after._ending, after._legal = "out", ()
        if step and step.points:
            after._score(seat, step.points)
        if phase.passes is not None:
            after._earn_bonuses(seat, self._phase.passes or 0)
        return after

    def _offer(self, phase: Phase, turn: int, hand: int) -> None:
        """Find the mover's moves, or that the round is blocked."""
        self._reach = reach = phase.reach(self._front, turn, hand)
        self._ending = None
        if not hand & reach.fits:
            boneyard = len(self._deal.stock) - self._drawn
            if is_blocked(phase, self._front, turn, self._hands, boneyard):
                self._ending, self._legal = "blocked", ()
            else:
                self._legal = (phase.stuck(boneyard),)
            return
        moves: tuple[Move, ...] = ()
        if hand & reach.unclear:
            moves = choices.named_moves(reach, self.table, hand)
        else:
            for fits, among in reach.offers:
                moves += among(hand & fits)
        self._legal = moves + phase.extras
        if phase.kept and not hand & phase.lacked(DRAW, reach):
            self._legal += (DRAW,) * (phase.stuck(len(self.boneyard)) is DRAW)

    def _earn_bonuses(self, mover: int, passes: int) -> None:
        rules, blocked = self.rules, self._ending == "blocked"
        moment = Moment(rules.players, mover, self._move, passes, self._down, blocked)
        for bonus in rules.bonuses:
            if (seat := bonus.earner(moment)) is not None:
                total = self._deal.totals[seat] + self._scored[seat]
                if points := rules.bonus_points(bonus.name, total):
                    self._earned += (Award(seat, bonus.name, points),)
                    self._score(seat, points)

    def _score(self, seat: int, points: int) -> None:
        """Add points scored during play, which may win the match."""
        side, self._story = self.rules.side_of(seat), None
        self._scored = tuple(had + points * (s in side) for s, had in enumerate(self._scored))
        if reached_target(self.rules, self._plus_totals(self._scored)):
            self._ending, self._legal = "target", ()

    def _interpret(self, given: Move | str) -> tuple[Move, Step | None]:
        move = given if isinstance(given, Move) else Move.parse(str(given), self.rules.set)
        if self._ending:
            raise IllegalMove("move.round_over")
        if move.tile:
            hand = self._hands[self._turn]
            move, index = choices.find_end(move, move.tile, self._reach, self.table, hand)
            return move, lay(self._front, index, move)
        if move not in self._legal:
            raise choices.refusal(move, self._legal, self.rules, len(self.boneyard))
        return move, None

    def view(self, seat: int | None) -> View:
        """What a seat may know; for None, what a watcher may."""
        if seat is not None and seat not in range(self.rules.players):
            raise InvalidDeal("deal.no_such_seat", seat=quoted(seat), last=self.rules.players - 1)
        table, history = self._tell()
        if self._drawn:
            history = tuple(
                [e._replace(drawn=None) if e.drawn and e.seat != seat else e for e in history]
            )
        deal, in_play = self._deal, self._plus_totals(self._scored)
        return View(
            seat=seat,
            rules=deal.rules,
            number=deal.number,
            leader=deal.leader,
            turn=self._turn,
            hand=() if seat is None else tiles_of(self._hands[seat]),
            counts=self.counts,
            boneyard_size=len(deal.stock) - self._drawn,
            history=history,
            totals=self.totals if self._ending else in_play,
            ending=self._ending,
            start=deal.start,
            totals_in_play=in_play,
            table=table,
            front=self._front,
            phase=self._phase,
            _legal=self._legal if seat == self._turn else (),
        )

    def _tell(self) -> tuple[Table, tuple[Event, ...]]:
        """The history and the table, carried on from the last position that has them."""
        if self._story:
            return self._story
        untold, told = [], self
        while told._story is None and told._before is not None:
            untold.append(told)
            told = told._before
        table, history = told._story or (first_table(told._front, told._deal.centre), ())
        for now in reversed(untold):
            seat, move, step = told._turn, now._move, now._step
            drawn = TILES[now._deal.stock[told._drawn].bit_length() - 1] if move is DRAW else None
            points = now._scored[seat] - told._scored[seat]
            lacked = 0 if step else told._phase.lacked(move, told._reach)
            history += (Event(seat, move, told._reach.numbers, drawn, points, lacked, now._earned),)
            table = next_table(table, seat, move, step, now._front, now._phase.marked)
            told = now
        self._story = table, history
        return self._story

    @property
    def rules(self) -> Rules:
        return self._deal.rules

    @property
    def dealt(self) -> Deal:
        """The `hands`, `boneyard` and `totals` that the round started from."""
        return self._deal

    @property
    def number(self) -> int:
        """The round's place in its match, from 0."""
        return self._deal.number

    @property
    def leader(self) -> int:
        """The seat that was due to move first."""
        return self._deal.leader

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def is_over(self) -> bool:
        return self._ending is not None

    @property
    def previous(self) -> "Round | None":
        """The round before its last move."""
        return self._before

    @property
    def hands(self) -> tuple[tuple[Tile, ...], ...]:
        return tuple(map(tiles_of, self._hands))

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(int.bit_count, self._hands))

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        """The undrawn tiles, in drawing order."""
        return self._deal.boneyard[self._drawn :]

    @property
    def ends(self) -> tuple[int, ...]:
        """The numbers that the open ends show, lowest first."""
        return self._front.reach.numbers

    @property
    def history(self) -> tuple[Event, ...]:
        return self._tell()[1]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple([event.move for event in self.history])

    @property
    def table(self) -> Table:
        return self._tell()[0]

    @property
    def tally(self) -> Tally:
        """What scoring needs to know of the hands as they are."""
        return self._tally(FACTS.values())

    def _tally(self, facts: Collection[Fact]) -> Tally:
        rules, before = self._deal.rules, self._before
        out = before._turn if before and self._ending == "out" else None
        lightest = None
        if rules.tie == "lightest-tile":
            lightest = tuple(min((tile.pips for tile in hand), default=0) for hand in self.hands)
        tally = Tally(tuple(map(pips_of, self._hands)), out, lightest, number=self._deal.number)
        if not facts:
            return tally
        now = ("any", "blocked" if out is None else "out")
        return tally.knowing(**{f.name: f.seen(self) for f in facts if f.when in now})

    @property
    def result(self) -> Result:
        if self._ending in ("out", "blocked"):
            tally = self._tally(self._deal.rules.facts)
            winners, won = self.rules.score(tally)[:2]
            points = tuple(map(int.__add__, won, self._scored))
            return result_type(self.rules)(self._ending, winners, tally.pips, points)
        winners = ()
        if self._ending and self._before:
            winners = self.rules.side_of(
                self._earned[-1][0] if self._earned else self._before._turn
            )
        return result_type(self.rules)(
            self._ending, winners, tuple(map(pips_of, self._hands)), self._scored
        )

    @property
    def totals(self) -> tuple[int, ...]:
        """The match's totals, with this round's points so far."""
        return self._plus_totals(self.result.points if self._ending else self._scored)

    def _plus_totals(self, points: tuple[int, ...]) -> tuple[int, ...]:
        return tuple([a + b for a, b in zip(self._deal.totals, points, strict=True)])

    def text(self) -> str:
        """The table, drawn with characters."""
        return self.view(None).text()

    def svg(self) -> str:
        """The table, as an SVG picture."""
        return self.view(None).svg()

    __str__ = text
    _repr_svg_ = svg

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Round):
            return NotImplemented
        return self._deal == other._deal and self.moves == other.moves

    def __hash__(self) -> int:
        return hash((self._deal, self.moves))

    def __reduce__(self) -> tuple[Any, ...]:
        return replayed, (self._deal, self.moves)

    def __repr__(self) -> str:
        state = self._ending or f"seat {self._turn} to move"
        return (
            f"<Round {self.number + 1} of {self.rules.game}: {state}; "
            f"ends {list(self.ends)}; tiles {list(self.counts)}>"
        )


def positions(round_: Round) -> list[Round]:
    """The round after 0, 1, 2, … of its moves."""
    found = [round_]
    while before := found[-1].previous:
        found.append(before)
    return found[::-1]


def replayed(deal: Deal, moves: Sequence[Move | str]) -> Round:
    round_ = Round(deal)
    for move in moves:
        round_ = round_.play(move)
    return round_
