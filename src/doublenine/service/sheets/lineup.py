"""Who plays a match and by what rules, once its amendments and arrivals are allowed for."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from doublenine.rules.errors import DominoError
from doublenine.service.sheets.changes import (
    AmendMatch,
    Attend,
    Order,
    SheetChange,
    StartMatch,
    order_of,
)
from doublenine.sheet import Adjustment, Entry, Sheet
from doublenine.sheet.people import Person, people_in


def blank_of(start: StartMatch) -> Sheet:
    names = [player.name for player in start.players]
    if len({player.id for player in start.players}) < len(names):
        raise DominoError("sheet.same_id")
    return Sheet.new(names, start.rules.game, **start.rules.options)


class Lineup:
    """`usual` is the empty sheet that a rematch would have, and `blank` this match's own.

    `refused` has each arrival for which there is no place, with the reason.
    """

    def __init__(self, start: StartMatch, changes: Iterable[SheetChange]) -> None:
        self.players = list(start.players)
        self.usual = blank_of(start)
        self.ends_after = 0
        self.refused: list[tuple[SheetChange, DominoError]] = []
        self._fixed = start.fixed
        self._arrivals: dict[str, tuple[Order, int]] = {}
        self._attendance: list[tuple[Order, Attend]] = []
        for change in sorted(changes, key=lambda change: change.stamp):
            if isinstance(change.action, AmendMatch):
                self._amend(change.action)
            elif isinstance(change.action, Attend) and not start.fixed:
                try:
                    self._attend(change.action)
                except DominoError as error:
                    self.refused.append((change, error))
        self._attendance.sort(key=lambda each: each[0])
        self.ids = [player.id for player in self.players]
        self.blank = self.usual
        if self.ends_after:
            with suppress(DominoError):
                self.blank = self.usual.end_after(self.ends_after)

    @property
    def people(self) -> list[tuple[Person, ...]]:
        """By column."""
        return [
            people_in(player.name, pair=self.blank.by_teams)
            if player.people is None
            else tuple(Person(p.id or Person.named(p.name).id, p.name) for p in player.people)
            for player in self.players
        ]

    def attendance(self, order: Order, previous: Order | None) -> Entry:
        """An empty entry for a round: who is away, and who has come since the `previous` one."""
        status = {player: "gone" for player, (came, _) in self._arrivals.items() if came > order}
        for when, attend in self._attendance:
            if when <= order:
                is_over = attend.status == "sits" and when < order
                status[attend.player] = "plays" if is_over else attend.status
        starts = tuple(
            Adjustment(self.ids.index(player), points, start=True)
            for player, (came, points) in self._arrivals.items()
            if points and came <= order and (previous is None or previous < came)
        )
        absent, gone = (
            tuple(column for column, player in enumerate(self.ids) if status.get(player) == away)
            for away in ("sits", "gone")
        )
        return self.playable(Entry(absent=absent, gone=gone, adjustments=starts))

    def playable(self, entry: Entry) -> Entry:
        """Two devices may each let somebody go, and leave too few. Then nobody goes."""
        if entry.away and (self.blank.rules.partners or len(self.ids) - len(entry.away) < 2):
            return replace(entry, absent=(), gone=())
        return entry

    def changes_after(self, order: Order | None) -> bool:
        return bool(self._attendance) and (order is None or self._attendance[-1][0] > order)

    def _amend(self, amend: AmendMatch) -> None:
        if amend.rounds is not None:
            self.ends_after = amend.rounds
        if self._fixed and not amend.reseats:
            return
        changed = {player.id: player for player in amend.players}
        players = [changed.get(player.id, player) for player in self.players]
        # Two renamings that were each fine alone may clash, and then the first stands.
        with suppress(DominoError):
            self.usual = replace(self.usual, players=tuple(player.name for player in players))
            self.players = players
        if amend.target and not self._fixed:
            with suppress(DominoError):
                self.usual = self.usual.to_target(amend.target)

    def _attend(self, attend: Attend) -> None:
        when = order_of(attend.round)
        if attend.newcomer and all(player.id != attend.player for player in self.players):
            self.usual = replace(self.usual.arrive(attend.newcomer.name, attend.start), entries=())
            self.players.append(attend.newcomer.model_copy(update={"id": attend.player}))
            self._arrivals[attend.player] = (when, attend.start)
        self._attendance.append((when, attend))
