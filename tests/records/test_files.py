import os

import pytest

from doublenine import records
from doublenine.records.files import read_bytes, write_text
from tests.records.forms import MATCH


def test_a_saved_match_loads(tmp_path):
    records.save(tmp_path / "æ.toml", MATCH)
    assert records.load(tmp_path / "æ.toml").match == MATCH
    assert [path.name for path in tmp_path.iterdir()] == ["æ.toml"]


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_write_that_fails_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch, failure):
    def fail(descriptor):
        raise failure

    path = tmp_path / "match.toml"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((records.FileError, KeyboardInterrupt)):
        write_text(path, "new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("match.toml", "old")]


def test_a_file_keeps_its_permissions(tmp_path):
    path = tmp_path / "match.toml"
    path.touch(0o600)
    before = path.stat().st_mode
    write_text(path, "new")
    assert path.stat().st_mode == before


def test_trouble_with_a_file_names_it(tmp_path):
    with pytest.raises(records.FileError, match=r"there is no file .*gone\.toml"):
        records.load(tmp_path / "gone.toml")
    with pytest.raises(records.FileError, match="cannot read"):
        records.load(tmp_path)
    with pytest.raises(records.FileError, match=r"cannot write .*match\.toml"):
        records.save(tmp_path / "gone" / "match.toml", MATCH)


def test_a_file_may_be_as_long_as_the_limit_and_no_longer(tmp_path):
    path = tmp_path / "long"
    path.write_bytes(b"x" * 10)
    assert read_bytes(path, 10) == b"x" * 10
    with pytest.raises(records.FileError, match="too large"):
        read_bytes(path, 9)
