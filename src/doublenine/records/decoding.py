"""A file's bytes as text, however it was saved."""

from doublenine.records.errors import FileError
from doublenine.records.files import MOST_BYTES, check_size

# Given every encoding to choose from, chardet garbles short Windows-1252 files.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp850"),
)
# A few names leave the old encodings level, and most such files come from Excel on Windows.
_HEAD_START: dict[str | None, float] = {"Windows-1252": 0.001}


def decode(data: bytes | str, most: int = MOST_BYTES) -> str:
    """The text, with `\\n` between its lines."""
    check_size(len(data), most)
    if not isinstance(data, str):
        import chardet  # The device fetches it only when a file is opened.

        found = chardet.detect_all(data, True, max_bytes=most, include_encodings=_ENCODINGS)
        best = max(found, key=lambda it: it["confidence"] + _HEAD_START.get(it["encoding"], 0))
        if best["encoding"] is None:
            raise FileError("files.not_text")
        data = data.decode(best["encoding"], "replace")
    # Old Windows tools end a file with Ctrl-Z.
    text = data.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text or text.startswith("{\\rtf"):
        raise FileError("files.not_text")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
