"""From taps to a position. The client sends all the taps each time, so none can be lost."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from doublenine import DominoError, Move, Position, Round, Rules, Tile
from doublenine.analysis.coach.naming import names_from
from doublenine.rules.deal import read_tiles
from doublenine.rules.position.laying import Laying, table_moves
from doublenine.rules.position.setting import Setting
from doublenine.rules.tile import mask_of
from doublenine.service.errors import problem_of
from doublenine.service.present.table import end_id, table_of
from doublenine.service.rooms.seating import rules_for
from doublenine.service.study.protocol import DraftVerdict, PositionDraft


class _Pen(NamedTuple):
    """The table so far, the index of the `end` in hand, and a `half` that waits for its other."""

    laying: Laying
    end: int | None
    half: int | None = None

    def tapped(self, tap: str, top: int, held: int) -> "_Pen":
        table, front = self.laying.table, self.laying.front
        if not (tap.isascii() and tap.isdecimal() and int(tap) <= top):
            ends = [at for at, end in enumerate(table.places) if end_id(end) == tap]
            if not ends:
                raise DominoError("study.no_fit", tile=tap)
            return _Pen(self.laying, ends[0])
        shows, joins = int(tap), self.half
        if self.end is not None and joins is None:
            answers = front.answers[table.places[self.end].number]
            halves = {move.joins for move in answers.among(answers.mask)}
            joins = halves.pop() if len(halves) == 1 else None
        if joins is None:
            return self._replace(half=shows)
        move, tile = Move(joins, shows), Tile(joins, shows)
        if tile.bit & (held | self.laying.down):
            raise DominoError("study.used", tile=tile)
        reach = self.laying.reach(tile)
        if table.tiles and not (self.end in reach.indices and reach.accepts(self.end, move)):
            raise DominoError("study.no_fit", tile=tile)
        laying = self.laying.on(move, self.end)
        return _Pen(laying, _next_end(laying))


def _next_end(laying: Laying) -> int | None:
    """The line goes on from the tile just laid, unless another end must be served first."""
    table = laying.table
    if not table.tiles:
        return None
    own = [end for end in table.open if end.tile is table.tiles[-1].tile]
    # Of a lead, the half that was tapped last.
    own.sort(key=lambda end: end.number != table.tiles[-1].shows)
    return next((table.places.index(end) for end in (*own, *table.open)), None)


def verdict_on(draft: PositionDraft, lang: str) -> DraftVerdict:
    rules = rules_for(draft.rules, draft.players)
    hand, empty = tuple(read_tiles(draft.hand, rules.set)), Laying.empty(rules, draft.number)
    pen, taps, refused = _Pen(empty, _next_end(empty)), list[str](), None
    for tap in draft.taps:
        try:
            pen = pen.tapped(tap, rules.set, mask_of(hand))
            taps.append(tap)
        except DominoError as error:
            refused = problem_of(error, lang)
            if pen.half is not None:
                pen, taps = pen._replace(half=None), taps[:-1]
    table, phase = pen.laying.table, rules.policies.turns(rules)
    moves = table_moves(rules, draft.number, table)
    counts = _counts(rules, len(hand), len(moves), draft.counts)
    has_trains, position, problem = "marked" in phase.remembers, None, None
    marked = frozenset(seat for seat in draft.marked if has_trains and seat < rules.players)
    by_side = dict(enumerate(draft.totals))
    setting = Setting(
        rules,
        [hand, *counts[1:]],
        table=" ".join(map(str, moves)),
        lacks={seat: lacks for seat, lacks in enumerate(draft.lacks[: rules.players]) if lacks},
        number=draft.number,
        totals=[by_side.get(seat % len(rules.sides), 0) for seat in range(rules.players)],
        notes={"marked": marked} if marked else {},
    )
    try:
        position = str(Position.set_up(setting))
    except DominoError as error:
        problem = problem_of(error, lang)
    names = names_from(rules, 0, lang)
    any_view = Round.deal(rules, 0).view(None)
    view = replace(any_view, table=replace(table, marked=marked), front=pen.laying.front)
    return DraftVerdict(
        top=rules.set,
        names=list(names),
        sides=[list(side) for side in rules.sides],
        table=table_of(view, names, lang),
        taps=taps,
        refused=refused,
        end=None if pen.end is None else end_id(table.places[pen.end]),
        half=pen.half,
        counts=counts,
        has_trains=has_trains,
        by_round=bool(empty.table.tiles) or rules.lead_rule(draft.number) == "double",
        position=position,
        problem=problem,
    )


def _counts(rules: Rules, own: int, laid: int, given: Sequence[int | None]) -> list[int]:
    """Seats with no count share what is left of the deal; the last to have played get fewer."""
    counts = {seat: n for seat, n in enumerate(given[: rules.players]) if n is not None} | {0: own}
    unsaid = [seat for seat in range(rules.players) if seat not in counts]
    left = rules.players * rules.hand_size - laid - sum(counts.values())
    for done, seat in enumerate(unsaid):
        share = -(-left // (len(unsaid) - done))
        least = 1 if rules.stuck == "pass" else max(min(own, rules.hand_size), 1)
        counts[seat] = max(min(share, rules.hand_size), 1 if left >= len(unsaid) - done else least)
        left -= counts[seat]
    return [counts[seat] for seat in range(rules.players)]
