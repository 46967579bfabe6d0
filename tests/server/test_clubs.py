"""Clubs on a real server: online tables, and `backup` and `move`."""

import secrets
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from doublenine.client.http_client import RoomAddress
from doublenine.client.remote_seat import RemoteSeat
from tests.server.commands import succeed
from tests.server.harness import PATIENCE, Running, deal, eventually, play_round
from tests.server.test_connect import Remembers
from tests.service.clubs.organiser import command
from tests.sheet.writing import changes, won


class Club:
    def __init__(self, site, game="cuban", **night):
        self.site, self.path = site, f"/api/clubs/{secrets.token_hex(12)}"
        self.secret = secrets.token_hex(16)
        self.post("", {"name": "Los Nueve", "secret": self.secret, "rules": {"game": game}})
        players = self.do("add", names=["Ana", "Luis", "Marta", "Nils"])["players"]
        self.do("open", night=0, date="2026-03-05", season="2026", **night)
        self.do("attend", night=0, entrants=[[player["id"]] for player in players])
        [self.round] = self.do("draw", night=0, number=0)["night"]["rounds"]

    def post(self, path, body):
        headers = {"Authorization": f"Bearer {self.secret}"}
        return (
            self.site.http.post(self.path + path, json=body, headers=headers)
            .raise_for_status()
            .json()
        )

    def do(self, kind, **fields):
        return self.post("/commands", command(kind, **fields))

    def links(self):
        return self.post(f"/rounds/{self.round['id']}/links", {})["tables"][0]

    def table(self):
        return self.site.http.get(self.path).json()["night"]["rounds"][0]["tables"][0]


def test_an_online_table_has_its_people_in_their_seats_and_reports_its_result(site):
    club = Club(site, online=True)
    before, (one, other) = club.links(), club.table()["sides"]
    state = club.do("swap", round=club.round["id"], one=one[:1], other=other[:1])
    assert not {*before} & {*club.links()}
    old_room = before[0].removeprefix("/r/").partition("#")[0]
    assert site.http.get(f"{club.path}/tables/{old_room}").json()["status"] == "void"
    players = [site.connect(*link.removeprefix("/r/").split("#seat=")) for link in club.links()]
    names = {player["id"]: player["name"] for player in state["players"]}
    seated = [seat["name"] for seat in players[0].room["seats"]]
    assert [seated[0::2], seated[1::2]] == [[names[p] for p in s] for s in club.table()["sides"]]
    for player in players:
        player.do("rematch", after=0)
    deal(players)
    club.do("clock", round=club.round["id"], seconds=0)
    play_round(players)
    room = players[0].until(lambda p: p.phase == "match_over").room
    assert club.table()["result"]["totals"] == room["totals"][:2]


def test_an_online_full_table_reports_a_total_for_each_player(site):
    club = Club(site, "block", online=True, format="mixed")
    late = club.do("add", names=["Zoe"])["players"][-1]["id"]
    club.do("seat", table=club.table()["id"], player=late)
    players = [site.connect(*link.removeprefix("/r/").split("#seat=")) for link in club.links()]
    assert [seat["name"] for seat in players[0].room["seats"]][4:] == ["Zoe"]
    for player in players:
        player.do("rematch", after=0)
    deal(players)
    club.do("clock", round=club.round["id"], seconds=0)
    play_round(players)
    room = players[0].until(lambda p: p.phase == "match_over").room
    assert club.table()["result"]["totals"] == room["totals"]


def test_time_is_called_after_a_restart_though_nobody_opens_the_club(tmp_path):
    file = tmp_path / "club.db"
    with Running(str(file)) as site:
        club = Club(site)
        club.do("clock", round=club.round["id"], seconds=2)
    with Running(str(file)), closing(sqlite3.connect(file)) as stored:
        while not stored.execute("""SELECT 1 FROM entries WHERE data LIKE '%"time"%'""").fetchone():
            time.sleep(0.05)


def test_the_servers_owner_replaces_a_lost_link_while_it_runs(tmp_path, capsys):
    file = tmp_path / "club.db"
    with Running(str(file)) as site:
        club = Club(site)
        club_id = club.path.split("/")[-1]
        succeed("club-link", "--database", file)
        assert f"{club_id}  Los Nueve" in capsys.readouterr().out
        succeed("club-link", f"https://example.org/club/{club_id}/tv", "--database", file)
        old = {"Authorization": f"Bearer {club.secret}"}
        assert not site.http.get(club.path, headers=old).json()["organiser"]
        club.secret = capsys.readouterr().out.split("#key=")[1].strip()
        assert club.do("add", names=["Eva"])["organiser"]


def test_backup_and_move_carry_a_club_with_its_secret_and_its_sheets(database, tmp_path):
    old, backup = tmp_path / "old.db", tmp_path / "backup.db"
    with Running(str(old)) as site:
        club = Club(site)
        links = club.links()
        path = links[0].replace("/sheet", "/api/sheets")
        site.http.post(f"{path}/changes", json=changes(won(1, 104)))
        succeed("backup", backup, "--database", old)
    succeed("move", database, "--database", backup)
    with Running(database) as club.site:
        assert club.table()["result"]["totals"] == [0, 104]
        assert club.links() == links
        assert len(club.do("draw", night=0, number=1)["night"]["rounds"]) == 2


def test_a_bot_at_a_table_is_told_that_its_game_no_longer_counts(site):
    club = Club(site, online=True)
    tickets = [link.removeprefix("/r/").split("#seat=") for link in club.links()]
    players, said = [site.connect(*ticket) for ticket in tickets], []
    for player in players:
        player.do("rematch", after=0)
    deal(players)
    club.do("clock", round=club.round["id"], seconds=0)
    room, token = tickets[0]
    seat = RemoteSeat(RoomAddress(site.url, room), token, Remembers, lambda m: said.append(m.code))
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(seat.play, 1)
        eventually(lambda: said)
        club.do("end", night=0)
        play_round(players[1:])
        playing.result(PATIENCE)
    assert said[:-1] == ["connect.seated", "connect.does_not_count"]
