"""One entry scored, from the round before it and nothing earlier."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from doublenine.messages import Message
from doublenine.rules.ruleset import Rules
from doublenine.rules.standing import match_winners, next_leader, reached_target
from doublenine.sheet.ending import Ending, Names, columns_of, who, working
from doublenine.sheet.entry import Entry
from doublenine.sheet.seating import Seating, seating_for


@dataclass(frozen=True)
class ScoredRound:
    """An entry with its score, by column. `ending` is None while the round is being played.

    It is "won" where the entry names the winner and not how they won, and "stopped" where the
    match was ended during it. `in_play` is those of the entry's points that counted. `due` is who
    may lead next, where the entries narrow it down.

    Where the lowest total wins, to miss a round costs its worst score, `forfeit`. Those who have
    left run that up as `owed`, which is None until a column has played, and have `paid` it as
    (column, points) in the round for which they come back.
    """

    entry: Entry
    ending: Literal["out", "blocked", "won", "target", "stopped"] | None
    winners: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    in_play: tuple[tuple[int, int], ...]
    seating: Seating
    detail: Ending | None = None
    match_winners: tuple[int, ...] = ()
    due: tuple[int, ...] = ()
    forfeit: int = 0
    owed: tuple[int | None, ...] = ()
    paid: tuple[tuple[int, int], ...] = ()

    @property
    def pips(self) -> tuple[int | None, ...]:
        hands = self.entry.hands or (None,) * len(self.points)
        return tuple(hand.pips if hand else None for hand in hands)

    @cached_property
    def working(self) -> tuple[Message, ...]:
        """Who won and the arithmetic."""
        rules, names = self.seating.rules, self.seating.names
        if self.detail:
            return working(rules, names, self.seating.seated(self.entry), self.detail)
        if self.ending == "stopped":
            return (Message("sheet.stopped"),)
        if self.ending:
            side = rules.side_of(self.seating.columns.index(self.winners[0]))
            return (Message("ending.target", **who(side, names)),)
        return ()


def scored(
    rules: Rules, names: Names, entry: Entry, number: int, last: ScoredRound | None
) -> ScoredRound:
    seating = seating_for(rules, names, entry)
    before = last.totals if last else (0,) * len(names)
    totals, in_play, reached = _during_play(rules, names, entry, before, seating)
    end = seating.ending(entry, number) if entry.is_complete and not reached else None
    winners, forfeit = reached, forfeit_in(rules, end) if end else 0
    debts = list(enumerate(last.owed if last else (None,) * len(names)))
    paid = tuple((column, debt) for column, debt in debts if debt and column not in entry.gone)
    for column, points in (*paid, *((column, forfeit) for column in entry.absent)):
        totals[column] += points
    if end:
        for seat, column in enumerate(seating.columns):
            totals[column] += end.score.points[seat]
        winners = tuple(seating.columns[s] for s in columns_of(end.score.winners, seating.names))
    ranked = [column for column in range(len(names)) if column not in entry.gone]
    is_over, best = end or reached or entry.ends == "now", list[int]()
    if is_over:
        standing = [totals[column] for column in ranked]
        top = (min if rules.lowest_wins else max)(standing)
        if entry.ends or match_winners(rules, standing, number + 1):
            best = [column for column in ranked if totals[column] == top]
    return ScoredRound(
        entry,
        end.kind if end else "target" if reached else "stopped" if is_over else None,
        winners,
        tuple(now - had for now, had in zip(totals, before, strict=True)),
        tuple(totals),
        in_play,
        seating,
        end,
        tuple(best),
        _due(seating, end, number + 1, last.due if last else ()) if end else (),
        forfeit,
        tuple(_owing(debt, forfeit) if column in entry.gone else 0 for column, debt in debts),
        paid,
    )


def forfeit_in(rules: Rules, end: Ending) -> int:
    """What missing the round costs. Where points are won, winning none is cost enough."""
    return max(end.score.points) if rules.lowest_wins else 0


def _owing(debt: int | None, more: int) -> int | None:
    return None if debt is None else debt + more


def _during_play(
    rules: Rules, names: Names, entry: Entry, before: tuple[int, ...], seating: Seating
) -> tuple[list[int], tuple[tuple[int, int], ...], tuple[int, ...]]:
    """The totals before the round's end, the scores that counted, and who won by them."""
    totals = list(before)

    def add(column: int, points: int) -> None:
        for partner in columns_of(rules.side_of(column), names):
            totals[partner] += points

    def at_the_target() -> tuple[int, ...]:
        if rules.lowest_wins:
            return ()
        return tuple(c for c in seating.columns if reached_target(rules, [totals[c]]))

    for made in entry.adjustments:
        add(made.column, made.points)
    counted: list[tuple[int, int]] = []
    for column, points in entry.in_play:
        if _does_not_fit(rules, totals[column] + points):
            continue
        add(column, points)
        counted.append((column, points))
        if reached := at_the_target():
            return totals, tuple(counted), reached
    # A bonus beside a finished round does not keep that round from being scored.
    return totals, tuple(counted), () if entry.is_complete else at_the_target()


def _does_not_fit(rules: Rules, total: int) -> bool:
    """ "No caben": whether a bonus that would make this total is left out."""
    return bool(rules.bonuses) and not rules.bonus_can_win and reached_target(rules, [total])


def _due(seating: Seating, end: Ending, number: int, led: tuple[int, ...]) -> tuple[int, ...]:
    """A sheet is not told who led the first round, so every seat that might have is followed."""
    rules = seating.rules
    # On a sheet of two teams, the seats outnumber the columns.
    places = seating.columns if len(seating.columns) == rules.players else range(rules.players)
    leaders = [seat for seat, place in enumerate(places) if place in led] or range(rules.players)
    # Where it is not known who went out, any of the winners may have.
    outs = end.score.winners if end.told and end.score.winners else (end.tally.out,)
    tallies = [end.tally._replace(out=out) for out in outs]
    due = {next_leader(rules, number, s, t, end.score.winners) for s in leaders for t in tallies}
    seats = sorted(seat for seat in due if seat is not None)
    return () if len(seats) == rules.players else tuple(places[seat] for seat in seats)
