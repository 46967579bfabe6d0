"""Where a match in the terminal is kept."""

import os
import re
import shlex
import subprocess
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from doublenine import records
from doublenine.records.data_folder import data_folder
from doublenine.records.decoding import decode
from doublenine.records.files import read_bytes, write_text
from doublenine.rules.errors import DominoError

_COMMENT = re.compile(r"(^|\s)#", re.MULTILINE)
_NOTE = re.compile(r"^[ \t]*(title|date|note)[ \t]*=", re.MULTILINE | re.IGNORECASE)


def folder() -> Path:
    return data_folder() / "matches"


def new_file(game: str) -> Path:
    """A file of its own in the user's data folder, even if two matches start at once."""
    stem = f"{datetime.now():%Y-%m-%d-%H%M}-{game}"
    try:
        folder().mkdir(parents=True, exist_ok=True)
        return _claimed(folder(), stem, ".toml")
    except OSError as error:
        raise DominoError("terminal.no_folder", path=str(folder()), why=error.strerror) from error


def _claimed(parent: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    while True:
        path = parent / next(names)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path


def check_unused(path: Path) -> None:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size:
            raise DominoError("terminal.file_in_use", path=str(path))


def keep_comments(path: Path) -> Path | None:
    """Copy a record that has comments or notes on its rounds, which saving over it would drop."""
    text = decode(read_bytes(path))
    if not _COMMENT.search(text) and not _NOTE.search(text.partition("[[")[2]):
        return None
    try:
        copy = _claimed(path.parent, f"{path.stem}-original", path.suffix)
    except OSError as error:
        raise records.FileError("files.unwritable", path=str(path), why=error.strerror) from error
    write_text(copy, text)
    return copy


def last_unfinished() -> Path:
    for path in sorted(folder().glob("*.toml"), key=os.path.getmtime, reverse=True):
        with suppress(DominoError):
            if not records.load(path).match.is_over:
                return path
    raise DominoError("terminal.nothing_to_continue", path=str(folder()))


def for_a_shell(argument: object) -> str:
    """An argument as it would have to be typed."""
    text = str(argument)
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)
