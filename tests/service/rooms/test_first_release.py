"""first_release.json has a database that release 0028127 wrote, and what it showed of each room."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from doublenine import records
from tests.server.harness import Running, deal, play_round

STORED = json.loads(Path(__file__).with_name("first_release.json").read_text(encoding="utf-8"))
WORDS = {"text", "ends_text", "label", "headline", "arithmetic", "goal"}


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    path = tmp_path_factory.mktemp("old") / "doublenine.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("\n".join(STORED["sql"]))
    with Running(path) as running:
        yield running


def assert_holds(new, old):
    """Fields may have been added, and sentences reworded."""
    if isinstance(old, dict):
        for name in old.keys() - WORDS:
            assert_holds(new[name], old[name])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair)
    else:
        assert new == old


@pytest.mark.parametrize("name", STORED["rooms"])
def test_each_room_shows_what_it_did_and_plays_on(old_site, name):
    tickets = STORED["rooms"][name]
    for old in tickets:
        path, headers = f"/api/rooms/{old['room']}", {"Authorization": f"Bearer {old['token']}"}
        state = old_site.http.get(path, headers=headers).json()
        if round_ := state["room"]["round"]:
            round_["table"] = [laid["tile"] for laid in round_["table"]["tiles"]]
        assert_holds(state, old["state"])
        if old["record"]:
            record = old_site.http.get(f"{path}/record?match=0").text
            assert records.loads(record) == records.loads(old["record"])

    players = [old_site.connect(old["room"], old["token"]) for old in tickets]
    last = players[-1]
    if last.phase == "lobby":
        players[0].do("hand_over", seat=2, bot="heaviest")
    elif last.phase != "playing":
        last.do("next" if last.phase == "round_over" else "rematch", after=last.step)
    for player in players:
        player.do("take_back", seat=player.you["seats"][0])
    deal(players)
    play_round(players)
    assert last.room["round"]["result"]
