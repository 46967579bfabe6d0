"""The names in a pasted list, a CSV file or a workbook."""

import re
from itertools import islice

from doublenine.clubs.draw import ClubError
from doublenine.records.decoding import decode
from doublenine.records.files import MOST_BYTES
from doublenine.sheet.files.delimited import csv_rows
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.workbook import is_workbook, workbook_rows
from doublenine.sheet.people import folded

MOST_MEMBERS = 1000
_ABOVE_THE_NAMES = 10
# As `folded` leaves them, without spaces.
_WHOLE = "name names fullname player players member members navn fulltnavn spiller spillere medlem"
_WHOLE += " medlemmer nombre nombres nombrecompleto jugador jugadora jugadores socio socios"
_GIVEN = "firstname givenname forename fornavn"
_FAMILY = "lastname surname familyname etternavn apellido apellidos"
_LIST_MARK = re.compile(r"^(\d+[.)]\s*|[-*•–]\s+)")


def read_roster(data: bytes | str) -> list[str]:
    """A name a line, or all on one line. Under headings, the columns that hold names."""
    rows = _rows(data)
    for at, row in enumerate(rows[:_ABOVE_THE_NAMES]):
        if columns := _name_columns(row):
            named = [[below.cell(column) for column in columns] for below in rows[at + 1 :]]
            break
    else:
        named = [[cell] for cell in rows[0].cells] if len(rows) == 1 else [r.cells for r in rows]
    names = [" ".join(filter(_is_name, (_LIST_MARK.sub("", c) for c in row))) for row in named]
    names = [name for name in names if name]
    if not names:
        raise ClubError("clubs.no_names")
    if len(names) > MOST_MEMBERS:
        raise ClubError("clubs.too_many_members", limit=MOST_MEMBERS)
    return names


def _rows(data: bytes | str) -> list[Row]:
    most = MOST_MEMBERS + _ABOVE_THE_NAMES + 1
    if isinstance(data, bytes) and is_workbook(data[:8]):
        return next(filter(None, workbook_rows(data, MOST_BYTES, most).values()), [])
    text = decode(data)
    if not re.match(r'"?sep=', text, re.IGNORECASE):
        # Commas also stand inside cells, as in "Hansen, Kari"; the others seldom do.
        lines = text.count("\n") / 2
        separator = next((each for each in "\t;" if text.count(each) > lines), ",")
        text = f"sep={separator}\n{text}"
    return list(islice(csv_rows(text), most))


def _name_columns(row: Row) -> list[int]:
    headings = [re.sub(r"\W|_", "", folded(cell)) for cell in row.cells]

    def first(words: str) -> list[int]:
        return [at for at, heading in enumerate(headings) if heading in words.split()][:1]

    return (first(_GIVEN) or first(_WHOLE)) + first(_FAMILY)


def _is_name(cell: str) -> bool:
    """Not a number, a date, a telephone number or an e-mail address."""
    return any(letter.isalpha() for letter in cell) and not re.search(r"\w@\w", cell)
