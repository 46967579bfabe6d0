"""One thing that happened, and what speaks for two accounts being of the same thing."""

from dataclasses import dataclass

from doublenine.service.sheets.changes import (
    Action,
    Attend,
    Award,
    Order,
    Stamp,
    StartMatch,
    Write,
    order_of,
)
from doublenine.service.sheets.lines import Line

NEAR_MS = 90_000
"""Two people may write one thing this far apart, and a round takes longer to play."""
SAME_TURN_MS = 6_000
"""Nobody scores twice in this time."""
LAST = 99_999
"""The number in the id of a round that goes by its time of writing. The page has it too."""


@dataclass(eq=False)
class Item:
    """One thing that happened, as one device or several wrote it. `action` holds all they say."""

    lines: list[Line]
    action: Action
    match: str = ""
    key: str = ""
    """Where it stands among the match's rounds."""
    until: float = 0
    """For the end of a match: what was written up to this time counts."""
    is_repeat: bool = False
    """It probably tells what an earlier item does, and does not count unless somebody says so."""

    @property
    def stamp(self) -> Stamp:
        return self.lines[0].first.stamp

    @property
    def clock(self) -> int:
        return self.lines[0].first.clock

    @property
    def order(self) -> tuple[Order, bool, Stamp, str]:
        is_last = isinstance(self.action, Write)
        return order_of(self.key), is_last, self.stamp, self.lines[0].change.id

    @property
    def heads(self) -> list[str]:
        return [line.change.id for line in self.lines]

    @property
    def marks(self) -> list[str]:
        return list({change.id: None for line in self.lines for change in line.family})


def is_part(item: Item) -> bool:
    return isinstance(item.action, Write) and item.action.entry.part


def window_of(item: Item) -> int:
    return SAME_TURN_MS if item.action.type == "score" else NEAR_MS


def share_an_original(one: Item, other: Item) -> bool:
    return not set(one.marks).isdisjoint(other.marks)


def are_near(one: Item, other: Item, window: int = 0) -> bool:
    """Whether, for all that their times say, the two are about the same moment."""
    slot, action = other.lines[0].slot, other.action
    if slot and slot == one.lines[0].slot and (window or not isinstance(action, Award)):
        return True
    arrives = isinstance(action, Attend) and action.newcomer is not None
    is_near = other.clock - one.clock <= (window or window_of(other))
    return is_near or arrives or share_an_original(one, other)


def may_be_one(one: Item, other: Item, is_equal: bool, is_near: bool) -> bool:
    match one.action, other.action:
        case (Write(), _) | (StartMatch(), _):
            return True
        case Award() as award, Award() as rival if award.player == rival.player:
            return award.type == rival.type and (is_equal or is_near)
        case Attend() as attend, Attend() as also if attend.newcomer and also.newcomer:
            return attend.player == also.player
    return share_an_original(one, other)


def are_settled(one: Item, other: Item) -> bool:
    """Whether somebody who saw both has said that both happened."""
    if not all(any(line.kept for line in item.lines) for item in (one, other)):
        return False
    answers = (line.kept for line in (*one.lines, *other.lines) if line.kept)
    answer = max(answers, key=lambda change: change.stamp)
    are_rivals = share_an_original(one, other)
    return all(
        any(answer.knew_of(line.change if are_rivals else line.first) for line in item.lines)
        for item in (one, other)
    )
