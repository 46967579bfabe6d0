"""Pips, points or totals; gaps; and the other things that a file can leave open."""

import pytest

from doublenine.messages import LANGUAGES
from doublenine.rules.errors import DominoError
from doublenine.sheet import read_csv
from doublenine.sheet.files.reading import SheetFile

TRAIN = "mexican-train"
WON = "\n35,0\n0,22\n41,0\n"


@pytest.mark.parametrize(
    ("text", "game", "totals"),
    [
        *(
            (header + WON, "cuban", (76, 22))
            for header in (
                "Vi poeng,De poeng",
                "Puntos Nosotros,Puntos Ellos",
                "Us (points),Them (points)",
                "Us points won,Them points won",
                "Tantos de Ana y Luis,Tantos de Eva y Raúl",
            )
        ),
        ("Points won\nUs,Them" + WON, "cuban", (76, 22)),
        ("Us (points),Them (points)\n35,0\n0,22\n35,22\n", "cuban", (35, 22)),
        ("R,A,B,C\n1,0,14,22\n2,19,0,12\n,36,31,0\n3,7,30,0\n,36,31,37\n", "block", (36, 31, 37)),
        ("Us pips,Them pips" + WON, "cuban", (22, 76)),
        ("Us points,Them points\n35,\n,22\n,\n41,-\n", "cuban", (76, 22)),
        ("Us,Them,Winner\n35,0,Us\n0,22,them\n", "cuban", (35, 22)),
        ("Us,Them,Winner\n0,35,Us\n22,0,Them\n", "cuban", (35, 22)),
        ("Hand,Us,Them\n1,0,35\n2,22,0\nTotal,35,22\n", "cuban", (35, 22)),
        ("Mano,Ganador,Puntos\n1,Ana,35\n2,Eva,22\n3,nadie,\n4,ana,41\n", "cuban", (76, 22)),
        ("Us,Them\n35,0\n35,22\n76,22\n", "cuban", (76, 22)),
        ("Nosotros,Ellos\n35-35,\n,22-22\n41-76,\n", "cuban", (76, 22)),
        ("A,B,C,D\n35,0,35,0\n0,22,0,22\n41,,,\n", "cuban", (76, 22, 76, 22)),
        ("Ann,Bo,Cy\n36,0,0\n0,31,0\n", "block", (36, 31, 0)),
        ("Ann,Bo,Cy\n36,,\n,31,\n", "block", (36, 31, 0)),
        ("Ann,Bo,Cy\n36,0,0\n36,31,0\n36,31,37\n", "block", (36, 31, 37)),
        ("Ann score,Bo score,Cy score\n0,14,22\n19,0,12\n", "block", (36, 31, 0)),
        ("Ann,Bo\n45,20\n10,65\n", "fives", (55, 85)),
        ("Ann points,Bo points\n7,2\n2,5\n", "bergen", (9, 7)),
        ("Ann points,Bo points\n0,55\n7,0\n", "chicken-foot", (7, 55)),
        ("Round,Ann,Bo,Cy\nStart,0,10,\n1,0,14,22\nPenalty,5,,\nBonus,,,2\n", TRAIN, (5, 24, 20)),
        ("Runde,Ann,Bo,Cy\n1,0,14,22\nStraff,5,,\nBonus,,+3,\n", "block", (31, 3, 0)),
        ("Ann,Bo,Cy,Di\n0,14,22,-\n19,0,12,-\n7,30,0,9\n", "block", (36, 31, 46, 0)),
        ("Ann,Bo,Cy\n0,14,22\n19,0,-\n7,30,0\n", "block", (36, 19, 37)),
    ],
)
def test_where_one_reading_fits_nothing_is_asked(text, game, totals):
    attempt = SheetFile(text).read(game, {}, {})
    assert (attempt.result().totals, attempt.inquiry.questions) == (totals, [])


LATE = "Ann,Bo,Cy\n0,14,\n19,0,\n7,30,0\n"
TWO_MATCHES = "Game,Round,Ann,Bo,Cy\n1,1,0,14,22\n1,2,19,0,12\n2,1,7,30,0\n"


@pytest.mark.parametrize(
    ("text", "game", "meanwhile", "answer", "settled"),
    [
        ("Kari,Ola" + WON, "block", (22, 76), "points", (76, 22)),
        ("Vi,De\n35,0\n0,0\n0,22\n", "latin", None, "points", (35, 22)),
        ("Us,Them\n35,\n,22\n76,\n,40\n", "cuban", None, "running", (76, 40)),
        ("Ann,Bo\n0,14\n19,14\n19,20\n", TRAIN, (38, 48), "running", (19, 20)),
        ("Us,Them\n10,0\n10,27\n", "cuban", None, "running", (10, 27)),
        ("Ann,Bo\n0,7\n5,0\n", "fives", None, "points", (5, 7)),
        ("Ann,Bo\n0,55\n7,0\n", "chicken-foot", None, "points", (7, 55)),
        ("Ann,Bo,Cy\n5,14,-\n19,3,-\n7,0,9\n", "block", (0, 16, 41), "away", (9, 32, 0)),
        ("Ann,Bo,Cy\n0,4,5\n0,,9\n7,0,9\n", "block", None, "away", (18, 16, 0)),
        ("Ann,Bo,Cy\n0,4,\n3,8,\n7,0,9\n", "block", (4, 16, 11), "away", (9, 16, 0)),
        ("Ann,Bo\n0,\n7,3\n", TRAIN, None, "out", (7, 3)),
        ("R,A,B\n1,0,14\n2,19,0\n,19,15\n3,7,0\n,26,15\n", TRAIN, (71, 44), "totals", (26, 14)),
        ("Dag,Kari,Ola\n12,0,14\n12,19,0\n13,7,0\n", TRAIN, (37, 26, 14), "days", (26, 14)),
        (LATE, TRAIN, (26, 44, 0), "worst", (26, 44, 19)),
        ("Ann,Bo,Cy\n0,14,22\n19,borte,0\n7,30,0\n", TRAIN, (26, 44, 22), "worst", (26, 63, 22)),
        (TWO_MATCHES, TRAIN, (26, 44, 34), "2", (7, 30, 0)),
        (
            "Ann,Bo,Cy\n0,14,22\n19,0,12\n7,30,0\n26,44,35",
            TRAIN,
            (52, 88, 69),
            "totals",
            (26, 44, 34),
        ),
        (
            "Ann,Bo,Cy\n0,14,22\n19,0,12\n19,14,34\n7,30,0",
            TRAIN,
            (45, 58, 68),
            "totals",
            (26, 44, 34),
        ),
        ("Tur,Kari,Ola\n1,0,5\n2,7,0\n3,0,9\n", TRAIN, None, "rounds", (7, 14)),
        ("Kari,Ola,Per\n0,0,9\n", "block", None, "1", (0, 9, 0)),
        ("Kari,Ola,Per\n0,400,1\n", TRAIN, None, "yes", (0, 400, 1)),
        ("Kari,Ola,Per\n0,70,40\n7,0,1\n", "block", (110, 0, 0), "all", (110, 8, 0)),
    ],
)
def test_where_two_fit_one_answer_settles_it(text, game, meanwhile, answer, settled):
    file = SheetFile(text)
    first = file.read(game, {}, {})
    (question,) = first.inquiry.questions
    assert (first.sheet and first.sheet.totals) == meanwhile
    said = [question.doubt, question.advice, *question.options.values(), *first.inquiry.told()]
    assert all(message.render(language) for message in said for language in LANGUAGES)
    assert str(question.doubt) in str(first.error or first.inquiry.told()[0])
    second = file.read(game, {}, {question.key: answer})
    assert second.result().totals == settled
    assert all(asked.answered for asked in second.inquiry.questions)


def test_whoever_left_is_out_of_the_ranking():
    sheet = read_csv("Ann,Bo,Cy\n5,14,0\n19,0,\n0,30,\n", TRAIN, rounds=3).sheet
    assert (sheet.totals, sheet.gone, sheet.winners) == ((24, 44, 0), (2,), (0,))


def test_points_are_taken_as_they_are_whatever_the_rules_would_add():
    sheet = read_csv(
        "Us,Them\n120,0\n0,90\n", "latin", cells="points", target=500, round_bonuses="100 75"
    ).sheet
    assert sheet.totals == (120, 90)


def test_a_bonus_for_going_out_lowers_a_running_total():
    text = "Ann,Bo\n-10,14\n9,4\n-1,30\n"
    assert read_csv(text, TRAIN, cells="running", out_bonus=10).sheet.totals == (-1, 30)


def test_a_fact_that_the_rules_ask_for_has_a_column():
    text = "A,B,C,D,Tranque,Capicúa\n9,12,3,4,A,\n0,5,5,5,,x\n"
    sheet = read_csv(text, "latin", blocked="blocker", capicu=25).sheet
    assert [(e.facts, e.bonuses) for e in sheet.entries] == [
        ((("blocker", 0),), ()),
        ((), ("capicu",)),
    ]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("Ann,Bo\n0,5\n7,1O\n", {}, r"line 3 \(round 2\): for Bo, '1O' is not"),
        ("Name,1,2\nAnn,0,7\nBo,5,1O\n", {}, r"column 3 \(round 2\): for Bo"),
        ("Ann,Bo\n-10,5\n", {}, "for Ann.*out_bonus=10"),
        ("Ann,Bo\n0,14\n19,4\n", {"cells": "running"}, "line 3.*Bo falls by 10"),
        ("Round,Player,Score\n1,Ann,0\n1,Bo,5\n1,ann,3\n", {}, "line 4 is a second score"),
        ("Round,Player,Score\n1,Ann,0\n1,,5\n", {}, "line 3 does not say whose"),
    ],
)
def test_a_fault_names_its_place_and_player(text, options, cause):
    with pytest.raises(DominoError, match=cause):
        read_csv(text, TRAIN, **options)
