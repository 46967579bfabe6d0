"""CSV as spreadsheets save it."""

import pytest

from doublenine.rules.errors import DominoError
from doublenine.sheet import read_csv

CLEAN = "Kari,Ola,Bjørn\n0,14,22\n19,5,12\n12,12,30\n"
NUMBERED = "Round,Kari,Ola,Bjørn\n1,0,14,22\n2,19,5,12\n3,12,12,30\n"

SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "a BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "spaces": CLEAN.replace(",", " "),
    "a table in Markdown": "".join(f"| {x.replace(',', ' | ')} |\n" for x in CLEAN.split()),
    "a line for each player": "Kari: 0 19 12\nOla: 14 5 12\nBjørn: 22 12 30\n",
    "units": CLEAN.replace("14", "14 øyne").replace("22", "22 puntos").replace("30", "30pts"),
    "a declared separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "a title": "Friday night\n" + CLEAN,
    "a title with a comma": "Dominoes, at the cabin\n" + CLEAN.replace(",", ";"),
    "a title of two cells": "Club night,2026,\nGame,Block,\n,,\n" + CLEAN,
    "a title that starts with Game": "Game:,Block,,Place:,Cabin\n\n" + CLEAN,
    "such a title over round numbers": "Game,Block,Friday\n" + NUMBERED,
    "a title with two numbers": "Date,Friday\nTarget,100,Rounds,3\n\n" + CLEAN,
    **{
        f"round numbers under {heading}": NUMBERED.replace("Round", heading)
        for heading in ("Hand #", "Nº de ronda", "Round / Player", "Name")
    },
    "round labels under anything": NUMBERED.replace("Round", "Friday")
    .replace("\n", "\nRound ")
    .removesuffix("Round "),
    **{
        f"totals called {label}": f"{NUMBERED}{label},31,31,64\n"
        for label in ("Sum of pips", "Total after 3 rounds", "Final score", "Altogether")
    },
    "a word under the names": CLEAN.replace("\n", "\nScore\n", 1),
    "a subtotal": NUMBERED.replace("\n3", "\nSubtotal,19,19,34\n3"),
    "totals under their label": CLEAN + "Total,,\n31,31,64\n",
    "totals left of their label": CLEAN + "31,31,64,Total\n",
    "rows under the totals": NUMBERED + "Total,31,31,64\nWorst,19,14,30\nWinner,Kari\n",
    "a round called a score": NUMBERED.replace("\n3", "\nRound 3 score"),
    "a round with no number": NUMBERED.replace("\n3", "\nLast"),
    "empty rows": "\n\n" + CLEAN.replace("\n", "\n,,\n"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "a rule under the names": CLEAN.replace("\n", "\n---,---,---\n", 1),
    "round numbers": NUMBERED,
    "round numbers without a heading": NUMBERED.removeprefix("Round"),
    "round labels": NUMBERED.replace("Round", "RUNDE NR.").replace("\n2", "\nRunde 2"),
    "rounds numbered in advance": NUMBERED + "4,,,\n5,,,\n",
    "totals of the pips": NUMBERED + "Total,31,31,64\n",
    "totals of the score": NUMBERED + "\nSum:,36,26,0\n",
    "totals with no label": NUMBERED + ",31,31,64\n",
    "totals under a gap": CLEAN + "\n31,31,64\n",
    "totals as formulas": CLEAN + "=SUM(A2:A4),=SUM(B2:B4),=SUM(C2:C4)\n",
    "a remark at the foot": CLEAN + "\nKept by Kari\n",
    "decimal commas": "Kari;Ola;Bjørn\n0,00;14,00;22,00\n19,0;5,0;1,2E+01\n12;12;30\n",
    "sums, tiles and words": 'Kari, Ola, Bjørn\nout,7+7,=20+2\n"9-8, 1-1",5,12\n12,12,30',
    "columns of other things": "Date,Kari,Kari total,Ola,Bjørn,Total,Notes\n"
    "1.5.,0,36,14,22,36,\n1.5.,19,36,5,12,36,close\n1.5.,12,36,12,30,54,\n",
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_scores_like_a_clean_one(saved):
    summary = read_csv(saved).sheet.summary()
    assert summary == read_csv(CLEAN).sheet.summary()
    assert (summary["players"], summary["totals"]) == (["Kari", "Ola", "Bjørn"], [36, 26, 0])


@pytest.mark.parametrize("names", ["R,N,Ute", "Kari,Ute,Mano", "Big Deal,Player,Player 2"])
def test_a_player_is_not_taken_for_a_heading(names):
    sheet = read_csv(f"{names}\n7,14,22\n19,5,12\n").sheet
    assert (sheet.players, sheet.totals) == (tuple(names.split(",")), (29, 26, 0))


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("", "block", "empty"),
        ("0,14\n5,0\n", "block", "no row of names"),
        ("Round,Kari\n1,5\n", "block", "at least two players"),
        ("Kari,kari\n0,5\n", "block", "two players are called"),
        ("Kari,Ola\nabc,def\n0,5\n", "block", "lines 1 and 2 could both be"),
        ("Kari,Ola\n3,5\n,0\n", "block", "Kari has no number in round 2"),
        ("Kari,Ola,Per\n0,-5,7\n", "block", "'-5' is not a number of pips"),
        ("Kari,Ola\n0,5,7\n", "block", "column 3 has numbers, and no name"),
        ('Kari,Ola,Per\n0,"5,7\n3,0,4\n', "block", "line 2.*for Ola, '\"5' is not"),
        ("Kari,Ola,Per\n0,08-Sep,7\n3,0,4\n", "block", "for Ola, '08-Sep' is a date"),
        ("Kari Ola Per\n0 14 22\n19   12\n", "block", "line 3 has fewer numbers"),
        ("Kari,Ola\n3,112\n", "block", "cannot hold more than 111.*--sure"),
        ("Tur,Kari,Ola\n1,0,5\n2,7,0\n3,0,9\n", "block", "'Tur' may not be a player.*--players"),
        ("Kari,Ola\n0,5\n7,0\n7,5\n", "block", "line 4 adds up the rounds before"),
        ("Kari,Ola,Per,Mo\n0,0,9,4\n", "block", "pips alone cannot decide.*who went out"),
        ("Us,Them\n12,35\n", "cuban", "pips alone cannot decide.*which pair"),
        ("Kari,Ola\n0,5\n", "fives", "pips alone cannot decide All Fives"),
        ("Kari,Ola\n0,5\n", "bergen", "pips alone cannot decide Bergen"),
        ("Kari,Ola\n0,5\n", "chicken-foot", "pips alone cannot decide Chicken Foot"),
        ("Kari (in play),Ola (in play)\n250,250\n", "fives", "cannot say who was first"),
        ("Kari,Ola,Went out\n0,0,Kary\n", "block", "did you mean Kari"),
        ("doublenine score sheet: format=3\nKari,Ola\n", "block", "upgrade"),
        pytest.param("Kari,Ola\n" + "1,1\n" * 10_001, "block", "10000 rounds", id="long"),
        pytest.param("x" * 6_000_000, "block", "5 MB", id="large"),
    ],
)
def test_a_file_that_cannot_be_scored_says_why(text, game, cause):
    with pytest.raises(DominoError, match=cause):
        read_csv(text, game)


@pytest.mark.parametrize(
    ("text", "game", "totals"),
    [
        ("Kari,Ola,Per,Out\n0,0,9,ola\n", "block", (0, 9, 0)),
        ("Us,Them,Winner\n12,35,Them\n", "cuban", (0, 12)),
        ("Kari,Ola,0-0\n0,5,Ola\n7,0,\n", "chicken-foot", (7, 55)),
        ("Kari,Ola,Kari (in play),Ola (in play)\n0,13,5+10,20\n", "fives", (30, 20)),
        ("Kari (in play),Ola (in play)\n250,20\n", "fives", (250, 20)),
    ],
)
def test_one_more_column_decides_what_pips_cannot(text, game, totals):
    assert read_csv(text, game).sheet.totals == totals


@pytest.mark.parametrize(
    ("text", "totals", "note"),
    [
        ("Kari,Ola\n3,70\n60,0\n60,0\n123,70\n", (67, 120), "line 5 follows from the rounds"),
        (NUMBERED + "Skylder,0,2,1\n", (36, 26, 0), "line 5 is not a round"),
    ],
)
def test_a_row_with_numbers_that_is_left_out_is_noted(text, totals, note):
    sheet, notes, _ = read_csv(text)
    assert sheet.totals == totals
    assert any(note in str(said) for said in notes)
