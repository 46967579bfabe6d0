"""Score sheets for games played with real tiles, and their CSV."""

from doublenine.sheet.entry import NOBODY, Adjustment, Entry
from doublenine.sheet.errors import Doubtful, SheetError, Undecided
from doublenine.sheet.files.export import write_csv
from doublenine.sheet.files.reading import read_csv
from doublenine.sheet.hand import Hand
from doublenine.sheet.sheet import Sheet

__all__ = [
    "NOBODY",
    "Adjustment",
    "Doubtful",
    "Entry",
    "Hand",
    "Sheet",
    "SheetError",
    "Undecided",
    "read_csv",
    "write_csv",
]
