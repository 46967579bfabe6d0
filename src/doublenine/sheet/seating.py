"""Who plays a round. The rules score those seats alone, as a smaller table."""

from dataclasses import dataclass, replace
from functools import lru_cache

from doublenine.rules.errors import InvalidRules
from doublenine.rules.ruleset import Rules
from doublenine.sheet.ending import Ending, Names, ending_of
from doublenine.sheet.entry import NOBODY, Entry
from doublenine.sheet.errors import SheetError, Undecided


@lru_cache(maxsize=256)
def for_players(rules: Rules, players: int) -> Rules:
    """The same rules for a table of another size, with that size's usual hand if it has one."""
    options = {**rules.options, "players": players}
    if "hand_size" not in rules.changes:
        usual = {name: value for name, value in options.items() if name != "hand_size"}
        try:
            return Rules.preset(rules.policies, **usual)
        except InvalidRules:
            pass
    return Rules.preset(rules.policies, **options)


@dataclass(frozen=True)
class Seating:
    """The `rules` and `names` of those who play, and the sheet's `columns` that they have."""

    rules: Rules
    names: Names
    columns: tuple[int, ...]

    def seated(self, entry: Entry) -> Entry:
        """The entry with seats for columns."""
        if not entry.away:
            return entry
        seats = {column: seat for seat, column in enumerate(self.columns)}

        def seat(column: int | None) -> int | None:
            return None if column is None else seats.get(column, NOBODY)

        return replace(
            entry.stating({name: seat(column) for name, column in entry.stated.items()}),
            hands=entry.hands and tuple(entry.hands[column] for column in self.columns),
            out=seat(entry.out),
            winner=seat(entry.winner),
            absent=(),
            gone=(),
        )

    def ending(self, entry: Entry, number: int) -> Ending:
        """How the round ended, by seat. What it asks is by column."""
        try:
            return ending_of(self.rules, self.names, self.seated(entry), number)
        except Undecided as asked:
            choices = tuple(c if c == NOBODY else self.columns[c] for c in asked.choices)
            said = {**asked.message.params, "choices": choices}
            raise Undecided(asked.message.code, **said) from None


def seating_for(rules: Rules, names: Names, entry: Entry) -> Seating:
    away = entry.away
    columns = tuple(column for column in range(len(names)) if column not in away)
    if not away:
        return Seating(rules, names, columns)
    if rules.partners:
        raise SheetError("sheet.partners_all_play")
    if len(columns) < 2:
        raise SheetError("sheet.too_few_playing")
    return Seating(for_players(rules, len(columns)), tuple(names[c] for c in columns), columns)
