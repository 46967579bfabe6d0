"""The app as files: on a static host, and on the server."""

import gzip
import io
import json
import re
import tarfile
from pathlib import Path

import pytest

import doublenine
from doublenine import DominoError
from doublenine.cli import main
from doublenine.server.bundle import bundle_of
from doublenine.server.pages import client_folder
from doublenine.server.site import write_site

pytestmark = pytest.mark.timeout(900)


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_a_site_is_whole_under_15_mb_and_names_no_root_or_other_host(tmp_path, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["site", str(tmp_path / "new" / "site")])
    assert "any HTTPS host" in capsys.readouterr().out
    files = files_in(tmp_path / "new" / "site")
    assert sum(len(gzip.compress(content, 1)) for content in files.values()) < 15_000_000
    kept, _ = json.JSONDecoder().raw_decode(files["sw.js"].decode().removeprefix("self.bundle = "))
    assert set(kept["files"]) == set(files) - {"index.html", "sw.js", ".nojekyll"}
    manifest = json.loads(files["app.webmanifest"])
    named = re.findall(r'(?:src|href)="([^"]+)"', files["index.html"].decode())
    assert all(name.startswith("./") and name[2:] in files for name in named)
    assert all(icon["src"] in files for icon in manifest["icons"])


def test_writing_again_replaces_the_apps_files_and_no_others(tmp_path):
    write_site(tmp_path)
    fresh = files_in(tmp_path)
    page = tmp_path / "index.html"
    page.write_text(page.read_text().replace('"sizes": {', '"sizes": {"assets/old-1.js": 1, '))
    for name in ("assets/old-1.js", "assets/mine.png", "CNAME"):
        (tmp_path / name).write_text("x")
    write_site(tmp_path)
    assert files_in(tmp_path) == fresh | {"assets/mine.png": b"x", "CNAME": b"x"}


def test_a_folder_with_another_site_in_it_or_a_file_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("<h1>Our cabin</h1>")
    with pytest.raises(DominoError, match="left as it is"):
        write_site(tmp_path)
    with pytest.raises(DominoError, match="cannot write"):
        write_site(tmp_path / "index.html")
    assert files_in(tmp_path) == {"index.html": b"<h1>Our cabin</h1>"}


def test_the_device_gets_the_very_sources_that_this_python_runs():
    bundle = bundle_of(client_folder(), server=True)
    (name,) = (path for path in bundle.files if path.startswith("assets/service-"))
    with tarfile.open(fileobj=io.BytesIO(gzip.decompress(bundle.read(name)))) as pack:
        packed = {member.name: pack.extractfile(member).read() for member in pack}
    source = Path(doublenine.__file__).parents[1]
    assert "doublenine/rules/round.py" in packed
    assert all((source / name).read_bytes() == content for name, content in packed.items())
    assert not [name for name in packed if "/server/" in name or name.endswith(".pyc")]
