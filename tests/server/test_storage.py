"""The logs and the rooms kept in them, on SQLite and on PostgreSQL alike."""

import asyncio
import logging
import shutil
import threading
import time
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from benchmarks import crash
from doublenine.server.storage import claims
from doublenine.server.storage.database import open_database, parse_url
from doublenine.server.storage.journal import SqlJournal
from doublenine.server.storage.tables import metadata
from doublenine.service.errors import Refused
from doublenine.service.limits import Limits
from harness.servers import ServerProcess
from tests.server.commands import failure, run_sql, succeed
from tests.server.harness import FRIEND, HERE, Running, code_of, eventually, mover, play_round


@asynccontextmanager
async def journal_of(database, **limits):
    journal = SqlJournal(open_database(parse_url(database)), Limits(**limits))
    try:
        yield journal
    finally:
        await journal.close()


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    engine = open_database(parse_url(database))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_logs_are_limited_in_number(database):
    async def scenario():
        async with journal_of(database, rooms_stored=1) as journal:
            await journal.create("room", [])
            with pytest.raises(Refused, match="no space for another room"):
                await journal.create("room", [])

    asyncio.run(scenario())


def test_a_restart_puts_everyone_back_where_they_were(database):
    with Running(database) as site:
        players = site.table(HERE, FRIEND, game="draw")
        for _ in range(2):
            player = mover(players)
            player.move(player.you["legal"][0]["move"])
        mover(players)
    with Running(database) as site:
        again = [site.connect(player.id, player.token) for player in players]
        assert [player.you for player in again] == [player.you for player in players]
        assert again[1].room == players[1].room
        play_round(again)
    assert all(
        player.token not in str(run_sql(database, "SELECT * FROM entries")) for player in players
    )


def test_an_idle_room_leaves_memory_and_comes_back(database):
    with Running(database, idle_seconds=0.05) as site:
        players = site.table(HERE, FRIEND, game="draw")
        busy = site.connect(**site.create(HERE, FRIEND))
        mover(players)
        for player in players:
            player.leave()
        eventually(lambda: site.http.get("/api/health").json()["rooms_in_memory"] == 1)
        assert players[0].get().json()["you"] == players[0].you
        assert busy.ask("rename", seat=0, name="Still here") is None


def test_starting_a_server_leaves_the_programs_log_handlers_open(tmp_path):
    with closing(logging.FileHandler(tmp_path / "log")) as handler, Running(tmp_path / "db"):
        assert handler.stream is not None


def test_no_acknowledged_move_is_lost_or_doubled_when_the_server_is_killed(database):
    figures = crash.measure(database, kills=2, rooms=4)
    assert figures["acknowledged"] > 0
    assert (figures["lost"], figures["doubled"]) == (0, 0)


def test_a_database_from_a_newer_version_is_refused_and_left_alone(database, capsys):
    open_database(parse_url(database)).dispose()
    run_sql(database, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer version" in failure(capsys, "serve", "--port=0", "--database", database)
    assert run_sql(database, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_room_with_an_event_from_a_newer_version_is_not_misread(database):
    with Running(database) as site:
        room = site.create(HERE, FRIEND)["room"]
        run_sql(database, f"""INSERT INTO entries VALUES ('{room}', 3, 0, '{{"type": "new"}}')""")
        assert code_of(site.http.get(f"/api/rooms/{room}")) == (503, "server.database.newer")


def test_a_read_only_database_is_refused_at_the_start(database, capsys):
    open_database(parse_url(database)).dispose()
    if "://" in database:
        database += "?options=-c%20default_transaction_read_only%3Don"
    else:
        database = f"sqlite:///file:{database}?mode=ro&uri=true"
    said = failure(capsys, "serve", "--port=0", "--database", database)
    assert "read-only" in said
    assert "Traceback" not in said


FILL_UP = """
CREATE FUNCTION full_up() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER full_up BEFORE INSERT ON entries EXECUTE FUNCTION full_up()
"""


def test_a_full_database_refuses_clearly_loses_nothing_and_recovers(database):
    with Running(database) as site:
        host = site.connect(**site.create(HERE, FRIEND))
        engine = site.app.state.services.journal._engine
        pages = [1]

        def limit_size(connection, *_):
            connection.execute(f"PRAGMA max_page_count = {pages[0]}")

        if engine.name == "sqlite":
            sa.event.listen(engine, "checkout", limit_size)
        else:
            run_sql(database, FILL_UP)
        saved = "Player 1"
        while not (refusal := host.ask("rename", seat=0, name=f"Name {len(host.traffic)}")):
            saved = host.room["seats"][0]["name"]
        assert refusal == "server.database.full"
        assert host.get().json()["room"]["seats"][0]["name"] == saved
        assert code_of(site.http.get("/api/health")) == (503, "server.database.full")
        pages[0] = 10**6
        if engine.name != "sqlite":
            run_sql(database, "DROP TRIGGER full_up ON entries")
        assert site.http.get("/api/health").status_code == 200
        assert run_sql(database, "SELECT kind FROM logs") == [("room",)]
        assert host.ask("rename", seat=0, name="Kari") is None


def test_a_disk_with_no_space_left_fails_the_health_check_before_any_move(site, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert code_of(site.http.get("/api/health")) == (503, "server.database.full")


def test_no_two_connections_ever_write_to_an_sqlite_file_at_once(tmp_path):
    writing, most = set(), []

    def note(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT"):
            writing.add(threading.get_ident())
            time.sleep(0.002)
            most.append(len(writing))

    async def write(journal):
        await journal.append((await journal.create("room", [{}])).id, 1, [{}])

    async def scenario():
        database = str(tmp_path / "db")
        async with journal_of(database) as journal:
            engine = journal._engine
            sa.event.listen(engine, "before_cursor_execute", note)
            # The checkpoint is part of the commit, which is over when the connection returns.
            sa.event.listen(engine, "checkin", lambda *_: writing.discard(threading.get_ident()))
            await asyncio.gather(*map(write, [journal] * 10))

    asyncio.run(scenario())
    assert set(most) == {1}


def test_a_second_server_on_an_sqlite_file_refuses_until_the_first_is_gone(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(claims, "_PATIENCE_SECONDS", 0)
    file, alias = tmp_path / "db", tmp_path / "alias"
    alias.symlink_to(file)
    with ServerProcess(str(file)) as first:
        for name in (file, alias):
            said = failure(capsys, "serve", "--port=0", "--database", name)
            assert f"a doublenine server is running on {name}" in said
        succeed("backup", tmp_path / "copy.db", "--database", file)
        first.process.kill()
        first.process.wait()
        with claims.claimed(parse_url(str(file))):
            pass


def test_a_database_is_not_moved_from_under_its_server(database, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(claims, "_PATIENCE_SECONDS", 0)
    listeners = "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN doublenine'"
    with claims.claimed(parse_url(database)), Running(database):
        eventually(lambda: "://" not in database or run_sql(database, listeners))
        said = failure(capsys, "move", tmp_path / "new.db", "--database", database)
    assert "stop that one first" in said
    assert not (tmp_path / "new.db").exists()


def test_a_commit_reaches_the_disk_itself_on_a_mac_too(tmp_path):
    settings = [run_sql(str(tmp_path / "db"), f"PRAGMA {p}") for p in ("synchronous", "fullfsync")]
    assert settings == [[(2,)], [(1,)]]


def test_a_file_that_is_no_database_is_left_as_it_is(tmp_path, capsys):
    file = tmp_path / "letter.txt"
    file.write_text("Dear Ola, " * 100)
    said = failure(capsys, "serve", "--port=0", "--database", file)
    assert "is no database" in said
    assert str(file) in said
    assert file.read_text() == "Dear Ola, " * 100


@pytest.mark.parametrize("url", ["mysql://127.0.0.1/db", "sqlite://", "://"])
def test_an_address_that_is_no_database_of_ours_is_explained(url, capsys):
    assert "postgresql://USER@HOST/NAME" in failure(capsys, "serve", "--port=0", "--database", url)


def test_a_wrong_password_is_reported_and_not_shown(postgres, capsys):
    url = parse_url(postgres.new_database()).set(password="hunter2").render_as_string(False)
    said = failure(capsys, "serve", "--port=0", "--database", url)
    assert "password authentication failed" in said
    assert "hunter2" not in said


def test_a_database_without_an_encoding_is_explained_and_the_advice_works(postgres, capsys):
    database = postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0")
    assert "ENCODING 'UTF8'" in failure(capsys, "serve", "--port=0", "--database", database)
    with Running(database + "?client_encoding=utf8") as site:
        host = site.connect(**site.create({**HERE, "name": "Bjørn 🁡"}, FRIEND))
        assert host.room["seats"][0]["name"] == "Bjørn 🁡"


def test_a_user_who_does_not_own_the_database_is_told_so_and_the_advice_works(postgres, capsys):
    database = postgres.new_database()
    # The second is how PostgreSQL 15 and later come.
    run_sql(
        database, "CREATE USER guest PASSWORD 'x'", "REVOKE CREATE ON SCHEMA public FROM PUBLIC"
    )
    url = parse_url(database).set(username="guest", password="x")
    said = failure(capsys, "serve", "--port=0", "--database", url.render_as_string(False))
    assert "OWNER TO" in said
    assert "read-only" not in said
    run_sql(database, f"ALTER DATABASE {url.database} OWNER TO guest")
    run_sql(database, "ALTER SCHEMA public OWNER TO pg_database_owner")
    open_database(url).dispose()
