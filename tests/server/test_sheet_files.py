"""The preview of a score sheet's file."""

import json
from pathlib import Path

import pytest

from tests.server.harness import code_of

CASES = Path(__file__).parent.parent / "sheet" / "files" / "cases"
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
    assert preview["lines"][2] == ["Bo", "5", "1O"]
    wrong = read(site, "across.csv", rules={"game": "block", "options": {"target": "x"}}).json()
    assert wrong["problem"]["code"] == "rules.out_of_range"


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
