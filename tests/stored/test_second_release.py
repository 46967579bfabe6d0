"""A server's database, CSV files and positions, as release e0efe2d wrote them."""

import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest

from doublenine import Position, records
from doublenine.sheet import read_csv
from harness.servers import ServerProcess
from tests.stored import SECOND, assert_club_is_whole, assert_room_is_whole, read

THEN = read(SECOND / "database.json")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with closing(sqlite3.connect(folder / "db")) as database:
        database.executescript((SECOND / "database.sql").read_text(encoding="utf-8"))
    with ServerProcess(folder / "db", "--workers=1") as running:
        yield running


def test_the_files_are_as_the_release_wrote_them():
    texts = [path.read_text(encoding="utf-8") for path in sorted(SECOND.iterdir(), key=str)]
    assert sha256("".join(texts).encode()).hexdigest()[:16] == "3005be25a6232e4f"


@pytest.mark.parametrize("name", THEN["rooms"])
def test_a_room_opens_where_it_was_left(server, name):
    assert_room_is_whole(server, THEN["rooms"][name])


@pytest.mark.parametrize("name", THEN["clubs"])
def test_a_club_keeps_its_draws_results_and_standings(server, name):
    assert_club_is_whole(server, THEN["clubs"][name])


@pytest.mark.parametrize("name", THEN["sheets"])
def test_a_sheet_keeps_its_rounds_and_totals_or_its_open_question(server, name):
    sheet = THEN["sheets"][name]
    for number, then in enumerate(sheet["matches"]):
        now = server.call(f"/sheets/{sheet['id']}?match={number}")
        assert now["matches"] == len(sheet["matches"])
        assert (now["players"], now["winners"]) == (then["players"], then["winners"])
        assert bool(now["questions"]) == then["asks"]
        if not then["asks"]:
            assert now["totals"] == then["totals"]
            assert [round_["points"] for round_ in now["rounds"]] == then["points"]


@pytest.mark.parametrize(
    ("name", "totals", "winners"),
    [
        ("cuban", (105, 22), (0,)),
        ("fives", (20, 35), ()),
        ("mexican-train", (47, 71, 67, 75), (0,)),
    ],
)
def test_an_exported_sheet_opens_with_its_totals(name, totals, winners):
    sheet = read_csv((SECOND / f"{name}.csv").read_bytes()).sheet
    assert (sheet.rules.game, sheet.totals, tuple(sheet.winners)) == (name, totals, winners)


@pytest.mark.parametrize("then", read(SECOND / "positions.json"))
def test_a_position_from_a_link_means_what_it_did(then):
    position = Position.parse(then["position"])
    assert (position.turn, list(position.counts)) == (then["turn"], then["counts"])
    assert sorted(map(str, position.legal_moves())) == then["legal"]
    assert str(position) == then["position"]


def test_a_record_that_begins_from_a_position_plays_on():
    round_ = records.load(SECOND / "from-position.toml").match.round
    assert round_.turn == 1
    assert " ".join(map(str, round_.hands[0])) == "8-0 6-4 5-3 3-1 2-1 2-0 0-0"
