"""Lining up what devices wrote without seeing each other, by what it says and when it was written.

Lines that say the same at the same time are one `Item`. Where the rest could be read in more than
one way, the whole stretch is in doubt, and a person is asked once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from doublenine.rules.ruleset import Rules
from doublenine.service.sheets.changes import (
    Action,
    AmendMatch,
    Attend,
    Award,
    EndMatch,
    Mark,
    SheetChange,
    Stamp,
    StartMatch,
    Write,
)
from doublenine.service.sheets.entries import together
from doublenine.service.sheets.items import (
    LAST,
    NEAR_MS,
    Item,
    are_near,
    are_settled,
    is_part,
    may_be_one,
    share_an_original,
    window_of,
)
from doublenine.service.sheets.lines import Line, Slot, first_unseen

_LOOK_BACK = 100
"""Items of one kind that a line is compared with, so that the work grows as the stretch does."""


class Table(NamedTuple):
    """What the start of a match says of how its lines are read."""

    rules: Rules
    ids: list[str]
    sides: frozenset[frozenset[str]]


@dataclass(eq=False)
class Stretch:
    """Lines that were written apart, with all that came between them; or else a single line."""

    lines: list[Line]
    tables: Mapping[str, Table]
    items: list[Item] = field(default_factory=list)
    in_doubt: bool = False

    def __post_init__(self) -> None:
        self._enders: defaultdict[Slot | None, set[str]] = defaultdict(set)
        for line in self.lines:
            if isinstance(action := line.change.action, Write) and not action.entry.part:
                self._enders[line.slot].add(line.first.by)
        if (
            len(self.lines) < 4
            or any(line.kept for line in self.lines)
            or not self._says_the_same()
        ):
            self._line_up(patient=False)

    def _says_the_same(self) -> bool:
        """Two rounds or more with the same hands are no coincidence, whenever they were written."""
        self._line_up(patient=True)
        ends = [(i.action, i.lines) for i in self.items if isinstance(i.action, Write)]
        twice = (
            end.entry.hands and len(lines) + len(lines[0].originals) > 2 for end, lines in ends
        )
        return len(ends) > 1 and all(twice) and not self.in_doubt

    def _line_up(self, patient: bool) -> None:
        self.items, kinds = [], defaultdict[type, list[Item]](list)
        for line in self.lines:
            earlier = kinds[type(line.change.action)]
            if not self._join(
                line, earlier[-_LOOK_BACK:], patient and line.change.action.type == "write"
            ):
                earlier.append(Item([line], line.change.action))
                self.items.append(earlier[-1])
        self.in_doubt = any(line.is_orphan for line in self.lines)
        self._place()
        for items in kinds.values():
            repeated: set[Item] = set()
            for at, item in enumerate(items):
                self._compare(item, items[max(at - _LOOK_BACK, 0) : at], repeated)
            self.in_doubt |= len(items) > _LOOK_BACK and self._are_open(items[0], items[-1])

    def _join(self, line: Line, earlier: list[Item], patient: bool) -> bool:
        """Add the line to the item that it tells of, if there is one."""
        own, found = Item([line], line.change.action), []
        for item in self._unordered(own, earlier):
            if action := self._together(item, own):
                if are_near(item, own):
                    found.append((own.clock - item.clock, item, action))
                elif patient or (is_part(item) and is_part(own) and are_settled(item, own)):
                    found.append((2**64 + item.clock, item, action))
        if found:
            _, item, item.action = min(found, key=lambda each: each[0])
            item.lines.append(line)
        return bool(found)

    def _compare(self, item: Item, earlier: list[Item], repeated: set[Item]) -> None:
        """Doubt an item that may be another device's account of an earlier one."""
        for other in self._unordered(item, earlier):
            is_equal, is_near = bool(self._together(other, item)), are_near(other, item, NEAR_MS)
            if are_settled(other, item) or not may_be_one(other, item, is_equal, is_near):
                continue
            self.in_doubt = True
            if isinstance(item.action, Award) and not share_an_original(other, item):
                is_likely = is_equal and (is_near or item.action.type != "score")
            else:
                is_likely = not is_part(item) if is_equal else is_near
            if is_likely and not (item.is_repeat or other.is_repeat or other in repeated):
                item.is_repeat = True
                repeated.add(other)

    def _unordered(self, item: Item, earlier: list[Item]) -> Iterator[Item]:
        """Those that no writer has put before this one, the latest first."""
        for other in reversed(earlier):
            if self._are_apart(other, item):
                yield other
            elif isinstance(item.action, Write) and not item.lines[0].slot:
                # Rounds keep their order, so what came before that one came before this one.
                return

    def _place(self) -> None:
        """Give each item its match and its place there. Time decides what its writer could not."""
        turn: Item | None = None
        endings: list[Item] = []
        for item in self.items:
            line = max(item.lines, key=lambda line: line.moved.stamp if line.moved else (-1, ""))
            item.match, item.until = line.match, item.clock
            item.key = line.round or f"{LAST}.{item.clock:016}{item.lines[0].first.id}"
            if turn and not line.round and isinstance(item.action, Mark | EndMatch):
                self._place_after(turn, item)
            if isinstance(item.action, StartMatch) or _ends_now(item):
                turn = item
            elif isinstance(item.action, Write) and not line.moved:
                rivals = self._unordered(item, endings[-_LOOK_BACK:])
                if any(rivals) and item.order[0] <= endings[-1].order[0]:
                    number, is_plain, rest = endings[-1].order[0]
                    item.key = f"{number + is_plain}.{rest}0"
                endings.append(item)

    def _place_after(self, turn: Item, item: Item) -> None:
        """`turn` began or ended a match, and the item was written later."""
        if not self._are_apart(turn, item):
            if any(line.match == own.match for line, own in product(item.lines, turn.lines)):
                item.match = turn.match
        elif item.clock - turn.clock <= window_of(item):
            turn.until = item.clock
        else:
            item.match = turn.match
            self.in_doubt |= not are_settled(turn, item)

    def _are_open(self, one: Item, other: Item) -> bool:
        return self._are_apart(one, other) and not are_settled(one, other)

    def _are_apart(self, one: Item, other: Item) -> bool:
        return all(self._lines_apart(*pair) for pair in product(one.lines, other.lines))

    def _lines_apart(self, one: Line, other: Line) -> bool:
        pairs = list(product(one.originals, other.originals))
        if any(a is b for a, b in pairs):
            return True
        if one.slot and one.slot == other.slot:
            is_award = isinstance(one.change.action, Award)
            if is_award and (one.first.by == other.first.by or len(self._enders[one.slot]) < 2):
                return False
            return one.match == other.match or self._are_alike(one.match, other.match)
        return not any(a.knew_of(b) or b.knew_of(a) for a, b in pairs)

    def _are_alike(self, match: str, other: str) -> bool:
        one, two = self.tables[match], self.tables[other]
        return (one.rules.game, one.sides) == (two.rules.game, two.sides)

    def _together(self, earlier: Item, later: Item) -> Action | None:
        """What the two say together, if they can be one."""
        match earlier.action, later.action:
            case Write() as one, Write() as other:
                rules, ids, _ = self.tables[earlier.lines[0].match]
                entry = together(one.entry, other.entry, rules, ids)
                said = {"entry": entry, "sure": one.sure or other.sure}
                return one.model_copy(update=said) if entry else None
            case StartMatch() as start, StartMatch() as again:
                return start if self._are_alike(start.match, again.match) else None
            case Attend() as attend, Attend() as also:
                is_same = _gist(attend) == _gist(also) and bool(attend.newcomer) == bool(
                    also.newcomer
                )
                return attend if is_same else None
            case AmendMatch(), _:
                return None
        return earlier.action if _gist(earlier.action) == _gist(later.action) else None


def cut_into(runs: list[list[Line]], lines: Iterable[Line]) -> Iterator[None]:
    """Cut lines, a step for each, wherever all who wrote later knew of all written earlier."""
    written: defaultdict[str, list[SheetChange]] = defaultdict(list)
    slots: dict[Slot, Stamp] = {}
    for line in lines:
        reach = min(each.stamp for each in (line.first, *first_unseen(line.first, written)))
        if line.slot:
            reach = min(reach, slots.setdefault(line.slot, line.first.stamp))
        written[line.first.by].append(line.first)
        runs.append([line])
        while len(runs) > 1 and runs[-2][-1].first.stamp >= reach:
            runs[-2] += runs[-1]
            runs.pop()
        yield


def _gist(action: Action) -> dict[str, object]:
    return action.model_dump(exclude={"match", "round", "replaces", "sure", "note", "newcomer"})


def _ends_now(item: Item) -> bool:
    return isinstance(item.action, EndMatch) and not item.action.finish_round
