"""Pips, points or totals; gaps; and the other things that a file can leave open."""

import pytest

from doublenine.messages import LANGUAGES
from doublenine.rules.errors import DominoError
from doublenine.sheet import Entry, Sheet, read_csv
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
    assert (attempt.result().totals, attempt.question) == (totals, None)


LATE = "Ann,Bo,Cy\n0,14,\n19,0,\n7,30,0\n"
THREE = "Round,Ann,Bo,Cy\n1,0,14,22\n2,19,0,12\n3,7,30,0\n"
TWO_MATCHES = "Game,Round,Ann,Bo,Cy\n1,1,0,14,22\n1,2,19,0,12\n2,1,7,30,0\n"
SAT_OUT = "Ann,Bo,Cy\n0,14,22\n19,borte,0\n7,30,0\n"
BARE = "Ann,Bo,Cy\n0,14,22\n19,0,12\n"


def with_column(heading, *cells):
    lines = zip(THREE.splitlines(), (heading, *cells), strict=True)
    return "".join(f"{line},{cell}\n" for line, cell in lines)


@pytest.mark.parametrize(
    ("text", "game", "key", "totals"),
    [
        ("Kari,Ola" + WON, "block", "cells", {"pips": (22, 76), "points": (76, 22)}),
        ("Vi,De\n35,0\n0,0\n0,22\n", "latin", "cells", {"points": (35, 22)}),
        ("Us,Them\n35,\n,22\n76,\n,40\n", "cuban", "cells", {"running": (76, 40)}),
        ("Ann,Bo\n0,14\n19,14\n19,20\n", TRAIN, "cells", {"pips": (38, 48), "running": (19, 20)}),
        ("Us,Them\n10,0\n10,27\n", "cuban", "cells", {"running": (10, 27)}),
        ("Block\nA,B,C\n36,,\n,26,\n,,28\n44,,", None, "cells", {"points": (80, 26, 28)}),
        ("Ann,Bo\n0,7\n5,0\n", "fives", "cells", {"points": (5, 7)}),
        ("Ann,Bo\n0,55\n7,0\n", "chicken-foot", "cells", {"points": (7, 55)}),
        (
            "Ann,Bo,Cy\n5,14,-\n19,3,-\n7,0,9\n",
            "block",
            "gap:3",
            {"out": (0, 16, 41)},
        ),
        ("Ann,Bo,Cy\n0,4,5\n0,,9\n7,0,9\n", "block", "gap:2", {"away": (18, 16, 0)}),
        ("Ann,Bo,Cy\n0,4,\n3,8,\n7,0,9\n", "block", "gap:3", {"away": (9, 16, 0)}),
        ("Ann,Bo\n0,\n7,3\n", TRAIN, "gap:2", {"out": (7, 3)}),
        (
            "R,A,B\n1,0,14\n2,19,0\n,5,5\n3,7,0\n,2,1\n4,0,3\n,8,8",
            TRAIN,
            "unnumbered",
            {"round": (39, 30), "skip": (26, 17)},
        ),
        ("Dag,Kari,Ola\n12,0,14\n12,19,0\n13,7,0\n", TRAIN, "column:1", {"skip": (26, 14)}),
        ("Tur,Kari,Ola\n1,0,5\n2,7,0\n3,0,9\n", TRAIN, "column:1", {"skip": (7, 14)}),
        (with_column("Alle", 36, 31, 37), TRAIN, "column:5", {"skip": (26, 44, 34)}),
        (with_column("Sala", 2, 2, 2), TRAIN, "column:5", {"player": (26, 44, 34, 6)}),
        (
            with_column("Beers", 4, 9, 7) + "Total,26,44,34",
            TRAIN,
            "column:5",
            {"skip": (26, 44, 34)},
        ),
        (THREE + "1-3,26,40,30", TRAIN, "line:5", {"totals": (26, 44, 34)}),
        *(
            (f"{THREE}{label},3,0,1", TRAIN, "line:5", {"skip": (26, 44, 34)})
            for label in ("Runder vunnet", "Last week", "Partida anterior", "Round 4 (void)")
        ),
        ("Ann,Bo,Cy\n1,2,3\n0,14,22\n19,0,12", TRAIN, "line:2", {"skip": (19, 14, 34)}),
        (with_column("Fichas del pozo", 9, 4, 7), TRAIN, "column:5", {"skip": (26, 44, 34)}),
        (BARE + "Kamp 2\n7,30,0", TRAIN, "match", {"2": (7, 30, 0)}),
        (BARE + ",,WINNER", TRAIN, "winner", {"yes": (19, 14, 34)}),
        (THREE + "Lowest score wins", None, "game", {TRAIN: (26, 44, 34)}),
        (THREE + "Cervezas,0,2,1", TRAIN, "line:5", {"skip": (26, 44, 34), "round": (26, 46, 35)}),
        (
            "Navn,Øl,R1,R2\nAnn,2,0,19\nBo,3,14,0\nCy,1,22,12",
            TRAIN,
            "column:2",
            {"skip": (19, 14, 34)},
        ),
        (LATE, TRAIN, "start:3", {"nothing": (26, 44, 0), "worst": (26, 44, 19)}),
        (LATE, "block", "start:3", {"nothing": (14, 19, 37), "worst": (14, 19, 51)}),
        (SAT_OUT, TRAIN, "sat_out", {"nothing": (26, 44, 22), "worst": (26, 63, 22)}),
        (TWO_MATCHES, TRAIN, "match", {"all": (26, 44, 34), "2": (7, 30, 0)}),
        ("Kamp,A,B,C\n1,0,4,2\n1,9,0,1\n2,7,3,0\n", TRAIN, "match", {"1": (9, 4, 3)}),
        (BARE + "Total,19,14,34\n" + "Ann,Bo,Cy\n7,30,0\n", TRAIN, "match", {"2": (7, 30, 0)}),
        (BARE + "7,30,0\n26,44,35", TRAIN, "line:5", {"totals": (26, 44, 34)}),
        (BARE + "19,14,34\n7,30,0", TRAIN, "line:4", {"round": (45, 58, 68)}),
        ("Kari,Ola,Per,Mo\n0,0,9,4\n", "block", "out:2", {"Ola": (0, 13, 0, 0)}),
        ("Kari,Ola,Per\n0,400,1\n", TRAIN, "sure", {"yes": (0, 400, 1)}),
        (THREE + "Sum,26,44,43", TRAIN, "totals", {"yes": (26, 44, 34)}),
        (THREE + "Ganó Bo", TRAIN, "winner", {"yes": (26, 44, 34)}),
        ("Laveste sum vinner\n" + THREE, None, "game", {TRAIN: (26, 44, 34)}),
        ("Gana el que tenga menos\n" + THREE, "block", "other_way", {"yes": (36, 31, 37)}),
        ("K,O,P\n0,70,40\n7,0,1\n", "block", "length", {"stop": (110, 0, 0), "all": (110, 8, 0)}),
    ],
)
def test_where_two_fit_there_is_a_stop_and_one_answer_settles_it(text, game, key, totals):
    question = SheetFile(text).read(game, {}, {}).question
    assert question.key == key
    said = [question.stop.message, *question.options.values()]
    assert all(message.render(language) for message in said for language in LANGUAGES)
    with pytest.raises(DominoError, match="--"):
        read_csv(text, game)
    for answer, settled in totals.items():
        assert read_csv(text, game, answers={key: answer}).sheet.totals == settled


@pytest.mark.parametrize(
    ("text", "game", "totals"),
    [
        (LATE + "Total,26,44,0", TRAIN, (26, 44, 0)),
        (LATE + "Total,26,44,19", TRAIN, (26, 44, 19)),
        (SAT_OUT + "Total,26,63,22", TRAIN, (26, 63, 22)),
        (THREE + "Cervezas,0,2,1\nTotal,26,44,34", TRAIN, (26, 44, 34)),
        ("Vi,De" + WON + "Vinner,Vi", "cuban", (76, 22)),
        ("Nosotros,Ellos" + WON + "Ganaron Ellos", "cuban", (22, 76)),
        ("First to 100\nA,B,C\n60,,\n,26,\n70,,\n,,28\n105,,", "block", (105, 26, 28)),
        ("Først til 50\nA,B,C\n0,14,22\n0,9,12", "block", (57, 0, 0)),
    ],
)
def test_the_files_own_totals_winner_or_target_settle_it(text, game, totals):
    assert read_csv(text, game).sheet.totals == totals


@pytest.mark.parametrize("game", [TRAIN, "block"])
def test_absences_score_as_on_a_live_sheet(game):
    live = Sheet.new(["Ann", "Bo", "Cy"], game, target=500).add(Entry.left(0, 14, 22))
    live = live.sit_out(1).add(Entry.left(19, None, 0)).add(Entry.left(3, 0, 8)).arrive("Di")
    live = live.add(Entry.left(7, 30, 0, 9)).leave(0).add(Entry.left(None, 4, 5, 6))
    live = live.sit_out(2).add(Entry.left(None, 0, None, 6))
    text = "Ann,Bo,Cy,Di\n0,14,22,\n19,-,0,\n3,0,8,\n7,30,0,9\nleft,4,5,6\n,0,descansa,6"
    sheet = read_csv(text, game, target=500, answers={"sat_out": "worst", "start:4": "worst"}).sheet
    assert [r.totals for r in sheet.rounds] == [r.totals for r in live.rounds]
    assert sheet.gone == live.gone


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
        ("Round,Ann,Bo,,Round,Ann,Bo\n1,0,5,,1,7,0", {}, "two players are called 'Ann'"),
        ("Ann,Bo\n-10,5\n", {}, "for Ann.*out_bonus=10"),
        ("Ann,Bo\n0,14\n19,4\n", {"cells": "running"}, "line 3.*Bo falls by 10"),
        ("Round,Player,Score\n1,Ann,0\n1,Bo,5\n1,ann,3\n", {}, "line 4 is a second score"),
        ("Round,Player,Score\n1,Ann,0\n1,,5\n", {}, "line 3 does not say whose"),
    ],
)
def test_a_fault_names_its_place_and_player(text, options, cause):
    with pytest.raises(DominoError, match=cause):
        read_csv(text, TRAIN, **options)
