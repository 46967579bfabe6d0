import io
import sys
from typing import NamedTuple

import platformdirs
import pytest

from doublenine.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


class Tty(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a command in an empty folder, through pipes or on a terminal of 80 by 24."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr("doublenine.bots.warm_up", lambda *rules: None)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    for name in ("NO_COLOR", "FORCE_COLOR", "LC_ALL", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)

    def run(*arguments, typed=(), tty=False, encoding="utf-8"):
        stream = Tty if tty else io.TextIOWrapper
        keys = io.BytesIO("".join(f"{line}\n" for line in typed).encode())
        out, err = (stream(io.BytesIO(), encoding, newline="\n") for _ in range(2))
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", stream(keys, encoding))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            with pytest.raises(SystemExit) as stop:
                main([str(argument) for argument in arguments])
        for written in (out, err):
            written.flush()
        return Run(stop.value.code, *(w.buffer.getvalue().decode(encoding) for w in (out, err)))

    return run
