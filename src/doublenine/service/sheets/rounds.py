"""The items of one round as the library's entry, with what keeps any of them from counting."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from doublenine.rules.errors import DominoError
from doublenine.service.sheets.changes import Attend, Award, Write, Written
from doublenine.service.sheets.entries import column_of, entry_of, players_in
from doublenine.service.sheets.items import Item
from doublenine.service.sheets.lineup import Lineup
from doublenine.sheet import Adjustment, Entry
from doublenine.sheet.doubts import check_form, doubts


class Objection(NamedTuple):
    """An item that the rules cannot score as it stands, and why."""

    item: Item
    error: DominoError


@dataclass(eq=False)
class Round:
    """`gone` is who has left by its end, even if the `entry` gives them a hand."""

    number: int
    entry: Entry
    gone: tuple[int, ...]
    items: Sequence[Item] = ()
    objections: list[Objection] = field(default_factory=list)

    @property
    def ending(self) -> Item | None:
        return self.items[-1] if self.items and isinstance(self.items[-1].action, Write) else None

    @property
    def written(self) -> Written:
        action = self.items[-1].action if self.items else None
        return action.entry if isinstance(action, Write) else Written(part=True)

    @property
    def is_waiting(self) -> bool:
        """Whether some of its hands are written, and others are still to come."""
        return bool(self.entry.hands) and not self.entry.is_complete


def round_of(items: Sequence[Item], before: Round | None, lineup: Lineup) -> Round:
    """Without a round `before` it, the first, in which no latecomer has arrived yet."""
    gone = before.gone if before else tuple(lineup.arrivals.values())
    round_ = Round(before.number + 1 if before else 0, Entry(gone=gone), gone, items)
    for item in items:
        try:
            match item.action:
                case Attend() as attend:
                    round_.entry = _attended(round_.entry, item, attend, lineup)
                    round_.gone = round_.entry.gone
                case Award() as award:
                    sure = award.sure or any(line.moved for line in item.lines)
                    round_.entry = _awarded(round_, award, sure, lineup)
                case Write() as write:
                    round_.entry = _ended(round_, write, lineup)
        except DominoError as error:
            round_.objections.append(Objection(item, error))
    # Two devices may each let somebody go, and leave too few. Then nobody goes.
    if lineup.blank.rules.partners or len(lineup.players) - len(round_.entry.away) < 2:
        round_.entry = _present(round_.entry, set(round_.entry.away))
    return round_


def _attended(entry: Entry, item: Item, attend: Attend, lineup: Lineup) -> Entry:
    if error := lineup.refused.get(item.heads[0]):
        raise error
    if attend.player not in lineup.ids:
        return entry
    column = lineup.ids.index(attend.player)
    entry = _present(entry, {column})
    if attend.start and item.heads[0] in lineup.arrivals:
        start = Adjustment(column, attend.start, start=True)
        entry = replace(entry, adjustments=(start, *entry.adjustments))
    if attend.status != "plays" and not lineup.blank.rules.partners:
        # One who goes in mid-round has no part in how it ends, and keeps what they had scored.
        own = tuple(Adjustment(*score) for score in entry.in_play if score[0] == column)
        others = tuple(score for score in entry.in_play if score[0] != column)
        entry = replace(entry, in_play=others, adjustments=entry.adjustments + own)
    absent, gone = (column,) * (attend.status == "sits"), (column,) * (attend.status == "gone")
    return replace(entry, absent=entry.absent + absent, gone=entry.gone + gone)


def _awarded(round_: Round, award: Award, sure: bool, lineup: Lineup) -> Entry:
    column = column_of(lineup.ids, award.player)
    if award.type == "score":
        alone = Entry(in_play=((column, award.points),), sure=sure)
    else:
        made = Adjustment(column, award.points, award.note, start=award.type == "begin")
        alone = Entry(adjustments=(made,))
    lineup.blank.check(alone, round_.number)
    entry = _present(round_.entry, {column} if alone.in_play else set())
    return replace(
        entry,
        in_play=entry.in_play + alone.in_play,
        adjustments=entry.adjustments + alone.adjustments,
    )


def _ended(round_: Round, write: Write, lineup: Lineup) -> Entry:
    """The round's entry with this ending. Whoever has a hand in it played, whatever was said."""
    sheet, ids, written = lineup.blank, lineup.ids, write.entry
    entry = entry_of(written, ids, sheet.rules)
    so_far = _present(round_.entry, {ids.index(player) for player in players_in(written)})
    if sheet.rules.partners or len(ids) - len(so_far.away) < 2:
        so_far = _present(so_far, set(so_far.away))
    absent = so_far.absent
    if entry.hands and not written.part and not sheet.rules.partners:
        scorers = {column for column, _ in so_far.in_play}
        handless = (column for column, hand in enumerate(entry.hands) if not hand)
        absent = tuple(c for c in handless if c not in so_far.gone and c not in scorers)
    entry = replace(entry, absent=absent, gone=so_far.gone, sure=True)
    check_form(sheet.rules, sheet.players, entry)
    for doubt in () if write.sure else doubts(sheet.rules, sheet.players, entry, round_.number):
        # Deleting an earlier round changes this one's double, and must not stop it counting.
        if doubt.message.code != "sheet.doubt.opening":
            raise doubt
    entry = replace(entry, in_play=so_far.in_play, adjustments=so_far.adjustments)
    sheet.check(entry, round_.number)
    return entry


def _present(entry: Entry, columns: set[int]) -> Entry:
    if columns.isdisjoint(entry.away):
        return entry
    absent = tuple(column for column in entry.absent if column not in columns)
    return replace(entry, absent=absent, gone=tuple(c for c in entry.gone if c not in columns))
