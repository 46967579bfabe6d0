"""Score sheets that several browsers keep together."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.harness import PATIENCE, Running, code_of
from tests.sheet.writing import changes, left, won


class Pencil:
    def __init__(self, site, *players, sheet=None, game="block", **options):
        plan = {"players": players or ["Kari", "Ola"], "rules": {"game": game, "options": options}}
        self.site = site
        self.id = sheet or site.http.post("/api/sheets", json=plan).json()["id"]
        self.path = f"/api/sheets/{self.id}"

    def send(self, *actions):
        return self.site.http.post(f"{self.path}/changes", json=changes(*actions))

    def state(self, **params):
        return self.site.http.get(self.path, params=params).json()

    def follow(self):
        address = f"{self.site.url.replace('http', 'ws', 1)}{self.path}/socket"
        return self.site.sockets.enter_context(connect(address, proxy=None, max_queue=None))


def test_the_docs_example_writes_a_round(site, capsys):
    page = (Path(__file__).parents[2] / "docs" / "score-sheet.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"^```py\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    exec(example.replace("http://localhost:9999", site.url), {})
    assert capsys.readouterr().out == "[22, 0]\n"


def test_a_correction_finds_its_round_after_another_is_deleted(site):
    sheet = Pencil(site)
    first, second, _ = sheet.send(left(0, 10), left(0, 20), left(0, 30)).json()["state"]["rounds"]
    sheet.send({"type": "move", "drop": first["marks"]}, left(6, 29, replaces=second["heads"]))
    assert sheet.state(lang="nb")["rounds"][0]["account"][-1] == "Kari får 29 - 6 = 23"
    assert sheet.send({"type": "move", "put": first["marks"]}).json()["state"]["totals"] == [63, 0]


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (left(0, "x"), "not a number of pips"),
        (won(5, 1), "not in this match"),
        ({"type": "score", "player": "0", "points": 5}, "no points during play"),
    ],
)
def test_a_line_that_cannot_be_scored_is_asked_about_and_does_not_count(site, action, said):
    state = Pencil(site).send(left(0, 5), action).json()["state"]
    assert said in state["questions"][0]["message"]
    assert state["totals"] == [5, 0]


def test_a_link_lasts_from_match_to_match_and_the_history_has_them_all(site):
    sheet = Pencil(site, "Kari", "Ola", "Per", "Åse", game="cuban")
    amend = {"type": "amend", "players": [{"id": "2", "name": "Pål"}], "target": 50}
    state = sheet.send(won(0, 60), amend).json()["state"]
    again = {"match": "1", "players": state["lineup"], "rules": state["rules"], "at": time.time()}
    assert [sheet.send({"type": "start", **again}).json()["state"]["match"] for _ in range(2)] == [
        1,
        1,
    ]
    assert sheet.state(match=0)["winners"] == [0, 2]
    assert code_of(site.http.get(f"{sheet.path}?match=2")) == (404, "sheet.no_such_match")
    known = {"sheets": [sheet.id, "0" * 24, sheet.id]}
    history = site.http.post("/api/sheets/history", json=known).json()
    assert [match["totals"] for match in history["matches"]] == [[0, 0], [60, 0]]
    best = {"names": ["Kari", "Pål"], "played": 1, "wins": 1, "shut_outs": 1, "times_shut_out": 0}
    assert history["pairs"][0].items() >= best.items()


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

        scores = [changes({"type": "score", "player": str(n % 2), "points": 5}) for n in range(20)]

        def tap(number):
            pencil = (kari, ola)[number % 2]
            return pencil.site.http.post(
                f"{pencil.path}/changes", json=scores[number // 2]
            ).status_code

        with ThreadPoolExecutor(8) as threads:
            assert set(threads.map(tap, range(40))) == {200}
        kari.send(left(0, 13))
        while not (seen := json.loads(follower.recv(PATIENCE)))["rounds"]:
            pass
        assert seen["totals"] == [65, 50]
    with Running(database) as later:
        assert Pencil(later, sheet=kari.id).state() == seen
