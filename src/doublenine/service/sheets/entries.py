"""Between what is written by players' ids and the library's entry, which has columns."""

from collections.abc import Sequence

from doublenine.rules.ruleset import Rules
from doublenine.service.sheets.changes import Written
from doublenine.service.sheets.protocol import SheetEntry
from doublenine.sheet import NOBODY, Entry, Hand, SheetError


def column_of(ids: Sequence[str], player: str) -> int:
    if player not in ids:
        raise SheetError("sheet.unknown_player")
    return ids.index(player)


def players_in(written: Written) -> set[str]:
    named = {*written.hands, written.out, written.winner, *written.facts.values()}
    return {player for player in named if player}


def entry_of(written: Written, ids: Sequence[str], rules: Rules) -> Entry:
    read = {column_of(ids, p): Hand.written(t, rules.out_bonus) for p, t in written.hands.items()}
    entry = Entry(
        tuple(map(read.get, range(len(ids)))) if read else (),
        out=column_of(ids, written.out) if written.out else None,
        winner=column_of(ids, written.winner) if written.winner else None,
        number=written.number,
        bonuses=(written.bonus,) if written.bonus else (),
        exact=written.exact,
    )
    for name, player in written.facts.items():
        entry = entry.answering(name, column_of(ids, player))
    return entry.answering("winner", NOBODY) if written.winner == "" else entry


def written_of(entry: Entry, ids: Sequence[str]) -> Written:
    named = {NOBODY: "", None: None} | dict(enumerate(ids))
    return Written(
        hands={ids[column]: _shortest(hand) for column, hand in enumerate(entry.hands) if hand},
        part=not entry.is_complete,
        out=named[entry.out],
        winner=named[entry.winner],
        number=entry.number,
        exact=entry.exact,
        facts={name: ids[column] for name, column in entry.stated.items()},
        bonus=next(iter(entry.bonuses), None),
    )


def _shortest(hand: Hand) -> str:
    text = str(hand)
    return text if len(text) <= 600 else str(hand.pips)


def entry_in(form: SheetEntry, out_bonus: int = 0) -> Entry:
    """The entry in a form that has columns."""
    hands = tuple(Hand.written(text, out_bonus) if text.strip() else None for text in form.hands)
    return Entry(
        hands if any(hands) else (),
        out=form.out,
        winner=form.winner,
        number=form.number,
        double_blank=form.facts.get("double_blank", form.double_blank),
        bonuses=(form.bonus,) if form.bonus else (),
        facts=tuple(form.facts.items()),
    )


def form_of(entry: Entry) -> SheetEntry:
    # Unchecked, since "9-8" may be written back longer than it was allowed to be typed.
    return SheetEntry.model_construct(
        hands=[str(hand or "") for hand in entry.hands],
        out=entry.out,
        winner=entry.winner,
        number=entry.number,
        double_blank=entry.double_blank,
        bonus=next(iter(entry.bonuses), None),
        facts={k: v for k, v in entry.facts if k != "double_blank"},
    )
