"""A position as somebody describes it, checked for sense."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from doublenine.rules.deal import Tiles, checked_place, read_tiles
from doublenine.rules.errors import InvalidDeal, UnreadableMove, quoted
from doublenine.rules.events import Start
from doublenine.rules.move import PARTNER, Move
from doublenine.rules.policies.fitting import Answers
from doublenine.rules.policies.turns import Phase
from doublenine.rules.position.laying import Laying, lay_line, lay_table
from doublenine.rules.ruleset import Rules
from doublenine.rules.standing import reached_target
from doublenine.rules.text import notation
from doublenine.rules.tile import Tile, mask_of

Lacks = int | Tile | str | Iterable[int | Tile | str]
"""Tiles, and numbers that stand for every tile that fits them."""


def usual_phase(rules: Rules, number: int, has_begun: bool) -> Phase:
    """The phase where a position says nothing of it: before any tile, or with nothing noted."""
    if not has_begun:
        return rules.start(number)[1]
    phase = rules.policies.turns(rules)
    return phase.resumed(**{name: type(getattr(phase, name))() for name in phase.remembers})


def usual_last(rules: Rules, turn: int, phase: Phase) -> int:
    """Who laid the last tile, where a position does not say."""
    return (turn - 1 - (phase.passes or 0)) % rules.players


@dataclass(frozen=True)
class Setting:
    """A hand is its tiles, or just their count. `notes` has what the phase `remembers`."""

    rules: Rules
    hands: Sequence[tuple[Tile, ...] | int]
    table: str = ""
    line: str = ""
    boneyard: Tiles = ""
    lacks: Mapping[int, Lacks] = field(default_factory=dict)
    turn: int = 0
    leader: int | None = None
    last: int | None = None
    number: int = 0
    totals: Sequence[int] | None = None
    notes: Mapping[str, Any] = field(default_factory=dict)

    def checked(self) -> tuple[Start, int, tuple[int, ...]]:
        """What every seat knows, the leader and the totals. Raises `InvalidDeal`."""
        rules = self.rules
        totals = checked_place(rules, self.number, self.leader, self.totals)
        if len(self.hands) != rules.players:
            raise InvalidDeal("deal.hand_count", players=rules.players, count=len(self.hands))
        if any(len({totals[seat] for seat in side}) > 1 for side in rules.sides):
            raise InvalidDeal("position.partners_totals")
        # Where points are scored in play, such a total ends the round, and is a position still.
        if reached_target(rules, totals) and not rules.scores_in_play:
            raise InvalidDeal("position.match_over", total=max(totals), target=rules.target)
        self._check_seats()
        moves = [self._move(word) for word in notation.words(self.line or self.table)]
        self._check_each_once(moves)
        laying = (lay_line if self.line else lay_table)(rules, self.number, moves)
        self._check_lead(laying)
        counts = tuple(hand if isinstance(hand, int) else len(hand) for hand in self.hands)
        self._check_counts(counts, len(moves))
        leader = (0 if moves else self.turn) if self.leader is None else self.leader
        phase = self._phase(bool(moves), leader)
        table = replace(laying.table, marked=phase.marked)
        if moves:
            last = usual_last(rules, self.turn, phase) if self.last is None else self.last
            table = replace(table, tiles=(*table.tiles[:-1], table.tiles[-1]._replace(seat=last)))
        return (
            Start(table, laying.front, phase, self.turn, counts, self._lacks(laying)),
            leader,
            totals,
        )

    def _move(self, word: str) -> Move:
        move = Move.parse(word, self.rules.set)
        if move.tile is None or (self.line and move.named):
            raise InvalidDeal("notation.tile", text=quoted(word))
        return move

    def _check_seats(self) -> None:
        noted = [
            seat for seats in self.notes.values() if isinstance(seats, frozenset) for seat in seats
        ]
        for seat in (self.turn, self.last or 0, *self.lacks, *noted):
            if seat not in range(self.rules.players):
                raise InvalidDeal("deal.no_such_seat", seat=seat, last=self.rules.players - 1)

    def _check_each_once(self, moves: Sequence[Move]) -> None:
        rules = self.rules
        boneyard = read_tiles(self.boneyard, rules.set)
        if boneyard and any(isinstance(hand, int) for hand in self.hands):
            raise InvalidDeal("position.boneyard_hidden")
        held = [tile for hand in self.hands if not isinstance(hand, int) for tile in hand]
        centre, seen = rules.policies.opening.centre(rules, self.number), set()
        for tile in (*(Tile(move.joins, move.shows) for move in moves), *held, *boneyard):
            if tile.high > rules.set:
                raise InvalidDeal("tile.outside_set", tile=tile, top=rules.set)
            if tile is centre:
                raise InvalidDeal("position.centre", tile=tile)
            if tile in seen:
                raise InvalidDeal("position.twice", tile=tile)
            seen.add(tile)

    def _check_lead(self, laying: Laying) -> None:
        """Only where the table's shape depends on it. Which round it is may not be known."""
        rules, tiles = self.rules, laying.table.tiles
        if not tiles:
            return
        double = rules.policies.opening.double(rules, self.number)
        if rules.lead_rule(self.number) == "double" and tiles[0].tile is not double:
            raise InvalidDeal("position.other_double", round=self.number + 1, tile=double)
        if rules.arms and not tiles[0].tile.is_double:
            raise InvalidDeal("position.no_star", tile=tiles[0].tile)

    def _check_counts(self, counts: tuple[int, ...], laid: int) -> None:
        rules = self.rules
        dealt, held = rules.players * rules.hand_size, sum(counts)
        if rules.lead_rule(self.number) == "double":
            drawable = rules.undealt
        elif rules.stuck == "pass" or not (
            laid or rules.policies.opening.centre(rules, self.number)
        ):
            drawable = 0
        else:
            drawable = max(rules.undealt - rules.reserve, 0)
        if min(counts) < 0 or counts.count(0) > 1:
            raise InvalidDeal("position.empty_hands")
        drawn = laid + held - dealt
        if not 0 <= drawn <= drawable:
            code = "position.too_many" if drawn > 0 < drawable else "position.counts"
            said = {"laid": laid, "held": held, "sum": laid + held, "dealt": dealt}
            raise InvalidDeal(code, most=dealt + drawable, **said)
        for seat, count in enumerate(counts):
            if not rules.hand_size - laid <= count <= rules.hand_size + drawn:
                said = {"seat": seat, "count": count, "hand_size": rules.hand_size}
                raise InvalidDeal("position.count", **said)

    def _phase(self, has_begun: bool, leader: int) -> Phase:
        rules = self.rules
        phase = usual_phase(rules, self.number, has_begun)
        for name, value in self.notes.items():
            drew_too_many = name == "drew" and value and rules.stuck != "draw-one"
            no_such_passes = name == "passes" and not 0 <= value <= rules.players
            if name not in phase.remembers or drew_too_many or no_such_passes:
                raise InvalidDeal("position.note", field=name)
        if PARTNER in phase.extras and self.turn == phase.after(PARTNER, leader, None, 0)[1]:
            return phase.after(PARTNER, leader, None, 0)[0]
        return phase.resumed(**self.notes)

    def _lacks(self, laying: Laying) -> tuple[int, ...]:
        lacks = [
            _read_lacks(self.lacks.get(s, ()), laying.front.answers) for s in range(len(self.hands))
        ]
        for seat, hand in enumerate(self.hands):
            if not isinstance(hand, int) and (held := mask_of(hand) & lacks[seat]):
                tile = next(tile for tile in hand if tile.bit & held)
                raise InvalidDeal("position.holds_lacked", seat=seat, tile=tile)
        return tuple(lacks)


def _read_lacks(given: Lacks, answers: Sequence[Answers]) -> int:
    top, lacks = len(answers) - 1, 0
    items = [given] if isinstance(given, int | Tile | str) else given
    for word in notation.words(" ".join(map(str, items))):
        if word.isdecimal() and len(word) <= len(str(top)) and int(word) <= top:
            lacks |= answers[int(word)].mask
            continue
        try:
            tile = None if word.isdecimal() else Tile.parse(word, top)
        except UnreadableMove:
            tile = None
        if tile is None or tile.high > top:
            raise InvalidDeal("position.not_a_lack", text=quoted(word), top=top)
        lacks |= tile.bit
    return lacks
