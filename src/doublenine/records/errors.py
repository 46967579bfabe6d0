"""What goes wrong with a file, and where in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from doublenine.rules.errors import DominoError


class FileError(DominoError):
    """A file that cannot be read or written, is too large, or holds no text."""


class RecordError(DominoError):
    """Text that is no record, or a record that breaks the rules."""


@contextmanager
def within(place: str, /, **params: Any) -> Iterator[None]:
    """Put a place, one of `records.in` in the catalogues, before the reason of any error."""
    try:
        yield
    except DominoError as error:
        raise RecordError(f"records.in.{place}", reason=error.message, **params) from error
