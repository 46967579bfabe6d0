"""Where the terminal keeps score sheets: CSV files in the user's data folder."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from doublenine.messages.escaping import safe
from doublenine.records.data_folder import data_folder
from doublenine.records.files import read_bytes, write_text
from doublenine.rules.errors import DominoError
from doublenine.sheet import Sheet, read_csv
from doublenine.sheet.files.export import Exporter


def folder() -> Path:
    return data_folder() / "sheets"


def unused(wanted: Path | None = None) -> Path:
    """That path, or the first like it that is free; by default, one named after this moment."""
    if wanted is None:
        with suppress(OSError):  # Saving says what is wrong.
            folder().mkdir(parents=True, exist_ok=True)
        wanted = folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}.csv"
    numbered = (wanted.with_stem(f"{wanted.stem}_{number}") for number in count(2))
    return next(path for path in numbered if not path.exists()) if wanted.exists() else wanted


def save(sheet: Sheet, path: Path, exporter: Exporter | None = None) -> None:
    """An `exporter` that wrote the sheet before works only on the rounds that have changed."""
    write_text(path, (exporter or Exporter()).write(sheet).decode())


def load(path: Path) -> Sheet:
    return read_csv(read_bytes(path)).sheet


def saved() -> Iterator[tuple[Path, Sheet]]:
    """The sheets in the data folder, newest first."""
    for path in sorted(folder().glob("*.csv"), reverse=True):
        try:
            yield path, load(path)
        except DominoError as error:
            print(safe(f"Skipped {path}: {error}"), file=sys.stderr)
