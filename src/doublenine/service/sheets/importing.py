"""A library `Sheet` as the actions that would have written it."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from doublenine.service.protocol.setup import HouseRules
from doublenine.service.sheets.changes import (
    LONGEST_NAME,
    Action,
    Attend,
    Award,
    EndMatch,
    SheetPlayer,
    StartMatch,
    Write,
)
from doublenine.service.sheets.entries import written_of
from doublenine.service.sheets.lineup import blank_of
from doublenine.sheet import Entry, Sheet


def start_of(
    sheet: Sheet, players: Sequence[SheetPlayer] | None = None, **details: Any
) -> StartMatch:
    """What starts a match with this sheet's rules. Without `players`, they are just its names."""
    named = (SheetPlayer(id=str(c), name=n[:LONGEST_NAME]) for c, n in enumerate(sheet.players))
    rules = HouseRules(game=sheet.rules.game, options=sheet.rules.options)
    details = {"match": "0", "at": time.time(), **details}
    start = StartMatch(type="start", players=list(players or named), rules=rules, **details)
    blank_of(start)
    return start


def actions_of(sheet: Sheet) -> list[Action]:
    """Raises `SheetError` if names that are cut to length can no longer be told apart."""
    start = start_of(sheet)
    actions: list[Action] = [start]
    for number, entry in enumerate(sheet.entries):
        gone = sheet.entries[number - 1].gone if number else ()
        actions += _round(entry, gone, [player.id for player in start.players], str(number))
    return actions


def _round(entry: Entry, were_gone: tuple[int, ...], ids: list[str], key: str) -> Iterator[Action]:
    where: dict[str, Any] = {"match": "0", "round": key}
    if entry.ends == "after":
        yield EndMatch(type="end", match="0", finish_round=True)
    for column, player in enumerate(ids):
        if column in entry.absent:
            yield Attend(type="attend", player=player, status="sits", **where)
        elif column in entry.gone and column not in were_gone:
            yield Attend(type="attend", player=player, status="gone", **where)
        elif column in were_gone and column not in entry.gone:
            yield Attend(type="attend", player=player, status="plays", **where)
    where["sure"] = True
    for column, points, note, start in entry.adjustments:
        kind: Any = "begin" if start else "adjust"
        yield Award(type=kind, player=ids[column], points=points, note=note, **where)
    for column, points in entry.in_play:
        yield Award(type="score", player=ids[column], points=points, **where)
    if entry.is_complete or (any(entry.hands) and entry.ends != "now"):
        yield Write(type="write", entry=written_of(entry, ids), **where)
    if entry.ends == "now":
        yield EndMatch(type="end", match="0")
