"""Who plays a match and by what rules, once its amendments and arrivals are allowed for."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from doublenine.rules.errors import DominoError
from doublenine.service.sheets.changes import AmendMatch, Attend, SheetChange, StartMatch
from doublenine.sheet import Sheet
from doublenine.sheet.people import Person, people_in


def blank_of(start: StartMatch) -> Sheet:
    names = [player.name for player in start.players]
    if len({player.id for player in start.players}) < len(names):
        raise DominoError("sheet.same_id")
    return Sheet.new(names, start.rules.game, **start.rules.options)


class Lineup:
    """`blank` is the empty sheet. `refused` has each arrival that there is no place for."""

    def __init__(self, start: StartMatch, changes: Iterable[SheetChange]) -> None:
        self.players = list(start.players)
        self.blank = blank_of(start)
        self.club: str | None = None
        self.arrivals: dict[str, int] = {}
        """The column that each change added."""
        self.refused: dict[str, DominoError] = {}
        for change in changes:
            if isinstance(action := change.action, AmendMatch):
                self._amend(action)
            elif isinstance(action, Attend) and action.newcomer and action.player not in self.ids:
                try:
                    self.blank = replace(self.blank.arrive(action.newcomer.name), entries=())
                except DominoError as error:
                    self.refused[change.id] = error
                else:
                    self.arrivals[change.id] = len(self.players)
                    self.players.append(action.newcomer.model_copy(update={"id": action.player}))

    @property
    def ids(self) -> list[str]:
        return [player.id for player in self.players]

    @property
    def people(self) -> list[tuple[Person, ...]]:
        """By column."""
        return [
            people_in(player.name, pair=self.blank.by_teams)
            if player.people is None
            else tuple(Person(p.id or Person.named(p.name).id, p.name) for p in player.people)
            for player in self.players
        ]

    def _amend(self, amend: AmendMatch) -> None:
        self.club = amend.club or self.club
        changed = {player.id: player for player in amend.players}
        players = [changed.get(player.id, player) for player in self.players]
        # Two renamings that were each fine alone may clash, and then the first stands.
        with suppress(DominoError):
            self.blank = replace(self.blank, players=tuple(player.name for player in players))
            self.players = players
        if amend.target:
            with suppress(DominoError):
                self.blank = self.blank.to_target(amend.target)
