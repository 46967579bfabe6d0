"""The questions that turn what is typed into a round of a score sheet."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from doublenine.rules.errors import DominoError, quoted, suggestion
from doublenine.sheet import NOBODY, Doubtful, Entry, Hand, Sheet, SheetError, Undecided
from doublenine.sheet.doubts import bonuses_of
from doublenine.sheet.files.grid import is_hand, read_hand
from doublenine.terminal.text import safe

T = TypeVar("T")

_PADDED_PLUS = re.compile(r"\s*\+\s*")
_NAME_AND_NUMBER = re.compile(r"(.+?)(?:\s*(\+)\s*|:?\s+)([0-9][0-9+ ]*)")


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
    """A name in any letter case, or enough of its start."""
    wanted, names = typed.casefold(), [name.casefold() for name in sheet.players]
    fitting = [column for column, name in enumerate(names) if name.startswith(wanted)]
    if wanted in names:
        return names.index(wanted)
    if wanted and len(fitting) == 1:
        return fitting[0]
    hint = suggestion(typed, sheet.players)
    raise SheetError("sheet.no_such_player", name=quoted(typed), hint=hint)


def scored_in_play(sheet: Sheet, typed: str) -> tuple[int, int] | None:
    """The column and the points of "Kari +10", in a game that has such points."""
    found = _NAME_AND_NUMBER.fullmatch(typed)
    if not (sheet.rules.count and found and found[2]) or _starts_with_pips(sheet, typed):
        return None
    return column_named(sheet, found[1]), Hand.parse(found[3]).pips


def round_from(sheet: Sheet, typed: str) -> Entry:
    """The entry that a line stands for. Hands that it leaves out are asked for one by one."""
    if typed.casefold() == "tie":
        return Entry(winner=NOBODY)
    if not _starts_with_pips(sheet, typed):
        return _one_number(sheet, typed)
    words = _PADDED_PLUS.sub("+", typed).replace(", ", " ").replace(";", " ").split()
    if len(words) == 1 and words[0].count(",") == len(sheet.players) - 1:
        words = words[0].split(",")
    if len(words) > len(sheet.players):
        raise SheetError("sheet.hand_count", players=len(sheet.players), count=len(words))
    hands = [read_hand(word) for word in words]
    hands += [ask(f"  {name} has left: ", read_hand) for name in sheet.players[len(hands) :]]
    return Entry(tuple(hands))


def _starts_with_pips(sheet: Sheet, typed: str) -> bool:
    for name in sheet.players:
        if not name.isdecimal() and re.match(rf"{re.escape(name)}(?!\w)", typed, re.IGNORECASE):
            return False
    return typed[:1] in "0123456789[" or is_hand(typed.split()[0])


def _one_number(sheet: Sheet, typed: str) -> Entry:
    found = _NAME_AND_NUMBER.fullmatch(typed)
    if not found or typed.casefold() in map(str.casefold, sheet.players):
        return Entry(winner=column_named(sheet, typed))
    return Entry(winner=column_named(sheet, found[1]), number=Hand.parse(found[3]).pips)


def settled(sheet: Sheet, entry: Entry, number: int) -> Entry:
    """The entry, once all that the rules need has been asked and any doubt has been put."""
    entry = _with_double_blank(sheet, entry)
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


def _with_double_blank(sheet: Sheet, entry: Entry) -> Entry:
    by_eye = any(hand and hand.lightest is None for hand in entry.hands)
    known = entry.blank_holders or len(entry.empty_handed) > 1
    if not sheet.rules.double_blank or known or not by_eye:
        return entry
    question = "  Who holds 0-0? (Enter for nobody) "
    holder = ask(question, lambda typed: column_named(sheet, typed) if typed else None)
    return replace(entry, double_blank=holder)


def _with_bonus(sheet: Sheet, entry: Entry) -> Entry:
    somebody_out = entry.empty_handed or (
        entry.winner not in (None, NOBODY) and (sheet.by_teams or not entry.hands)
    )
    for bonus in bonuses_of(sheet.rules) if somebody_out else ():
        if agrees(f"  {bonus.capitalize()}?"):
            return replace(entry, bonuses=(bonus,))
    return entry
