"""The Pyodide that the device runs."""

from doublenine.server.pages import client_folder


def test_pyodide_has_its_guards_against_the_crash_in_ios_18():
    """314.0.8 lacks both: see issues 5428 and 5670 of Pyodide."""
    loader, runtime = sorted((client_folder() / "assets").glob("pyodide*.js"))
    assert "iPad|iPhone|iPod" in loader.read_text("utf-8")
    assert "iPad|iPhone|iPod" in runtime.read_text("utf-8")
