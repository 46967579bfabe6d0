"""What the client's build puts beside the app: Pyodide, and the licences."""

import json
import re

from doublenine.server.pages import client_folder
from harness.browser import WEB


def test_pyodide_has_its_guards_against_the_crash_in_ios_18():
    """314.0.8 lacks both: see issues 5428 and 5670 of Pyodide."""
    loader, runtime = sorted((client_folder() / "assets").glob("pyodide*.js"))
    assert "iPad|iPhone|iPod" in loader.read_text("utf-8")
    assert "iPad|iPhone|iPod" in runtime.read_text("utf-8")


def test_each_library_that_the_app_holds_has_its_licence_beside_it():
    text = (client_folder() / "licences.txt").read_text("utf-8")
    headings = " ".join(line for line in text.splitlines() if line.startswith("## ")).lower()
    pins = (WEB / "scripts" / "device-requirements.txt").read_text()
    wheels = [name.replace("-", "_") for name in re.findall(r"^(\S+)==", pins, re.MULTILINE)]
    packages = json.loads((WEB / "package.json").read_text())["dependencies"]
    assert not [name for name in [*wheels, *packages, "cpython"] if name not in headings]
