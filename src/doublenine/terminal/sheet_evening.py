"""Commands at the score sheet's prompt for people who come and go, and for points with a note."""

import re

from doublenine.rules.errors import quoted
from doublenine.sheet import Sheet, SheetError
from doublenine.sheet.people import folded
from doublenine.sheet.seating import for_players
from doublenine.terminal import sheet_prompts as prompts

_NAME_AND_START = re.compile(r"(.*?)(?:\s+on)?(?:\s+(-?[0-9]{1,4}))?")
_POINTS = re.compile(r"[+-]?([0-9]{1,4}):?")


def names_in(text: str) -> list[str]:
    names = [" ".join(name.split()) for name in text.split(",") if name.strip()]
    return text.split() if len(names) == 1 else names


def arrival(sheet: Sheet, typed: str) -> Sheet:
    """ "Per", or "Per 40". A newcomer's starting score is asked for if it is not given."""
    found = _NAME_AND_START.fullmatch(" ".join(typed.split()))
    assert found
    name, start = found[1], int(found[2]) if found[2] else None
    if known := next((other for other in sheet.players if folded(other) == folded(name)), None):
        return sheet.arrive(known, start)
    proposed = sheet.arrive(name, start)
    if start is not None:
        return proposed

    def read(answer: str) -> Sheet:
        if answer and not re.fullmatch(r"-?[0-9]{1,4}", answer):
            raise SheetError("sheet.not_an_adjustment", text=quoted(answer))
        return sheet.arrive(name, int(answer)) if answer else proposed

    return prompts.ask(f"  {name} starts on [{sheet.worst_total}]: ", read)


def sitting_out(sheet: Sheet, typed: str) -> Sheet:
    return sheet.sit_out(prompts.column_named(sheet, re.sub(r"^out\s+", "", typed)))


def leaving(sheet: Sheet, typed: str) -> Sheet:
    return sheet.leave(prompts.column_named(sheet, typed))


def adjusted(sheet: Sheet, typed: str, favour: int) -> Sheet:
    """ "Kari 10 misdeal". The `favour` is 1 for a bonus and -1 for a penalty."""
    words = typed.split()
    names = {name.casefold() for name in sheet.players}
    places = [at for at in range(1, len(words)) if _POINTS.fullmatch(words[at])]
    if not places:
        raise SheetError("sheet.not_a_bonus", text=quoted(typed))
    # A name may end in a number.
    at = next((at for at in places if " ".join(words[:at]).casefold() in names), places[0])
    points = abs(int(words[at].rstrip(":"))) * (-favour if sheet.rules.lowest_wins else favour)
    column = prompts.column_named(sheet, " ".join(words[:at]))
    return sheet.adjust(column, points, " ".join(words[at + 1 :]))


def rematch(sheet: Sheet, typed: str) -> Sheet:
    """An empty sheet for the players that are named, or else for those who stayed."""
    stayed = [name for column, name in enumerate(sheet.players) if column not in sheet.gone]
    names = names_in(typed) or stayed
    if len(names) < 2:
        raise SheetError("sheet.two_players")
    is_alike = sheet.rules.partners or len(names) == sheet.rules.players
    return Sheet(sheet.rules if is_alike else for_players(sheet.rules, len(names)), tuple(names))
