"""What releases wrote, a folder for each, beside what the release itself then made of it.

These files are never written again. A later version opens them whole, or is wrong.
"""

import json
from pathlib import Path

FIRST = Path(__file__).with_name("0028127")
SECOND = Path(__file__).with_name("e0efe2d")


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def assert_room_is_whole(service, then):
    state = service.call(f"/rooms/{then['id']}", token=then["token"])
    room = state["room"]
    tiles = room["round"]["table"]["tiles"] if room["round"] else []
    assert [seat["name"] for seat in room["seats"]] == then["names"]
    for field in ("phase", "totals", "winners"):
        assert room[field] == then[field]
    assert [laid["tile"] for laid in tiles] == then["tiles"]
    assert state["you"]["hand"] == then["hand"]


def assert_club_is_whole(service, then):
    path, secret = f"/clubs/{then['id']}", then["secret"]
    club = service.call(path, token=secret)
    assert club["organiser"]
    assert club["name"] == then["name"]
    assert [player["name"] for player in club["players"]] == then["players"]
    for number, was in enumerate(then["nights"]):
        night = service.call(f"{path}?night={number}", token=secret)["night"]
        assert (night["format"], night["champion"]) == (was["format"], was["champion"])
        assert [[row["side"], row["wins"]] for row in night["standings"]] == was["standings"]
        assert [list(map(_table, round_["tables"])) for round_ in night["rounds"]] == was["tables"]


def _table(table):
    return {"sides": table["sides"], "totals": table["result"] and table["result"]["totals"]}
