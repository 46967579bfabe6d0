"""Between what is written by players' ids and the library's entry, which has columns."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from doublenine.rules.errors import DominoError
from doublenine.rules.ruleset import Rules
from doublenine.service.sheets.changes import Written
from doublenine.sheet import NOBODY, Entry, Hand, Sheet, SheetError
from doublenine.sheet.seating import for_players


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


def together(one: Written, other: Written, rules: Rules, ids: Sequence[str]) -> Written | None:
    """One account of a round's end that holds both, if they agree."""
    if bool(one.hands) != bool(other.hands):
        by_hands = one if one.hands else other
        points = [
            _points(each, rules, ids if rules.partners else by_hands.hands) for each in (one, other)
        ]
        return by_hands if points[0] and points[0] == points[1] else None
    if not (one.part or other.part) and (one.bonus, one.exact) != (other.bonus, other.exact):
        return None
    hands, facts = other.hands | one.hands, other.facts | one.facts
    if any(facts[name] != player for name, player in other.facts.items()):
        return None
    if any(
        _pips(hands[player], rules) != _pips(text, rules) for player, text in other.hands.items()
    ):
        return None
    said: dict[str, object] = {"hands": hands, "facts": facts, "part": one.part and other.part}
    for name in ("out", "winner", "number", "bonus"):
        given = {getattr(one, name), getattr(other, name)} - {None}
        if len(given) > 1:
            return None
        said[name] = next(iter(given), None)
    return one.model_copy(update=said)


def _pips(text: str, rules: Rules) -> int | str:
    try:
        return Hand.written(text, rules.out_bonus).pips
    except DominoError:
        return text


def _points(written: Written, rules: Rules, playing: Iterable[str]) -> tuple[int, ...]:
    """What it would score among these players; nothing, if it cannot be scored."""
    ids = tuple(playing)
    try:
        sheet = Sheet(rules if rules.partners else for_players(rules, len(ids)), ids)
        entry = replace(entry_of(written, ids, rules), sure=True)
        return sheet.add(entry).totals if entry.is_complete else ()
    except DominoError:
        return ()
