"""One deal, played to its score."""

from collections.abc import Collection, Sequence
from operator import add, sub
from typing import Any

from doublenine.rules.deal import Deal, Tiles, arranged, shuffled
from doublenine.rules.errors import IllegalMove
from doublenine.rules.events import Event
from doublenine.rules.facts import FACTS, Fact, Tally
from doublenine.rules.frozen import maker
from doublenine.rules.legality import choices
from doublenine.rules.legality.blocking import is_blocked
from doublenine.rules.legality.frontier import Frontier, Reach, Step, lay, step_of
from doublenine.rules.move import DRAW, Move
from doublenine.rules.policies.bonuses import Award, Moment
from doublenine.rules.policies.turns import Phase
from doublenine.rules.result import Ending, Result, checked_seat, result_type
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed
from doublenine.rules.standing import reached_target
from doublenine.rules.table import Table, first_table, worked_out
from doublenine.rules.tile import TILES, Tile, pips_of, tiles_of
from doublenine.rules.view import View

_new = object.__new__
_new_view = maker(View)
_new_tuple, _count = tuple.__new__, int.bit_count

History = tuple[Event, ...]
Story = tuple[list[Any], History, tuple[History, ...]]
"""The table's plan, a watcher's history, and each seat's own as far as its last draw."""


class Round:
    """A deal and the moves since. Make one with `deal` or `from_hands`, or from a `Position`.

    Playing needs only masks and the frontier. The history and the table are worked out from
    the chain of earlier positions when they are first asked for.
    """

    __slots__ = (
        *("_before", "_deal", "_down", "_drawn", "_earned", "_ending", "_front", "_hands"),
        *("_legal", "_move", "_phase", "_reach", "_step", "_story", "_totals", "_turn"),
    )

    _deal: Deal
    _before: "Round | None"
    _move: Move
    _step: Step | None
    _hands: list[int]
    _down: int
    _drawn: int
    _totals: tuple[int, ...]
    _earned: tuple[Award, ...]
    _front: Frontier
    _phase: Phase
    _turn: int
    _reach: Reach
    _legal: tuple[Move, ...]
    _ending: Ending | None
    _story: Story | None

    def __init__(self, deal: Deal, view: View | None = None) -> None:
        """The start of a deal; or, with a `view`, its position, where `deal` has today's hands."""
        self._deal, self._before, self._step, self._ending = deal, None, None, None
        self._hands, self._drawn = list(deal.masks), 0
        self._down = deal.rules.mask - sum(deal.masks) - sum(deal.stock)
        self._totals = deal.totals
        if view is not None:
            self._front, self._phase, self._turn = view.front, view.phase, view.turn
            watched = tuple([e._replace(drawn=None) if e.drawn else e for e in view.history])
            own = [view.history if s == view.seat else watched for s in range(len(deal.masks))]
            self._story = [view.table], watched, tuple(own)
        elif start := deal.start:
            self._front, self._phase, self._turn = start.front, start.phase, start.turn
            self._story = None
        else:
            self._front, self._phase = deal.rules.start(deal.number)
            self._turn, self._story = deal.leader, None
        self._offer()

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
        step: Step | None = None
        if type(move) is not Move or move.named or move not in self._legal:
            move, step = self._interpret(move)
        elif move.tile:
            step = self._reach.steps.get(move) or step_of(self._reach, move)
        seat, phase = self._turn, self._phase
        after = _new(Round)
        after._deal = self._deal
        after._before = self
        after._move = move
        after._step = step
        after._story = after._ending = None
        after._totals = self._totals
        after._earned = ()
        after._drawn = self._drawn
        after._hands = hands = self._hands.copy()
        if step:
            hands[seat] = hand = hands[seat] ^ move.bit
            after._down = down = self._down | move.bit
            front = step.front
            after._front = front.released(down) if front.unsettled else front
        else:
            after._down = self._down
            after._front = self._front
            if move is DRAW:
                hands[seat] |= self._deal.stock[self._drawn]
                after._drawn += 1
            hand = hands[seat]
        if phase.next_seats and move is not DRAW:
            after._phase, after._turn = phase, phase.next_seats[seat]
        else:
            after._phase, after._turn = phase.after(move, seat, step, hand)
        if hand:
            after._offer()
        else:
            after._ending, after._legal = "out", ()
        if step and step.points:
            after._score(seat, step.points)
        if after._phase.passes is not None:
            after._earn_bonuses(seat, phase.passes or 0)
        return after

    def _offer(self) -> None:
        """Find the mover's moves, or that the round is blocked."""
        phase, hand = self._phase, self._hands[self._turn]
        reach = self._front if phase.next_seats else phase.reach(self._front, self._turn, hand)
        self._reach = reach
        moves: tuple[Move, ...] = ()
        for fits, among in reach.offers:
            if tiles := hand & fits:
                moves += among(tiles)
        if not moves:
            boneyard = len(self._deal.stock) - self._drawn
            self._legal = (stuck := phase.stuck(boneyard),)
            if stuck is not DRAW and is_blocked(
                phase, self._front, self._turn, self._hands, boneyard
            ):
                self._ending, self._legal = "blocked", ()
            return
        if len(moves) > 1 and hand & reach.twice and len({*moves}) < len(moves):
            moves = choices.named_moves(reach, self._table, hand)
        self._legal = moves + phase.extras
        if phase.kept and not hand & phase.lacked(DRAW, reach):
            self._legal += (DRAW,) * (phase.stuck(len(self.boneyard)) is DRAW)

    def _earn_bonuses(self, mover: int, passes: int) -> None:
        rules, blocked = self.rules, self._ending == "blocked"
        moment = Moment(rules.players, mover, self._move, passes, self._down, blocked)
        for bonus in rules.bonuses:
            if (seat := bonus.earner(moment)) is not None:
                total = self._totals[seat]
                if points := rules.bonus_points(bonus.name, total):
                    self._earned += (Award(seat, bonus.name, points),)
                    self._score(seat, points)

    def _score(self, seat: int, points: int) -> None:
        """Add points scored during play, which may win the match."""
        side, self._story = self.rules.side_of(seat), None
        self._totals = tuple([had + points * (s in side) for s, had in enumerate(self._totals)])
        if reached_target(self.rules, self._totals):
            self._ending, self._legal = "target", ()

    def _interpret(self, given: Move | str) -> tuple[Move, Step | None]:
        move = given if isinstance(given, Move) else Move.parse(str(given), self.rules.set)
        if self._ending:
            raise IllegalMove("move.round_over")
        if move.named and move in self._legal:
            return move, lay(self._front, choices.end_named(move, self._reach, self._table), move)
        if move.tile:
            hand = self._hands[self._turn]
            move, index = choices.find_end(move, move.tile, self._reach, self.table, hand)
            return move, lay(self._front, index, move)
        if move not in self._legal:
            raise choices.refusal(move, self._legal, self.rules, len(self.boneyard))
        return move, None

    def view(self, seat: int | None) -> View:
        """What a seat may know; for None, what a watcher may."""
        rules, _, stock, number, leader, _, start = self._deal
        hands, ending = self._hands, self._ending
        plan, history, own = self._story or self._tell()
        hand: tuple[Tile, ...] = ()
        if seat is not None:
            if seat is not self._turn:
                seat = checked_seat(seat, rules.players)
            hand = tiles_of(hands[seat])
            if known := own[seat]:
                history = known + history[len(known) :]
        return _new_view(
            seat,
            rules,
            number,
            leader,
            self._turn,
            hand,
            (*map(_count, hands),),
            len(stock) - self._drawn,
            history,
            self.totals if ending else self._totals,
            ending,
            start,
            self._totals,
            plan,  # type: ignore[arg-type]
            self._down,
            self._front,
            self._phase,
            self._legal if seat == self._turn else (),
        )

    def _tell(self) -> Story:
        """The story, carried on from the last position that has it."""
        if self._story:
            return self._story
        if (before := self._before) is None:
            self._story = self._first_story()
            return self._story
        plan, history, own = before._story or before._catch_up()
        seat, move, step, reach = before._turn, self._move, self._step, before._reach
        ends, totals = reach.numbers, self._totals
        points = 0 if totals is before._totals else totals[seat] - before._totals[seat]
        lacked = 0 if step else before._phase.lacked(move, reach)
        if move is DRAW:
            drawn = TILES[self._deal.stock[before._drawn].bit_length() - 1]
            event = _new_tuple(Event, (seat, move, ends, drawn, points, lacked, self._earned))
            known = own[seat] + history[len(own[seat]) :] + (event,)
            own = (*own[:seat], known, *own[seat + 1 :])
        history += (_new_tuple(Event, (seat, move, ends, None, points, lacked, self._earned)),)
        plan = [None, plan, seat, move, step, self._front, self._phase.marked]
        self._story = story = plan, history, own
        return story

    def _catch_up(self) -> Story:
        """`_tell`, without recursion through a long round."""
        untold = [self]
        while (before := untold[-1]._before) and not before._story:
            untold.append(before)
        for position in reversed(untold):
            story = position._tell()
        return story

    def _first_story(self) -> Story:
        start = self._deal.start
        table = start.table if start else first_table(self._front, self._deal.centre)
        return [table], (), ((),) * len(self._hands)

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
        return not self._legal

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
        return self._front.numbers

    @property
    def history(self) -> tuple[Event, ...]:
        _, history, own = self._tell()
        if not any(own):
            return history
        return tuple([own[e.seat][at] if e.move is DRAW else e for at, e in enumerate(history)])

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple([event.move for event in self._tell()[1]])

    @property
    def table(self) -> Table:
        return self._table()

    def _table(self) -> Table:
        return worked_out(self._tell()[0])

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
        rules = self._deal.rules
        points = tuple(map(sub, self._totals, self._deal.totals))
        if self._ending in ("out", "blocked"):
            tally = self._tally(rules.facts)
            score = rules.score(tally)
            points = tuple(map(add, score.points, points))
            return result_type(rules)(self._ending, score.winners, tally.pips, points)
        winners: tuple[int, ...] = ()
        if self._ending and self._before:
            winners = rules.side_of(self._earned[-1].seat if self._earned else self._before._turn)
        return result_type(rules)(self._ending, winners, tuple(map(pips_of, self._hands)), points)

    @property
    def totals(self) -> tuple[int, ...]:
        """The match's totals, with this round's points so far."""
        if self._ending:
            return tuple(map(add, self._deal.totals, self.result.points))
        return self._totals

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
