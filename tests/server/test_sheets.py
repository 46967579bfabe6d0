"""Score sheets that several browsers keep together."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.harness import PATIENCE, Running, code_of


class Pencil:
    def __init__(self, site, *players, sheet=None, game="block", **options):
        plan = {"players": players or ["Kari", "Ola"], "rules": {"game": game, "options": options}}
        self.site = site
        self.id = sheet or site.http.post("/api/sheets", json=plan).json()["id"]
        self.path = f"/api/sheets/{self.id}"

    def send(self, kind, **fields):
        command = {"type": kind, "id": secrets.token_hex(8), "match": 0, **fields}
        return self.site.http.post(f"{self.path}/commands", json=command)

    def write(self, key, *hands, was=(), sure=False, **entry):
        """The kind of question that came back, or None."""
        forms = {"entry": {"hands": hands, **entry}, "was": {"hands": was}}
        response = self.send("write", round=key, sure=sure, **forms)
        assert response.is_success, response.text
        return (response.json()["question"] or {}).get("kind")

    def state(self, **params):
        return self.site.http.get(self.path, params=params).json()

    def follow(self):
        address = f"{self.site.url.replace('http', 'ws', 1)}{self.path}/socket"
        return self.site.sockets.enter_context(connect(address, proxy=None, max_queue=None))


def test_a_round_written_twice_is_one_round_and_a_different_one_is_asked_about(site):
    sheet = Pencil(site)
    assert [sheet.write(0, "0", pips) for pips in ("22", "22", "12+10")] == [None] * 3
    assert sheet.write(0, "0", "23") == sheet.write(0, winner=1, number=9) == "crossed"
    assert [round_["totals"] for round_ in sheet.state()["rounds"]] == [[22, 0]]


def test_hands_and_corrections_from_two_people_are_put_together(site):
    sheet = Pencil(site)
    sheet.write(0, "5", "")
    assert sheet.state()["current"]["entry"]["hands"] == ["5", ""]
    sheet.write(0, "", "19")
    sheet.write(0, "6", "19", was=["5", "19"])
    sheet.write(0, "5", "29", was=["5", "19"])
    assert sheet.state(lang="nb")["rounds"][0]["account"][-1] == "Kari får 29 - 6 = 23"


def test_a_correction_finds_its_round_after_another_is_deleted(site):
    sheet = Pencil(site)
    for key, pips in enumerate(("10", "20", "30")):
        sheet.write(key, "0", pips)
    sheet.send("delete", round=0)
    sheet.write(1, "0", "21", was=["0", "20"])
    assert sheet.write(0, "0", "11", was=["0", "10"]) == "crossed"
    assert sheet.state()["totals"] == [51, 0]
    assert sheet.send("restore", round=0).json()["state"]["totals"] == [61, 0]


def test_a_doubt_or_an_open_question_writes_nothing_until_it_is_answered(site):
    sheet = Pencil(site, "Kari", "Ola", "Per", target=1000)
    assert sheet.write(0, "0", "0", "200") == "doubt"
    assert sheet.write(0, "0", "0", "200", sure=True) == "out"
    assert sheet.state()["rounds"] == []
    assert sheet.write(0, "0", "0", "200", sure=True, out=1) is None
    assert "Per has 200 pips" in sheet.state()["rounds"][0]["doubts"][0]


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("write", {"round": 1, "entry": {"hands": ["0", "x"]}}, "sheet.not_a_hand"),
        ("write", {"round": 1, "entry": {"hands": ["0"]}}, "sheet.hand_count"),
        ("write", {"round": 1, "entry": {"winner": 5, "number": 1}}, "deal.no_such_seat"),
        ("write", {"round": 2, "entry": {"hands": ["0", "5"]}}, "deal.no_such_round"),
        ("write", {"round": 0, "entry": {}, "was": {"hands": ["0", "5"]}}, "sheet.unfinished"),
        (
            "write",
            {"round": 1, "entry": {"hands": ["0", "5"]}, "was": {"hands": ["1", "1", "1"]}},
            "sheet.hand_count",
        ),
        ("score", {"round": 1, "column": 0, "points": 5}, "sheet.nothing_in_play"),
        ("delete", {"round": 1}, "deal.no_such_round"),
        ("amend", {"players": ["Kari", "KARI"]}, "sheet.same_name"),
        ("amend", {"players": ["Kari", "Ola"], "target": 0}, "rules.out_of_range"),
        ("rematch", {"match": 1}, "sheet.no_such_match"),
    ],
)
def test_a_faulty_command_is_refused_and_changes_nothing(site, kind, fields, code):
    sheet = Pencil(site)
    sheet.write(0, "0", "5")
    before = sheet.state()
    assert sheet.send(kind, **fields).json()["code"] == code
    assert sheet.state() == before


def test_a_link_lasts_from_match_to_match_and_the_history_has_them_all(site):
    sheet = Pencil(site, "Kari", "Ola", "Per", "Åse", game="cuban")
    sheet.write(0, winner=0, number=60)
    sheet.send("amend", players=["Kari", "Ola", "Pål", "Åse"], target=50)
    assert [sheet.send("rematch").json()["state"]["match"] for _ in range(2)] == [1, 1]
    assert sheet.state(match=0)["winners"] == [0, 2]
    known = {"sheets": [sheet.id, "0" * 24, sheet.id]}
    history = site.http.post("/api/sheets/history", json=known).json()
    assert [match["totals"] for match in history["matches"]] == [[0, 0], [60, 0]]
    best = {"names": ["Kari", "Pål"], "played": 1, "wins": 1, "shut_outs": 1, "times_shut_out": 0}
    assert history["pairs"][0] == best


def test_an_unknown_sheet_is_not_found(site):
    nowhere = Pencil(site, sheet="0" * 24)
    assert code_of(site.http.get(nowhere.path)) == (404, "sheet.not_found")
    with pytest.raises(ConnectionClosed) as closed:
        list(nowhere.follow())
    assert closed.value.rcvd.code == 4404


def test_taps_on_two_servers_at_once_all_count_once_and_outlast_them(database):
    with Running(database) as first, Running(database) as second:
        kari = Pencil(first, game="fives")
        ola = Pencil(second, sheet=kari.id)
        # Only PostgreSQL tells one server of another's writes.
        follower = (ola if database.startswith("postgresql") else kari).follow()

        def tap(number):
            pencil = (kari, ola)[number % 2]
            same_twice = number // 2
            fields = {"id": f"tap {same_twice}", "round": 0, "column": same_twice % 2, "points": 5}
            return pencil.send("score", **fields).status_code

        with ThreadPoolExecutor(8) as threads:
            assert set(threads.map(tap, range(40))) == {200}
        kari.write(0, "0", "13")
        while not (seen := json.loads(follower.recv(PATIENCE)))["rounds"]:
            pass
        assert seen["totals"] == [65, 50]
    with Running(database) as later:
        assert Pencil(later, sheet=kari.id).state() == seen
