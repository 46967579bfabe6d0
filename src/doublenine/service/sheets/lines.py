"""What stands on a sheet once corrections, deletions and moves are allowed for."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter

from doublenine.service.sheets.changes import (
    Mark,
    MoveLines,
    SheetChange,
    Stamp,
    StartMatch,
    order_of,
)

_STAMP, _CLOCK = attrgetter("stamp"), attrgetter("clock")

Slot = tuple[int, str | None]
"""A match's number, and one of its rounds."""


@dataclass(frozen=True, eq=False)
class Line:
    """One device's word on one thing that happened.

    The `change` is the latest correction of the `originals`, whose time and place it keeps, and
    `family` has all of those. `moved` and `kept` are the changes that last did so to it. It is an
    `orphan` if somebody deleted what it corrects.
    """

    change: SheetChange
    originals: tuple[SheetChange, ...]
    family: tuple[SheetChange, ...]
    match: str
    round: str | None
    moved: SheetChange | None
    kept: SheetChange | None
    is_orphan: bool

    @property
    def first(self) -> SheetChange:
        return self.originals[0]

    @property
    def slot(self) -> Slot | None:
        """Where a writer does not say what it had seen, its round is the only sign of that."""
        is_placed = self.round is not None or isinstance(self.change.action, StartMatch)
        return _slot(self.match, self.round) if is_placed and self.first.seen is None else None


class Lines:
    """The same changes give the same lines, whatever order they are added in."""

    def __init__(self) -> None:
        self.changes: dict[str, SheetChange] = {}
        self.stale: Stamp | None = None
        """Lines that were first written before this are as when it was last reset."""
        self._written: list[SheetChange] = []
        self._by_device: defaultdict[str, list[SheetChange]] = defaultdict(list)
        self._corrections: defaultdict[str, list[SheetChange]] = defaultdict(list)
        self._dropped: dict[str, tuple[Stamp, bool]] = {}
        self._moved: dict[str, SheetChange] = {}
        self._kept: dict[str, SheetChange] = {}
        self._earliest: dict[Slot, Stamp] = {}

    def add(self, change: SheetChange) -> None:
        self.changes[change.id] = change
        if isinstance(change.action, MoveLines):
            self._move(change, change.action)
        else:
            insort(self._written, change, key=_STAMP)
            insort(self._by_device[change.by], change, key=_STAMP)
            for old in change.names:
                self._corrections[old].append(change)
        self._touch(self.related([change.id, *change.names]))

    def since(self, stamp: Stamp) -> Iterator[Line]:
        """Those that were first written then or later."""
        later = self._written[bisect_left(self._written, stamp, key=_STAMP) :]
        lines = (self._line(change) for change in later if self._stands(change))
        return (line for line in lines if line.first.stamp >= stamp)

    def related(self, ids: Iterable[str]) -> list[SheetChange]:
        """These lines, with all that they correct and all that corrects any of those."""
        known = (self.changes[each] for each in ids if each in self.changes)
        return _reached(
            (change for change in known if not isinstance(change.action, MoveLines)),
            lambda change: (*self._corrected(change), *self._corrections.get(change.id, ())),
        )

    def _move(self, change: SheetChange, move: MoveLines) -> None:
        back = {*move.put, *move.keep}
        for moved in change.names:
            said = change.stamp, moved not in back
            self._dropped[moved] = max(said, self._dropped.get(moved, said))
        for latest, ids in ((self._moved, move.put if move.round else ()), (self._kept, move.keep)):
            for moved in ids:
                latest[moved] = max(change, latest.get(moved, change), key=_STAMP)

    def _touch(self, family: list[SheetChange]) -> None:
        """Note the earliest line that a change to these may bear on."""
        for change in family:
            earliest = min(
                each.stamp for each in (family[0], *first_unseen(change, self._by_device))
            )
            for action in (each.action for each in (change, self._moved.get(change.id)) if each):
                slot, whole = _slot(action.match, _round_of(action)), _slot(action.match, None)
                if slot != whole or isinstance(action, StartMatch):
                    earliest = min(earliest, self._earliest.get(slot, earliest))
                for place in (slot, whole):
                    self._earliest[place] = min(earliest, self._earliest.get(place, earliest))
            self.stale = min(earliest, self.stale or earliest)

    def _is_dropped(self, change: SheetChange) -> bool:
        return change.id in self._dropped and self._dropped[change.id][1]

    def _stands(self, change: SheetChange) -> bool:
        later = (new for new in self._corrections.get(change.id, ()) if _corrects(new, change))
        return not self._is_dropped(change) and all(map(self._is_dropped, later))

    def _corrected(self, change: SheetChange) -> Iterator[SheetChange]:
        known = (self.changes[old] for old in change.names if old in self.changes)
        return (old for old in known if _corrects(change, old))

    def _line(self, change: SheetChange) -> Line:
        family = _reached([change], self._corrected)
        originals = tuple(each for each in family if not any(self._corrected(each)))
        moved, kept = (
            max((latest[each.id] for each in family if each.id in latest), key=_STAMP, default=None)
            for latest in (self._moved, self._kept)
        )
        action, is_mark = (moved or originals[0]).action, isinstance(change.action, Mark)
        match, round_ = (
            (action.match, _round_of(action)) if is_mark else (change.action.match, None)
        )
        is_orphan = any(map(self._is_dropped, family))
        return Line(change, originals, tuple(family), match, round_, moved, kept, is_orphan)


def first_unseen(change: SheetChange, written: dict[str, list[SheetChange]]) -> list[SheetChange]:
    """Of each other device's changes, the first that the writer of this one did not know of."""
    if (seen := change.seen) is None:
        return []
    others = ((seen.get(by, -1), own) for by, own in written.items() if by != change.by)
    return [own[bisect_right(own, t, key=_CLOCK)] for t, own in others if own[-1].clock > t]


def _reached(
    first: Iterable[SheetChange], onward: Callable[[SheetChange], Iterable[SheetChange]]
) -> list[SheetChange]:
    found, waiting = {}, list(first)
    while waiting:
        if (change := waiting.pop()).id not in found:
            found[change.id] = change
            waiting += onward(change)
    return sorted(found.values(), key=_STAMP)


def _corrects(new: SheetChange, old: SheetChange) -> bool:
    return type(new.action) is type(old.action) and old.stamp < new.stamp


def _round_of(action: object) -> str | None:
    return action.round if isinstance(action, Mark | MoveLines) else None


def _slot(match: str, round_: str | None) -> Slot:
    return order_of(match)[0], round_
