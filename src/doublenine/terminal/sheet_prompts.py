"""The questions that turn what is typed into a round of a score sheet."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from doublenine.messages.escaping import safe
from doublenine.rules.errors import DominoError, quoted, suggestion
from doublenine.sheet import NOBODY, Doubtful, Entry, Hand, Sheet, SheetError, Undecided
from doublenine.sheet.doubts import always_asked
from doublenine.sheet.files.cells import is_hand, read_hand
from doublenine.sheet.people import folded

T = TypeVar("T")

_PADDED_PLUS = re.compile(r"\s*\+\s*")
_NAME_AND_NUMBER = re.compile(r"(.+?)(?:\s*(\+)\s*|:?\s+)([0-9][0-9+ ]*)")
_DASHES = ("-", "\u2013", "\u2212")


class Cancelled(Exception):
    """The entry is to be dropped."""


def line(prompt: str) -> str:
    typed = input(safe(prompt))
    if not sys.stdin.isatty():
        print(safe(typed))
    return typed.strip().lstrip("\ufeff")


def ask(prompt: str, read: Callable[[str], T]) -> T:
    """Asks again after a typo."""
    while True:
        typed = line(prompt)
        if typed.casefold() == "cancel":
            raise Cancelled
        try:
            return read(typed)
        except DominoError as error:
            complain(error)


def complain(error: DominoError) -> None:
    print(f"! {safe(error)}")


def agrees(question: str, *, usually: bool = False) -> bool:
    answer = line(f"{question} {'[Y/n]' if usually else '[y/N]'} ").casefold()
    return answer in ("y", "yes") or (usually and not answer)


def column_named(sheet: Sheet, typed: str) -> int:
    """A name with or without its capitals and accents, or enough of its start."""
    for plain in (str.casefold, folded):
        wanted, names = plain(typed), [plain(name) for name in sheet.players]
        fitting = [column for column, name in enumerate(names) if name.startswith(wanted)]
        if names.count(wanted) == 1:
            return names.index(wanted)
        if wanted and len(fitting) == 1:
            return fitting[0]
    hint = suggestion(typed, sheet.players)
    raise SheetError("sheet.no_such_player", name=quoted(typed), hint=hint)


def scored_in_play(sheet: Sheet, typed: str) -> tuple[int, int] | None:
    """The column and the points of "Kari +10", in a game that has such points."""
    found = _NAME_AND_NUMBER.fullmatch(typed)
    if not (sheet.rules.scores_in_play and found and found[2]) or _starts_with_pips(sheet, typed):
        return None
    return column_named(sheet, found[1]), Hand.parse(found[3]).pips


def playing(sheet: Sheet, number: int) -> list[int]:
    away = sheet.entry(number).away
    return [column for column in range(len(sheet.players)) if column not in away]


def round_from(sheet: Sheet, typed: str, number: int) -> Entry:
    """The entry that a line stands for. Hands that it leaves out are asked for one by one."""
    so_far = sheet.entry(number)
    if typed.casefold() == "tie":
        return Entry(winner=NOBODY, absent=so_far.absent, gone=so_far.gone)
    if not _starts_with_pips(sheet, typed):
        return replace(_one_number(sheet, typed), absent=so_far.absent, gone=so_far.gone)
    words = _PADDED_PLUS.sub("+", typed).replace(", ", " ").replace(";", " ").split()
    columns, everyone = playing(sheet, number), range(len(sheet.players))
    if len(words) == 1 and words[0].count(",") + 1 in (len(columns), len(everyone)):
        words = words[0].split(",")
    # With a dash, a line may also speak of those who are away.
    if len(words) == len(everyone) and (number < sheet.current or {*words} & {*_DASHES}):
        columns = list(everyone)
    if len(words) > len(columns):
        raise SheetError("sheet.hand_count", players=len(columns), count=len(words))

    def read(word: str) -> Hand | None:
        if word in _DASHES:
            return None
        return Hand.written(word, sheet.rules.out_bonus) if word[:1] in _DASHES else read_hand(word)

    hands = {column: read(word) for column, word in zip(columns, words, strict=False)}
    for column in columns[len(words) :]:
        hands[column] = ask(f"  {sheet.players[column]} has left: ", read)
    away = [column for column in everyone if not hands.get(column)]
    return Entry(
        tuple(map(hands.get, everyone)),
        absent=tuple(column for column in away if column not in so_far.gone),
        gone=tuple(column for column in away if column in so_far.gone),
    )


def _starts_with_pips(sheet: Sheet, typed: str) -> bool:
    for name in sheet.players:
        if not name.isdecimal() and re.match(rf"{re.escape(name)}(?!\w)", typed, re.IGNORECASE):
            return False
    return typed[:1] in (*"0123456789[", *_DASHES) or is_hand(typed.split()[0])


def _one_number(sheet: Sheet, typed: str) -> Entry:
    found = _NAME_AND_NUMBER.fullmatch(typed)
    if not found or typed.casefold() in map(str.casefold, sheet.players):
        return Entry(winner=column_named(sheet, typed))
    return Entry(winner=column_named(sheet, found[1]), number=Hand.parse(found[3]).pips)


def settled(sheet: Sheet, entry: Entry, number: int) -> Entry:
    """The entry, once all that the rules need has been asked and any doubt has been put."""
    entry = _with_facts(sheet, entry)
    while True:
        try:
            sheet.check(entry, number)
        except Doubtful as doubt:
            confirm(doubt)
            entry = replace(entry, sure=True)
        except Undecided as question:
            column = _choose(sheet, str(question), question.choices)
            entry = entry.answering(question.field, column)
        else:
            return _with_bonus(sheet, entry)


def confirm(doubt: Doubtful) -> None:
    if not agrees(f"That cannot be right: {doubt}. Take it anyway?"):
        raise Cancelled


def _choose(sheet: Sheet, question: str, choices: tuple[int, ...]) -> int:
    named = {"nobody" if c == NOBODY else sheet.players[c]: c for c in choices}

    def read(typed: str) -> int:
        column = NOBODY if typed.casefold() == "nobody" else column_named(sheet, typed)
        if column not in choices:
            raise SheetError("suggest.all", words=tuple(named))
        return column

    return ask(f"{question} ({', '.join(named)}) ", read)


def _with_facts(sheet: Sheet, entry: Entry) -> Entry:
    """Asks for the facts that any round may have. The rules themselves ask for the others."""
    for fact in always_asked(sheet.rules):
        if entry.leaves_open(fact.name):
            question = f"  {fact.question} (Enter for nobody) "
            holder = ask(question, lambda typed: column_named(sheet, typed) if typed else None)
            entry = entry if holder is None else entry.answering(fact.name, holder)
    return entry


def _with_bonus(sheet: Sheet, entry: Entry) -> Entry:
    somebody_out = entry.empty_handed or (
        entry.winner not in (None, NOBODY) and (sheet.by_teams or not entry.hands)
    )
    for fact in sheet.rules.facts if somebody_out else ():
        if fact.kind == "flag" and agrees(f"  {fact.label}?"):
            return replace(entry, bonuses=(fact.name,))
    return entry
