"""The players and pairs in a pasted list, a CSV file or a workbook.

Each line is seated, left out, or in doubt. None is dropped, joined or seated on a guess.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from doublenine.clubs.draw import ClubError
from doublenine.messages import Message
from doublenine.records import MOST_BYTES
from doublenine.rules.errors import quoted
from doublenine.sheet.files.opening import open_tabs
from doublenine.sheet.files.table import Row, Tab
from doublenine.sheet.files.words import is_in, meaning, words_in
from doublenine.sheet.people import folded, people_in

MOST_MEMBERS = 1000
_MOST_ROWS = 5000
_ABOVE_THE_NAMES, _SAMPLE = 10, 20
_LONGEST_LINE, _MOST_CAPITALS, _MOST_WORDS = 300, 4, 7

_PARTS = ("given name", "middle name", "whole name", "family name", "second family name")
_NUMBERING = re.compile(
    r"#?\d{1,4}(?:\ufe0f?\u20e3|[ºª°]|\b(?!:\d))[-–.):\s]*|[-*•·–—>@]+\s*|[a-z]\) "
)
_BOX = re.compile(r"\[([xX ]?)\]\s*")
_CONTACT = re.compile(r"[<(]?(?:mailto:)?[^\s<>(]+@[^\s>)]+[>)]?|\(?\+?\(?\d[\d ().-]{5,}\d\)?")
_AND = re.compile(r"(?:^|\s+)(?:and|og|y|e(?=\s+h?[ií]))\s+", re.IGNORECASE)
# A question, a time, a date, a sum of money, a guest, or a remark after a dash or in brackets.
_REMARK = re.compile(r"[?!:$€£=;|{·•~]|\d{3}|\d\D|\s[-–—]\s|\([a-zæøå]|[+x] ?\d")
# Several lines or spaced-out names in one cell, or a cross.
_AS_WRITTEN = re.compile(r"\n|\w  +\w+  +\w|[❌❓✗✘☐]")


class Line(NamedTuple):
    """One of the entries on line `number`: no `names`, one, or the two of a pair.

    `why` says why it is left out or in doubt.
    """

    number: int
    text: str
    names: tuple[str, ...] = ()
    status: Literal["seated", "doubtful", "left_out"] = "seated"
    why: Message | None = None

    def doubted(self, why: str | None) -> "Line":
        if why is None or self.status != "seated":
            return self
        return self._replace(status="doubtful", why=Message(f"roster.why.{why}"))


def read_entrants(data: bytes | str) -> tuple[list[tuple[str, ...]], list[Message]]:
    """Each player or pair, and a word on each line that was left out. A line in doubt raises."""
    lines = roster_lines(data)
    for line in lines:
        if line.status == "doubtful":
            raise ClubError("roster.doubtful", **_about(line))
    entrants = [line.names for line in lines if line.status == "seated"]
    if not entrants:
        raise ClubError("clubs.no_names")
    left_out = (line for line in lines if line.status == "left_out")
    return entrants, [Message("roster.left_out", **_about(line)) for line in left_out]


def roster_lines(data: bytes | str) -> list[Line]:
    tabs = open_tabs(data, MOST_BYTES, _MOST_ROWS)
    if any(len(tab.rows) == _MOST_ROWS for tab in tabs):
        raise ClubError("clubs.too_many_members", limit=MOST_MEMBERS)
    # Of several tabs, the first with a heading over its names is the roster.
    tabs.sort(key=lambda tab: _header(tab.rows) is None)
    lines = list(islice(_lines(tabs[0]), _MOST_ROWS)) if tabs else []
    seated = sum(len(line.names) for line in lines if line.status == "seated")
    if seated > MOST_MEMBERS or len(lines) == _MOST_ROWS:
        raise ClubError("clubs.too_many_members", limit=MOST_MEMBERS)
    for tab in tabs[1:]:
        other = Line(tab.rows[0].line, tab.name)
        is_clear = _header(tabs[0].rows) is not None
        lines.append(_left_out(other, "other_tab") if is_clear else other.doubted("other_tab"))
    seen: set[str] = set()
    for at, line in enumerate(lines):
        keys = set(map(folded, line.names))
        lines[at] = line.doubted("twice" if keys & seen else None)
        seen |= keys if line.status == "seated" else set()
    return lines


def _about(line: Line) -> dict[str, object]:
    return {"line": line.number, "text": quoted(line.text), "why": line.why}


def _lines(tab: Tab) -> Iterator[Line]:
    rows, marks = tab.rows, {p.number: mark for p, mark in tab.marks.items() if p.unit == "line"}
    if str(rows[0]).upper() == "BEGIN:VCARD":
        cards = ((row, str(row).partition(":")) for row in rows)
        lines = (_entry(row, name) for row, (key, _, name) in cards if key.split()[:1] == ["FN"])
    elif (at := _header(rows)) is not None:
        for row in rows[: at + 1]:
            line, is_narrower = _entry(row, str(row)), len(row.filled) < len(rows[at].filled)
            is_heading = row is rows[at] or is_narrower or line.status != "seated"
            yield _left_out(line, "heading") if is_heading else line.doubted("title")
        columns = _name_columns(rows[at])
        lines = (line for row in rows[at + 1 :] for line in _under(rows[at], columns, row))
    else:
        lines = (line for line in _listed(rows))
    yield from (line.doubted(marks.get(line.number)) for line in lines)


def _header(rows: list[Row]) -> int | None:
    """The widest row at the top with a heading for names. A title may have such a word too."""
    top = (at for at, row in enumerate(rows[:_ABOVE_THE_NAMES]) if any(map(_part, row.cells)))
    return max(top, key=lambda at: len(rows[at].filled), default=None)


def _part(heading: str) -> str | None:
    """Which part of a name a column holds: "Surname", "Player 2", "What is your name?"."""
    words = () if heading[:1].isdecimal() else _telling(heading)  # "12 players" only counts them.
    for part in (*_PARTS, "partner"):
        if words and (is_in(part, "".join(words)) or all(is_in(part, word) for word in words)):
            return part
    # As in "Nombre y apellidos".
    is_both = len(words) == 2 and is_in("family name", words[1]) and _part(words[0])
    return "whole name" if is_both else None


def _name_columns(header: Row) -> dict[int, str]:
    """The part of a name in each column that has one."""
    parts = {at: part for at, heading in enumerate(header.cells) if (part := _part(heading))}
    said = {at: _telling(header.cells[at]) for at in parts if parts[at] == "whole name"}
    # Beside "Name" or "Player 1, Player 2", "Member" may be a yes and "Pair" a team's name.
    counts = Counter(said.values())
    best = max(counts, key=lambda words: (counts[words], is_in("one name", *words)), default=())
    best = best if is_in("one name", *best) or "given name" not in parts.values() else ()
    second = {at + 1 for at in parts if parts[at] == parts.get(at + 1) == "family name"}
    parts |= dict.fromkeys(second, "second family name")
    return {at: part for at, part in parts.items() if said.get(at, best) == best}


def _telling(heading: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in words_in(heading) if not is_in("filler", word))


def _under(header: Row, columns: dict[int, str], row: Row) -> Iterator[Line]:
    if row.cells == header.cells:
        yield _left_out(_entry(row, ""), "heading")
        return
    if len(header.cells) == 1 < sum(bool(_bare(cell)) for cell in row.filled):
        if len(row.filled) == 2 and is_in("one name", header.cells[0]):
            yield _entry(row, ", ".join(row.filled))
        else:
            yield from (line.doubted("several") for line in _several(row, [row]))
        return
    cells = {at: cell for at in columns if (cell := _bare(row.cell(at)))}
    people: list[dict[str, str]] = [{}]
    for at, cell in cells.items():  # A part of a name that comes again is another person's.
        if columns[at] in (*people[-1], "partner"):
            people.append({})
        people[-1]["whole name" if columns[at] == "partner" else columns[at]] = cell
    names = list(dict.fromkeys(map(_put_together, people)))
    # Two blocks side by side have the same headings; "Player 1" and "Player 2" are a pair.
    differ = len({header.cells[at] for at in cells}) == len(cells)
    is_pair = differ and len(names) == 2 and all(names)
    answers = (row.cell(at) for at, h in enumerate(header.cells) if is_in("coming", *words_in(h)))
    comes = all(is_in("is coming", *words_in(a)[:1], a) for a in answers if a)
    unheaded = any(_bare(cell) for at, cell in enumerate(row.cells) if not header.cell(at))
    why = "not_coming" if not comes else "several" if unheaded else None
    for name in [" & ".join(names)] if is_pair else names:
        yield _entry(row, name, headed=True).doubted(why)


def _put_together(parts: dict[str, str]) -> str:
    """A whole name stands as it is, unless a surname is beside it that it lacks."""
    whole, family = parts.get("whole name", ""), parts.get("family name", "")
    if whole and ("given name" in parts or folded(family) in folded(whole)):
        return whole
    return " ".join(parts[part] for part in _PARTS if part in parts)


def _listed(rows: list[Row]) -> Iterator[Line]:
    """Rows with no headings: a name on each, or a run of them."""
    marked = {row.line for row in rows if _NUMBERING.match(row.cells[0] or row.filled[0])}
    is_a_list, section = len(marked) > 1, None
    ticked = any(re.search(r"\[[xX]\]", str(row)) for row in rows)
    for at, row in enumerate(rows):
        why, is_marked = None, row.line in marked
        if str(row).endswith(":") and not at:
            yield _left_out(_entry(row, ""), "heading")
            continue
        if not at and [r.after_gap for r in rows[1:4]] == [True, False, False] and not is_marked:
            why = "title"
        elif is_a_list and not is_marked:
            why = "unnumbered"
        elif ticked and re.search(r"\[ ?\]", str(row)):
            why = "not_coming"
        lines = list(_several(row, rows))
        yield from (line.doubted(why or section) for line in lines)
        if at and (str(row).endswith(":") or why == "unnumbered") and min(marked or [0]) < row.line:
            section = "section"


def _several(row: Row, rows: list[Row]) -> Iterator[Line]:
    cells, sample = [cell for cell in row.filled if _bare(cell)], rows[:_SAMPLE]
    if len(cells) < 2:
        yield _entry(row, "".join(cells))
    elif len(cells) == 2 < len(rows) and any(_CONTACT.fullmatch(r.cells[-1]) for r in sample):
        yield _entry(row, " ".join(cells))  # A table of people and how to reach them.
    else:
        # A run of names that goes on in the next line has a comma at the end of each but the last.
        goes_on = [len(each.written) > len(each.cells) for each in (*sample[:-1], rows[-1])]
        is_a_run = len(rows) == 1 or (all(goes_on[:-1]) and not goes_on[-1])
        for cell in [*cells[:-1], *filter(None, _AND.split(cells[-1]))]:
            yield _entry(row, cell).doubted(None if is_a_run else "several")


def _entry(row: Row, cell: str, *, headed: bool = False) -> Line:
    line, name = Line(row.line, ", ".join(row.filled)[:_LONGEST_LINE]), _bare(cell)
    if "total" in (meaning("".join(words_in(each))) for each in (name, row.filled[0])):
        return _left_out(line, "total")
    if not name:
        is_somebody = "@" in line.text or any(map(_bare, row.filled))
        return line.doubted("no_name") if is_somebody else _left_out(line, "no_name")
    names = tuple(person.name for person in people_in(name, pair=True))
    written = (each.strip() for each in row.written if name.split()[0] in each)
    is_odd = any(map(_AS_WRITTEN.search, written)) or not all(_is_a_name(n, headed) for n in names)
    # "José Ortega y Gasset" is one person, and "Ana & Luis & Eva" are three.
    uneven = len({len(each.split()) for each in names}) > 1 and _AND.search(name)
    unclear = uneven or re.search(r"[&+/]", "".join(names))
    why = "not_a_name" if is_odd else "pair" if unclear else None
    return line._replace(names=names).doubted(why)


def _is_a_name(text: str, headed: bool) -> bool:
    if not (words := words_in(text)):
        return False
    # Under a heading, Sunday Adeleke is somebody. In a bare list, "Sunday dominoes" is not.
    everyday = (all if headed else any)(is_in("not a name", word) for word in words)
    crowded = not headed and sum(map(str.istitle, text.split())) > _MOST_CAPITALS
    wordy = everyday or crowded or len(words) > _MOST_WORDS
    return not (wordy or _part(text) or _REMARK.search(text))


def _bare(cell: str) -> str:
    """Without numbering, ticks, emoji, addresses and phone numbers. Empty, if no letter is left."""
    text = _CONTACT.sub(" ", cell[:_LONGEST_LINE]).strip()
    for mark in (_NUMBERING, _BOX):
        text = text[found.end() :] if (found := mark.match(text)) else text
    kept = (c for c in text if unicodedata.category(c) not in ("So", "Sk", "Me") or c in "´`")
    text = " ".join("".join(kept).replace("\ufe0f", "").split()).strip("-–—,;:*_ \u200d")
    text = text[1:-1] if text[:1] == text[-1:] == '"' else text
    return text if any(map(str.isalpha, text)) else ""


def _left_out(line: Line, why: str) -> Line:
    return line._replace(status="left_out", why=Message(f"roster.why.{why}"))
