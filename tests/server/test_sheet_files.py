"""The preview of a score sheet's file."""

import json
from pathlib import Path

import pytest

from tests.server.harness import code_of

CASES = Path(__file__).parent.parent / "sheet" / "files" / "cases"
TRAIN = {"game": "mexican-train"}
CUBAN = {"game": "cuban"}


def read(site, data, lang="en", **how):
    data = (CASES / data).read_bytes() if isinstance(data, str) else data
    query = {"how": json.dumps(how)}
    return site.http.post(
        "/api/sheet-files", content=data, params=query, headers={"Accept-Language": lang}
    )


def test_a_question_shows_what_each_answer_would_give(site):
    (question,) = read(site, "us-them.csv", "nb", rules=CUBAN).json()["questions"]
    assert (question["answer"], "--" in question["message"]) == (None, False)
    assert [(answer["label"], answer["totals"]) for answer in question["answers"]] == [
        ("Øyne igjen", "Us 22 · Them 106"),
        ("Poeng vunnet", "Us 106 · Them 22"),
    ]
    preview = read(site, "us-them.csv", rules=CUBAN, answers={"cells": "points"}).json()
    assert (preview["questions"], preview["cells"]) == ([], "points")
    assert (preview["score"]["totals"], preview["score"]["winners"]) == ([106, 22], [0])


def test_the_game_is_known_only_if_the_file_or_the_reader_names_it(site):
    assert read(site, "title-names-game.csv").json()["game"] == "mexican-train"
    assert read(site, "workbook.xlsx").json()["game"] is None
    assert read(site, b"Trip to Bergen\nA,B,C\n0,1,2").json()["game"] is None


def test_a_fault_comes_with_the_lines_and_the_reading_so_far(site):
    preview = read(site, b"Name,1,2\nAnn,0,7\nBo,5,1O\n").json()
    assert (preview["score"], preview["layout"]) == (None, "across")
    assert "for Bo, '1O'" in preview["problem"]["message"]
    assert preview["lines"][2]["cells"] == ["Bo", "5", "1O"]
    wrong = read(site, "across.csv", rules={"game": "block", "options": {"target": "x"}}).json()
    assert wrong["problem"]["code"] == "rules.out_of_range"


def roles(preview):
    return [[part["role"] for part in preview[side]] for side in ("lines", "columns")]


def test_each_line_and_column_says_what_it_was_taken_for_and_can_be_changed(site):
    data = b"Cabin\nRound,Ann,Bo,Cy,Minutes\n1,0,14,22,9\n2,19,0,12,7\nBeers,1,0,3\n"
    asked = read(site, data, rules=TRAIN).json()
    assert roles(asked) == [
        ["title", "names", "round", "round", "open"],
        ["labels", "player", "player", "player", "skip"],
    ]
    assert (asked["score"], asked["actions"]) == (None, [])
    answers = {"line:5": "penalty", "line:3": "skip", "column:5": "player", "column:2": "skip"}
    changed = read(site, data, rules=TRAIN, answers=answers).json()
    assert roles(changed) == [
        ["title", "names", "skip", "round", "penalty"],
        ["labels", "skip", "player", "player", "player"],
    ]
    assert changed["score"]["totals"] == [0, 15, 7]
    assert roles(read(site, "across.csv", rules=TRAIN).json()) == [
        ["labels", "player", "player", "player"],
        ["names", "round", "round", "round", "totals"],
    ]


def test_a_file_of_two_matches_shows_no_totals_until_one_is_chosen(site):
    preview = read(site, "several-matches.csv", rules=CUBAN).json()
    assert ([asked["key"] for asked in preview["questions"]], preview["score"]) == (["match"], None)


def test_a_long_roster_is_previewed_line_by_line(site):
    names = (f"Ana{chr(97 + n // 26)}{chr(97 + n % 26)} Vega-Hansen Fernández" for n in range(600))
    text = "\n".join(("Navn", "Ana & Luis", "Eva?", *names))
    assert len(text) > 16_384
    answer = site.http.post("/api/rosters", content=text, headers={"Accept-Language": "nb"})
    heading, pair, doubtful, *rest = answer.json()["entries"]
    assert (heading["status"], heading["why"]) == ("left_out", "det er en overskrift")
    assert (pair["names"], doubtful["status"]) == (["Ana", "Luis"], "doubtful")
    assert [entry["status"] for entry in rest] == ["seated"] * 600


@pytest.mark.parametrize(
    ("data", "how", "code"),
    [
        (b"", {}, "sheet.file.empty"),
        (b"PK\x03\x04", {}, "sheet.file.damaged"),
        (b"A,B\n" + b"0,5\n" * 4000, {}, "sheet.too_many_rounds"),
        (b"A,B\n0,5", {"answer": 1}, "server.malformed"),
    ],
    ids=["empty", "damaged", "long", "misspelt"],
)
def test_what_is_no_table_is_refused(site, data, how, code):
    assert code_of(read(site, data, **how)) == (422, code)
