"""Files on disk: read up to a limit, and written whole or not at all."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from doublenine.records.errors import FileError

MOST_BYTES = 5 * 1024 * 1024

Where = str | os.PathLike[str]


def check_size(size: int, most: int) -> None:
    if size > most:
        raise FileError("files.too_large", megabytes=f"{most / 2**20:.2g}")


def read_bytes(path: Where, most: int = MOST_BYTES) -> bytes:
    """A file's bytes. No more than `most` are ever read."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise FileError("files.missing", path=os.fspath(path)) from None
    except OSError as error:
        raise FileError("files.unreadable", path=os.fspath(path), why=_why(error)) from error
    check_size(len(data), most)
    return data


def write_text(path: Where, text: str) -> None:
    """Write UTF-8 so that a crash at any moment leaves either the old file or the new one."""
    data, target = text.encode("utf-8", "replace"), Path(path)
    try:
        if target.exists() and not target.is_file():
            # A device or a pipe must not be replaced by a file.
            target.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(target)), data)
    except OSError as error:
        raise FileError("files.unwritable", path=os.fspath(path), why=_why(error)) from error


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _why(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
