"""One version of the whole app as files: the built client, and the Python that the device runs.

The server and `doublenine site` give out the same files. Each under assets/ is named by its
content, and the page lists those of its own bundle, so no browser can mix two.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from doublenine.messages import LANGUAGES
from doublenine.server.packs import device_sources, digest, pack
from doublenine.service.present.catalogue import catalogue

_ENGINE_DATA = {".npy", ".npz", ".bin"}
_BUILT = ("python", "bytecode", "extras", "numpy")
_SCRIPT_TAG = '<script type="application/json" id="bundle">'
_PLACE_IN_PAGE = "<!-- bundle -->"
# Only for the progress bar: the kernel may not be compiled yet.
_KERNEL_BYTES = 300_000


@dataclass(frozen=True)
class Bundle:
    version: str
    files: dict[str, bytes | Path]
    """By their paths under the app's root."""
    kernel: str
    """The path of the WebAssembly kernel, which is compiled only when it is wanted."""

    def read(self, path: str) -> bytes:
        return _bytes(self.files[path])


def bundle_of(client: Path, *, server: bool) -> Bundle:
    """With `server`, the app is at the root of one that has the API; else anywhere, alone."""
    files: dict[str, bytes | Path] = {
        path.relative_to(client).as_posix(): path for path in client.rglob("*") if path.is_file()
    }
    if _PLACE_IN_PAGE.encode() not in _bytes(files["index.html"]):
        # Somebody's own client, in DOUBLENINE_STATIC.
        return Bundle("", files, "")
    sources = dict(device_sources())
    data = {path: sources.pop(path) for path in list(sources) if Path(path).suffix in _ENGINE_DATA}
    for name, content in (pack("service", sources), pack("engine", data)):
        files[f"assets/{name}"] = content
    catalogues = {} if server else _add_catalogues(files)
    worker = _take(files, _asset(files, "offline"))
    page = _take(files, "index.html")

    parts = {name: _asset(files, name) for name in (*_BUILT, "service", "engine")}
    kernel = parts["kernel"] = f"assets/kernel-{digest(parts['service'].encode())}.wasm"
    loose = {path: digest(_bytes(file)) for path, file in files.items() if "/" not in path}
    version = digest(json.dumps([sorted(files), loose, page, worker, server]).encode())
    sizes = {path: _size(file) for path, file in sorted(files.items()) if path not in loose}
    sizes[kernel] = _KERNEL_BYTES

    told = {"version": version, "server": server, "parts": parts, "sizes": sizes}
    script = json.dumps(told | {"catalogues": catalogues})
    page = page.replace(_PLACE_IN_PAGE, f"{_SCRIPT_TAG}{script}</script>")
    if server:
        # A deep link's path is longer than the root's. A site keeps its routes after the "#".
        page = page.replace('="./', '="/')
    # A host may still be giving out the last index.html when it has the new service worker.
    kept_page = f"assets/page-{version}.html"
    files["index.html"] = files[kept_page] = page.encode()
    kept = {"files": {**dict.fromkeys([kept_page, *sizes]), **loose}, "page": kept_page}
    files["sw.js"] = f"self.bundle = {json.dumps(kept | {'server': server})};\n{worker}".encode()
    return Bundle(version, files, kernel)


def compiled_kernel() -> bytes:
    """The first call for these sources compiles it, which takes a minute or so."""
    from doublenine.engine.wasm.building import built

    file = built()
    assert file
    return file.read_bytes()


def _add_catalogues(files: dict[str, bytes | Path]) -> dict[str, str]:
    """The list of games in each language, so that a site's forms need not wait for Python."""
    paths = {}
    for language in LANGUAGES:
        content = catalogue(language).model_dump_json().encode()
        paths[language] = f"assets/catalogue-{digest(content)}.json"
        files[paths[language]] = content
    return paths


def _asset(files: dict[str, bytes | Path], name: str) -> str:
    return next(path for path in files if path.startswith(f"assets/{name}-"))


def _take(files: dict[str, bytes | Path], path: str) -> str:
    return _bytes(files.pop(path)).decode()


def _bytes(file: bytes | Path) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()


def _size(file: bytes | Path) -> int:
    return len(file) if isinstance(file, bytes) else file.stat().st_size
