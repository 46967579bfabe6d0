"""All that any device wrote in one round, settled into one entry and the questions left over."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from doublenine.messages import Message
from doublenine.rules.errors import DominoError
from doublenine.service.sheets.changes import Award, SheetChange, Write, Written
from doublenine.service.sheets.entries import column_of, entry_of, players_in
from doublenine.service.sheets.lineup import Lineup
from doublenine.sheet import Adjustment, Doubtful, Entry, Hand, Undecided
from doublenine.sheet.doubts import check_form, doubts
from doublenine.sheet.seating import seating_for

Kind = Literal["rival", "late", "changed", "doubt", "undecided", "fault", "surplus", "apart"]
Held = Literal["late", "changed"] | None


class Found(NamedTuple):
    """A write or an award in a round, and why it may not count unasked, if there is a reason."""

    change: SheetChange
    held: Held
    was_put: bool


class Question(NamedTuple):
    """Changes that do not count until somebody says what to do with them."""

    kind: Kind
    round: str
    about: tuple[SheetChange, ...]
    error: DominoError | None = None

    @property
    def reason(self) -> Message | None:
        return self.error.message if self.error else None


@dataclass
class Settled:
    """`written` is what the `heads` say together. `entry` has it only if it can be counted."""

    key: str
    number: int
    entry: Entry
    marks: list[SheetChange]
    deleted: bool
    written: Written = field(default_factory=lambda: Written(part=True))
    heads: list[SheetChange] = field(default_factory=list)
    awards: list[SheetChange] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    is_questioned: bool = False

    @property
    def has_ending(self) -> bool:
        """Whether any of its ending is written."""
        return bool(self.written.hands) or self.written.winner is not None

    @property
    def is_round(self) -> bool:
        return self.has_ending or bool(self.awards)

    def is_done_for(self, device: str | None) -> bool:
        """Whether the device's next entry is meant for a later round."""
        if self.deleted or self.entry.is_complete or (self.is_questioned and not self.written.part):
            return True
        return self.has_ending and any(head.by == device for head in self.heads)


def settle(blank: Settled, found: list[Found], lineup: Lineup) -> Settled:
    """`blank` has who attends. What is `found` comes in the order of its stamps."""
    round_ = blank
    timely = [each.change for each in found if not each.held]
    replaced = {old for change in timely for old in replaced_by(change)}
    heads = [c for c in timely if isinstance(c.action, Write) and c.id not in replaced]
    # A whole round goes before a part of one, and else the first written.
    for change in sorted(heads, key=lambda change: entry_in(change).part):
        mine = entry_in(change)
        together = _together(round_, mine, lineup) if round_.has_ending else mine
        if together is None:
            round_.questions.append(Question("rival", round_.key, (change,)))
        else:
            round_.written = together
            round_.heads.append(change)

    replaced = {old for each in found for old in replaced_by(each.change)}
    for change, held, was_put in found:
        if isinstance(change.action, Award) and not held:
            _award(round_, change, change.action, lineup, sure=was_put or change.action.sure)
        elif held and change.id not in replaced and not _adds_nothing(round_, change, lineup):
            round_.questions.append(Question(held, round_.key, (change,)))
    if round_.has_ending:
        _end(round_, lineup)
    return round_


def replaced_by(change: SheetChange) -> list[str]:
    return change.action.replaces if isinstance(change.action, Write) else []


def entry_in(change: SheetChange) -> Written:
    assert isinstance(change.action, Write)
    return change.action.entry


def _award(round_: Settled, change: SheetChange, award: Award, lineup: Lineup, sure: bool) -> None:
    try:
        column = column_of(lineup.ids, award.player)
        if award.type == "score":
            alone = Entry(in_play=((column, award.points),), sure=sure)
        else:
            made = Adjustment(column, award.points, award.note, start=award.type == "begin")
            alone = Entry(adjustments=(made,))
        lineup.blank.check(alone, round_.number)
    except DominoError as error:
        kind: Kind = "doubt" if isinstance(error, Doubtful) else "fault"
        round_.questions.append(Question(kind, round_.key, (change,), error))
        return
    entry = _attended(round_.entry, {column} if alone.in_play else set())
    round_.awards.append(change)
    round_.entry = replace(
        entry,
        in_play=entry.in_play + alone.in_play,
        adjustments=entry.adjustments + alone.adjustments,
    )


def _end(round_: Settled, lineup: Lineup) -> None:
    sheet = lineup.blank
    sure = any(head.action.sure for head in round_.heads if isinstance(head.action, Write))
    try:
        entry = _ended(round_, round_.written, lineup)
        check_form(sheet.rules, sheet.players, entry)
        for doubt in (
            () if sure else doubts(sheet.rules, sheet.players, _bare(entry), round_.number)
        ):
            # Deleting an earlier round changes this one's double, and must not stop it counting.
            if doubt.message.code != "sheet.doubt.opening":
                raise doubt
        sheet.check(entry, round_.number)
    except DominoError as error:
        kind: Kind = "doubt" if isinstance(error, Doubtful) else "fault"
        kind = "undecided" if isinstance(error, Undecided) else kind
        round_.questions.insert(0, Question(kind, round_.key, tuple(round_.heads), error))
        round_.is_questioned = True
    else:
        round_.entry = entry


def _bare(entry: Entry) -> Entry:
    return replace(entry, in_play=())


def _ended(round_: Settled, written: Written, lineup: Lineup) -> Entry:
    """The round's entry with this ending. Whoever has a hand in it played, whatever was said."""
    ids, entry = lineup.ids, entry_of(written, lineup.ids, lineup.blank.rules)
    so_far = _attended(round_.entry, {ids.index(player) for player in players_in(written)})
    absent = so_far.absent
    if entry.hands and not written.part and not lineup.blank.rules.partners:
        scorers = {column for column, _ in so_far.in_play}
        handless = (column for column, hand in enumerate(entry.hands) if not hand)
        absent = tuple(c for c in handless if c not in so_far.gone and c not in scorers)
    entry = replace(entry, in_play=so_far.in_play, adjustments=so_far.adjustments)
    return replace(entry, absent=absent, gone=so_far.gone, sure=True)


def _attended(entry: Entry, columns: set[int]) -> Entry:
    if columns.isdisjoint(entry.away):
        return entry
    absent = tuple(column for column in entry.absent if column not in columns)
    return replace(entry, absent=absent, gone=tuple(c for c in entry.gone if c not in columns))


def _adds_nothing(round_: Settled, change: SheetChange, lineup: Lineup) -> bool:
    if not round_.heads or not isinstance(change.action, Write):
        return False
    together = _together(round_, change.action.entry, lineup)
    if together is None or together == round_.written:
        return together is not None
    points = _points(round_, round_.written, lineup)
    return points is not None and points == _points(round_, together, lineup)


def _together(round_: Settled, mine: Written, lineup: Lineup) -> Written | None:
    """One account of the round that holds both, if they agree."""
    theirs = round_.written
    if not mine.hands and mine.winner is None:
        return theirs
    if bool(mine.hands) != bool(theirs.hands):
        points = _points(round_, mine, lineup)
        is_alike = points is not None and points == _points(round_, theirs, lineup)
        return (mine if mine.hands else theirs) if is_alike else None
    if not (mine.part or theirs.part) and (mine.bonus, mine.exact) != (theirs.bonus, theirs.exact):
        return None
    hands, facts = mine.hands | theirs.hands, mine.facts | theirs.facts
    if any(facts[name] != player for name, player in mine.facts.items()):
        return None
    if not all(_same_pips(hands[player], text, lineup) for player, text in mine.hands.items()):
        return None
    said: dict[str, object] = {"hands": hands, "facts": facts, "part": mine.part and theirs.part}
    for name in ("out", "winner", "number", "bonus"):
        given = {getattr(mine, name), getattr(theirs, name)} - {None}
        if len(given) > 1:
            return None
        said[name] = next(iter(given), None)
    return theirs.model_copy(update=said)


def _same_pips(one: str, other: str, lineup: Lineup) -> bool:
    bonus = lineup.blank.rules.out_bonus
    try:
        return one == other or Hand.written(one, bonus).pips == Hand.written(other, bonus).pips
    except DominoError:
        return False


def _points(round_: Settled, written: Written, lineup: Lineup) -> dict[int, int] | None:
    """What the ending would score, by column; None if it cannot be scored."""
    sheet = lineup.blank
    try:
        entry = _ended(round_, written, lineup)
        check_form(sheet.rules, sheet.players, entry)
        if not entry.is_complete:
            return None
        seating = seating_for(sheet.rules, sheet.players, entry)
        points = seating.ending(entry, round_.number).score.points
    except DominoError:
        return None
    return {column: won for column, won in zip(seating.columns, points, strict=False) if won}
