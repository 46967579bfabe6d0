"""Packs: many files as one download, which the device's workers unpack as their file system.

A pack is a gzipped tar. It is compressed here since a static host may compress nothing, and is
called `.bin` so that no host or browser undoes that. The client's build runs this file before the
package is installed, so it imports the standard library alone.
"""

import gzip
import hashlib
import io
import tarfile
from collections.abc import Iterator, Mapping
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_NOT_ON_THE_DEVICE = {"cli", "client", "integrations", "server", "terminal"}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def pack(name: str, files: Mapping[str, bytes]) -> tuple[str, bytes]:
    """The pack's file name, which is the same exactly when the files are, and its content."""
    written = io.BytesIO()
    with tarfile.open(fileobj=written, mode="w", format=tarfile.PAX_FORMAT) as archive:
        for path, content in sorted(files.items()):
            member = tarfile.TarInfo(path)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    plain = written.getvalue()
    return f"{name}-{digest(plain)}.bin", gzip.compress(plain, compresslevel=6, mtime=0)


def device_sources() -> Iterator[tuple[str, bytes]]:
    """The files of this package that the device runs, by their paths."""
    for part in _PACKAGE.iterdir():
        if part.name not in _NOT_ON_THE_DEVICE:
            for path in [part, *part.rglob("*")]:
                name = path.relative_to(_PACKAGE.parent)
                litter = any(each.startswith((".", "__pycache__")) for each in name.parts)
                if path.is_file() and not litter:
                    yield name.as_posix(), path.read_bytes()
