"""Users' files: reading them however they were saved, and writing them whole or not at all."""

import codecs
import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

import platformdirs

from doublenine.records.errors import FileError

MOST_BYTES = 5 * 1024 * 1024

Where = str | os.PathLike[str]

# The mark of UTF-32 LE starts with that of UTF-16 LE, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_PLAIN = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}


def data_folder() -> Path:
    """Where matches, score sheets and the server's database are kept, unless told otherwise."""
    return platformdirs.user_data_path("doublenine", appauthor=False)


def decode(data: bytes | str, most: int = MOST_BYTES) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with `\\n` between lines."""
    _check_size(len(data), most)
    text = data if isinstance(data, str) else _text_of(bytes(data))
    # Old Windows tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise FileError("files.not_text")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _text_of(data: bytes) -> str:
    if data.startswith(_NOT_PLAIN):
        raise FileError("files.not_text")
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise FileError("files.not_text") from None
    # Byte by byte, so that a file edited in both encodings keeps all its letters.
    return data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte that each digit and Latin letter has.
    start = data[:4096].rstrip(b"\0")
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) * 8 <= len(start):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _check_size(size: int, most: int) -> None:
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
    _check_size(len(data), most)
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
