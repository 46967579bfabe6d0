"""A side of different bots, written `expert+medium`."""

import os
from collections.abc import Iterator

from doublenine.bots.loading import Spec
from doublenine.rules.errors import DominoError, quoted


def seatings(team: Spec, seats: int) -> list[tuple[Spec, ...]]:
    """The bot in each of a side's seats, for each way round that the team can sit."""
    members: tuple[Spec, ...] = members_of(team) if isinstance(team, str) else (team,)
    if len(members) == 1:
        return [members * seats]
    if seats == 1:
        raise DominoError("arena.no_partners", team=quoted(team))
    if len(members) != seats:
        raise DominoError("arena.team_size", team=quoted(team), seats=seats)
    return list(dict.fromkeys(members[turn:] + members[:turn] for turn in range(seats)))


def members_of(team: str) -> tuple[str, ...]:
    cut = next(_pluses(team), None) if "+" in team else None
    return (team.strip(),) if cut is None else (team[:cut].strip(), *members_of(team[cut + 1 :]))


def _pluses(team: str) -> Iterator[int]:
    """Those that are neither among a bot's arguments nor in the path of its file."""
    path, is_file, _ = team.partition(".py:")
    start = len(path) if is_file and os.path.exists(f"{path.strip()}.py") else 0  # noqa: PTH110
    depth, quote = 0, ""
    for place, letter in enumerate(team[start:], start):
        if quote:
            quote = "" if letter == quote else quote
        elif letter in "'\"" and depth:
            quote = letter
        elif letter == "+" and not depth:
            yield place
        else:
            depth = max(0, depth + (letter == "(") - (letter == ")"))
