"""A sheet as CSV, for a spreadsheet and for `read_csv` alike."""

import csv
import io
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from doublenine.sheet.doubts import always_asked, doubts
from doublenine.sheet.entry import NOBODY, Adjustment, Entry
from doublenine.sheet.files.escaping import as_text
from doublenine.sheet.files.words import FORMAT, MARK, OF_A_PLAYER, OF_A_ROUND, word
from doublenine.sheet.scored import ScoredRound
from doublenine.sheet.sheet import Sheet

Cell = int | str | None
# A kind of column, and whose it is if it is a player's.
Key = tuple[str, int | None]
Line = dict[Key, Cell]

_KINDS = (
    "round",
    *(kind for kind in OF_A_PLAYER if kind != "points"),
    *OF_A_ROUND,
    "note",
    "points",
)
# Where the decimal mark is a comma, spreadsheets expect semicolons between cells. By CLDR, it is
# a full stop in the Spanish of these regions.
_SEMICOLONS = ("nb", "es")
_SPANISH_WITH_COMMAS = "419 br bz cu do gt hn mx ni pa pe pr sv us"


def write_csv(sheet: Sheet, language: str = "en") -> bytes:
    """A title with the rules, a row for each round, and the totals. UTF-8, with a BOM for Excel.

    The `language` may have a region, as in "es-MX", which decides what parts the cells.
    """
    return Exporter(language).write(sheet)


def language_and_separator(locale: str) -> tuple[str, str]:
    """The language of a locale such as "es-MX", and what its spreadsheets expect between cells."""
    language, *rest = locale.lower().replace("_", "-").split("-")
    commas = language == "es" and bool({*rest} & {*_SPANISH_WITH_COMMAS.split()})
    return language, ";" if language in _SEMICOLONS and not commas else ","


@dataclass
class _Round:
    source: ScoredRound | Entry
    lines: list[Line]
    text: str = ""


class Exporter:
    """Writes a sheet again and again, working only on the rounds that have changed."""

    def __init__(self, language: str = "en") -> None:
        self._language, self._separator = language_and_separator(language)
        self._of: object = None
        self._rounds: list[_Round] = []
        self._used: Counter[str] = Counter()
        self._keys: list[Key] = []

    def write(self, sheet: Sheet) -> bytes:
        self._update(sheet)
        if (keys := self._columns(sheet)) != self._keys:
            self._keys = keys
            for round_ in self._rounds:
                round_.text = ""
        for round_ in self._rounds:
            round_.text = round_.text or self._text(round_.lines)
        header: Line = {key: self._heading(sheet, *key) for key in keys}
        totals = {("round", None): self._word("total")} | _by_player("points", sheet.totals)
        top = self._text([{("round", None): _title(sheet)}, header])
        body = "".join(round_.text for round_ in self._rounds)
        return (top + body + self._text([totals])).encode("utf-8-sig")

    def _update(self, sheet: Sheet) -> None:
        sources: list[ScoredRound | Entry] = [*sheet.rounds, *sheet.entries[len(sheet.rounds) :]]
        same = 0
        if self._of == (sheet.rules, sheet.players):
            most = min(len(sources), len(self._rounds))
            same = next((n for n in range(most) if self._rounds[n].source is not sources[n]), most)
        self._of = sheet.rules, sheet.players
        self._used -= _kinds(self._rounds[same:])
        self._rounds[same:] = [
            _Round(source, self._lines(sheet, source, number))
            for number, source in enumerate(sources[same:], same)
        ]
        self._used += _kinds(self._rounds[same:])

    def _columns(self, sheet: Sheet) -> list[Key]:
        """Those that have anything in them, and those without which the rules cannot score."""
        needed = {"round", "points", *(fact.name for fact in always_asked(sheet.rules))}
        needed |= {"in_play"} if sheet.rules.count else set()
        return [
            (kind, column)
            for kind in _KINDS
            if kind in needed or self._used[kind]
            for column in (range(len(sheet.players)) if kind in OF_A_PLAYER else (None,))
        ]

    def _lines(self, sheet: Sheet, source: ScoredRound | Entry, number: int) -> list[Line]:
        """A round's own line, and one for each bonus or penalty, so that the points add up."""
        if isinstance(source, Entry):
            entry, points = source, {}
        else:
            entry = replace(source.entry, in_play=source.in_play)
            points = _by_player("points", _own_points(source))
        line = {("round", None): number + 1} | self._entered(sheet, entry, number) | points
        return [line, *map(self._adjustment, entry.adjustments)]

    def _entered(self, sheet: Sheet, entry: Entry, number: int) -> Line:
        columns = range(len(sheet.players))
        in_play = [sum(points for c, points in entry.in_play if c == column) for column in columns]
        summed = replace(entry, in_play=tuple((c, p) for c, p in enumerate(in_play) if p))
        # Deleting a round moves the later ones to other doubles, and they must still read back.
        sure = any(doubts(sheet.rules, sheet.players, summed, number))
        named = {NOBODY: self._nobody(sheet), None: None} | dict(enumerate(sheet.players))
        seats = {"out": entry.out, "winner": entry.winner, **entry.stated}
        of_the_round: dict[str, Cell] = {
            **{kind: named[seat] for kind, seat in seats.items()},
            "exact" if entry.exact else "number": entry.number,
            "bonus": " ".join(entry.bonuses) or None,
            "sure": self._word("yes") if sure else None,
            "ends": entry.ends and self._word(entry.ends),
        }
        # In brackets, since a spreadsheet takes 9-8 for a day in September.
        tiles = (
            hand and " ".join(f"[{t.high}|{t.low}]" for t in hand.tiles) for hand in entry.hands
        )
        return {
            **_by_player("pips", (hand.pips if hand else None for hand in entry.hands)),
            **_by_player("tiles", (own or None for own in tiles)),
            **_by_player("in_play", (points or None for points in in_play)),
            **{("away", column): self._word("absent") for column in entry.absent},
            **{("away", column): self._word("gone") for column in entry.gone},
            **{(kind, None): cell for kind, cell in of_the_round.items()},
        }

    def _adjustment(self, made: Adjustment) -> Line:
        return {
            ("round", None): self._word("start" if made.start else "adjustment"),
            ("note", None): made.note or None,
            ("points", made.column): made.points,
        }

    def _heading(self, sheet: Sheet, kind: str, column: int | None) -> str:
        said = self._word(kind)
        return said if column is None else f"{sheet.players[column]} ({said})"

    def _nobody(self, sheet: Sheet) -> str:
        """The word for a tie, which must not be a player's name."""
        usual = self._word("nobody")
        spellings = (usual, "-", *(usual + "." * dots for dots in range(1, len(sheet.players))))
        names = {name.casefold() for name in sheet.players}
        return next(spelling for spelling in spellings if spelling not in names)

    def _word(self, key: str) -> str:
        return word(key, self._language)

    def _text(self, lines: list[Line]) -> str:
        text = io.StringIO()
        # Some spreadsheets split at both commas and semicolons, so all text is quoted.
        writer = csv.writer(text, delimiter=self._separator, quoting=csv.QUOTE_NONNUMERIC)
        for line in lines:
            cells = map(line.get, self._keys)
            writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in cells])
        return text.getvalue()


def _title(sheet: Sheet) -> str:
    """Every option is written, so that a later change of default cannot alter the score."""
    said = {"format": FORMAT, "game": sheet.rules.game, **sheet.rules.options}
    return f"{MARK}: " + " ".join(f"{key}={str(value).lower()}" for key, value in said.items())


def _by_player(kind: str, cells: Iterable[Cell]) -> Line:
    return {(kind, column): cell for column, cell in enumerate(cells)}


def _own_points(scored: ScoredRound) -> list[int]:
    """Without those that the lines under it give."""
    points = list(scored.points)
    for made in scored.entry.adjustments:
        points[made.column] -= made.points
    return points


def _kinds(rounds: list[_Round]) -> Counter[str]:
    lines = (line for round_ in rounds for line in round_.lines)
    return Counter(kind for line in lines for (kind, _), cell in line.items() if cell is not None)
