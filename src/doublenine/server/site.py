"""The app as static files, for a host that runs nothing."""

import json
import re
from pathlib import Path

from doublenine.rules.errors import DominoError
from doublenine.server.bundle import bundle_of, compiled_kernel
from doublenine.server.pages import client_folder, client_is_built

# Written last, so that a host never names a file that is not there yet.
_ENTRANCES = ("index.html", "sw.js")
_LISTING = re.compile(r'id="\w+">(\{"version": "[0-9a-f]{12}", "server": .*?)</script>')


def write_site(folder: Path) -> int:
    """Write the site, in place of an earlier one if there is one. Returns its size in bytes."""
    if not client_is_built():
        raise DominoError("server.no_client")
    try:
        earlier = _earlier_files(folder)
        (folder / "assets").mkdir(parents=True, exist_ok=True)
        bundle = bundle_of(client_folder(), server=False)
        files = {path: bundle.read(path) for path in bundle.files}
        # Without the second, GitHub Pages would take the folder for Jekyll's.
        files |= {bundle.kernel: compiled_kernel(), ".nojekyll": b""}
        for path in sorted(files, key=lambda path: path in _ENTRANCES):
            (folder / path).write_bytes(files[path])
        for file in (folder / "assets").iterdir():
            if f"assets/{file.name}" in earlier - set(files):
                file.unlink()
    except OSError as error:
        raise DominoError(
            "device.site.unwritable", folder=str(folder), why=error.strerror
        ) from error
    return sum(map(len, files.values()))


def _earlier_files(folder: Path) -> set[str]:
    page = folder / "index.html"
    if not page.is_file():
        return set()
    found = _LISTING.search(page.read_text("utf-8", errors="replace"))
    if not found:
        raise DominoError("device.site.occupied", folder=str(folder))
    listing = json.loads(found[1])
    return {*listing["sizes"], f"assets/page-{listing['version']}.html"}
