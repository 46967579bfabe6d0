"""`backup` and `move`: every copy is checked, and restores."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from doublenine.server.storage import copying
from doublenine.server.storage.database import open_database, parse_url
from harness.servers import DOUBLENINE
from tests.server.commands import failure, run_sql, succeed
from tests.server.harness import FRIEND, HERE, Running, mover, play_round
from tests.stored import FIRST

# Written by `doublenine backup` of version 0.1.0, in the second round of a match.
OLD = FIRST / "backup-0.1.0.db"
EVERYTHING = "SELECT * FROM logs LEFT JOIN entries ON id = log_id ORDER BY id, seq"


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old #1?").mkdir()
    return Path(shutil.copy(OLD, tmp_path / "old #1?"))


@pytest.fixture
def read_only_disk(monkeypatch):
    """Permissions do not bind root, so the disk says no, and the test sees that it was heeded."""
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_backup_taken_during_play_can_be_served(database, tmp_path, capsys):
    file = tmp_path / "backup.db"
    with Running(database) as site:
        players = site.table(HERE, FRIEND, game="draw")
        mover(players)
        succeed("backup", file, "--database", database)
    assert "already there" in failure(capsys, "backup", file, "--database", database)
    with Running(file) as site:
        assert site.connect(players[1].id, players[1].token).you == players[1].you
    assert not list(tmp_path.glob("*partial*"))


def test_rooms_move_to_an_empty_database_and_to_no_other(database, tmp_path, capsys):
    old = str(tmp_path / "old.db")
    with Running(old) as site:
        players = site.table(HERE, FRIEND, game="draw")
        mover(players)
    succeed("move", database, "--database", old)
    assert "already holds" in failure(capsys, "move", database, "--database", old)
    everything = "SELECT * FROM entries JOIN logs ON id = log_id ORDER BY id, seq"
    assert run_sql(database, everything) == run_sql(old, everything)
    with Running(database) as site:
        play_round([site.connect(player.id, player.token) for player in players])


def test_a_backup_of_a_database_that_is_not_there_makes_no_file(database, tmp_path, capsys):
    said = failure(capsys, "backup", tmp_path / "backup.db", "--database", database)
    assert "no doublenine database" in said
    assert list(tmp_path.iterdir()) == []


def test_a_backup_by_the_first_release_restores_and_its_match_goes_on(database, old):
    held = json.loads(OLD.with_suffix(".json").read_text())
    succeed("move", database, "--database", old)
    with Running(database) as site:
        assert site.http.get(f"/api/codes/{held['code']}").json()["room"] == held["room"]
        players = [site.connect(held["room"], player["token"]) for player in held["players"]]
        assert [player.you["hand"] for player in players] == [p["hand"] for p in held["players"]]
        assert players[0].room["totals"] == held["totals"]
        assert players[0].room["seats"][0]["name"] == "Bjørn"
        assert site.http.get(f"/api/sheets/{held['sheet']}").json()["totals"] == [22, 9]
        play_round(players)


def test_logs_of_any_kind_come_back_from_a_backup_that_is_one_plain_file(database, old, tmp_path):
    run_sql(
        str(old),
        "INSERT INTO logs VALUES ('c', 'club', 'C'), ('e', 'still to come', 'E')",
        "INSERT INTO entries VALUES ('c', 0, 1766653750.1234567, '{}')",
    )
    file, restored = tmp_path / "out" / "backup.db", tmp_path / "restored.db"
    succeed("move", database, "--database", old)
    succeed("backup", file, "--database", database)
    assert list(files_in(file.parent)) == ["backup.db"]
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)
    succeed("move", restored, "--database", file)
    assert run_sql(str(restored), EVERYTHING) == run_sql(str(old), EVERYTHING)


def test_a_restore_writes_nothing_to_a_read_only_disk(old, tmp_path, read_only_disk):
    before = old.parent.stat().st_mtime_ns
    succeed("move", tmp_path / "new.db", "--database", old)
    assert old.parent.stat().st_mtime_ns == before
    assert run_sql(str(tmp_path / "new.db"), EVERYTHING) == run_sql(str(old), EVERYTHING)


def test_a_killed_servers_last_moves_are_restored_from_a_read_only_disk(
    old, tmp_path, read_only_disk
):
    (disk := tmp_path / "disk").mkdir()
    with closing(sqlite3.connect(old, isolation_level=None)) as running:
        running.execute("INSERT INTO logs VALUES ('last', 'room', 'LAST')")
        for part in (old, f"{old}-wal"):
            shutil.copy(part, disk)
    before = files_in(disk)
    succeed("move", tmp_path / "new.db", "--database", disk / old.name)
    assert files_in(disk) == before
    assert run_sql(str(tmp_path / "new.db"), "SELECT id FROM logs WHERE code = 'LAST'")


@pytest.mark.parametrize("harm", ["cut short", "zeros at the end", "a page of zeros"])
@pytest.mark.parametrize("command", ["backup", "move"])
def test_a_damaged_file_is_neither_backed_up_nor_restored(old, tmp_path, capsys, command, harm):
    whole, page = old.read_bytes(), bytes(4096)
    harmed = {
        "cut short": whole[:-4096],
        "zeros at the end": whole[:-4096] + page,
        "a page of zeros": whole[: 4 * 4096] + page + whole[5 * 4096 :],
    }
    old.write_bytes(harmed[harm])
    assert "damaged" in failure(capsys, command, tmp_path / "new.db", "--database", old)
    assert list(tmp_path.glob("new*")) == []


def test_a_backup_that_does_not_read_back_the_same_is_not_kept(old, tmp_path, capsys, monkeypatch):
    def copy_to_a_bad_disk(source, target, copy=copying.copy):
        copied = copy(source, target)
        file = Path(target.database)
        file.write_bytes(file.read_bytes().replace(b"Kari", b"Kori"))
        return copied

    monkeypatch.setattr(copying, "copy", copy_to_a_bad_disk)
    assert "did not read back" in failure(capsys, "backup", tmp_path / "new.db", "--database", old)
    assert list(tmp_path.glob("new*")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit a process's files")
def test_a_backup_that_does_not_fit_fails_and_leaves_nothing(tmp_path):
    source = str(tmp_path / "db")
    open_database(parse_url(source)).dispose()
    run_sql(
        source,
        "INSERT INTO logs VALUES ('a', 'room', 'A')",
        "INSERT INTO entries VALUES ('a', 0, 0, hex(zeroblob(500000)))",
    )
    backup = [*DOUBLENINE, "backup", tmp_path / "out" / "backup.db", "--database", source]
    done = subprocess.run(
        ["sh", "-c", 'ulimit -f 800; exec "$@"', "-", *backup], capture_output=True
    )
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"full" in done.stderr
    assert files_in(tmp_path / "out") == {}
