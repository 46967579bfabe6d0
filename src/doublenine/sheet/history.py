"""Wins and shut-outs over many sheets, by player and by pair."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from doublenine.sheet.sheet import Sheet

_BETWEEN_PARTNERS = re.compile(r"\s*[&+/]\s*|\s+(?:and|og|y)\s+")


@dataclass
class Career:
    """One player's or one pair's finished matches."""

    names: tuple[str, ...]
    played: int = 0
    wins: int = 0
    shut_outs: int = 0
    times_shut_out: int = 0


def is_shut_out(sheet: Sheet) -> bool:
    """Whether the match was won without anybody else scoring."""
    apart = (*sheet.winners, *sheet.gone)
    others = [total for column, total in enumerate(sheet.totals) if column not in apart]
    return bool(sheet.winners and others) and not any(others)


def careers(sheets: Iterable[Sheet]) -> tuple[list[Career], list[Career]]:
    """The players' careers and the pairs', most wins first. Letter case and seats don't matter."""
    players: dict[frozenset[str], Career] = {}
    pairs: dict[frozenset[str], Career] = {}
    for sheet in sheets:
        if not sheet.winners:
            continue
        for side in sheet.sides:
            names = _members(sheet, side)
            counted = []
            if sheet.rules.partners:
                counted.append(_career(pairs, names))
            if len(names) == len(sheet.rules.sides[0]):
                counted += [_career(players, (name,)) for name in names]
            won, shut_out = side[0] in sheet.winners, is_shut_out(sheet)
            for career in counted:
                career.played += 1
                career.wins += won
                career.shut_outs += shut_out and won
                career.times_shut_out += shut_out and not won
    return _ranked(players.values()), _ranked(pairs.values())


def _members(sheet: Sheet, side: tuple[int, ...]) -> tuple[str, ...]:
    """A team called "Kari & Ola" is those two players."""
    names = tuple(sheet.players[column] for column in side)
    parts = tuple(_BETWEEN_PARTNERS.split(names[0]))
    return parts if sheet.by_teams and len(set(parts)) == len(parts) == 2 and all(parts) else names


def _career(known: dict[frozenset[str], Career], names: tuple[str, ...]) -> Career:
    return known.setdefault(frozenset(name.casefold() for name in names), Career(names))


def _ranked(found: Iterable[Career]) -> list[Career]:
    return sorted(found, key=lambda c: (-c.wins, -c.shut_outs, c.played, c.names))
