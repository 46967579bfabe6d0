"""One evening, laid out in each way that people do, in three languages."""

import pytest

from doublenine.sheet import SheetError, read_csv
from doublenine.sheet.files.reading import SheetFile

ROUNDS = ("0,14,22", "19,0,12", "7,30,0")


def table(headings, *labels, foot=""):
    rows = (f"{label},{scores}" for label, scores in zip(labels, ROUNDS, strict=True))
    return "\n".join((f"{headings},Ann,Bo,Cy", *rows, foot))


def across(header, after=("", "", ""), before=("", "", "")):
    rows = ("Ann,0,19,7", "Bo,14,0,30", "Cy,22,12,0")
    return "\n".join((header, *map("".join, zip(before, rows, after, strict=True)), ""))


def listed(header, line):
    scores = [row.split(",") for row in ROUNDS]
    names = ("Ann", "Bo", "Cy")
    lines = (line.format(n + 1, names[c], scores[n][c]) for n in range(3) for c in range(3))
    return "\n".join((header, *lines))


NUMBERED = table("Round", 1, 2, 3)
LAID_OUT = [
    *(table(h, 9, 8, 7) for h in ("Engine", "Double", "Dobbel", "Lokomotiv", "Mula", "Doble", "")),
    *(table(h, "9-9", "8-8", "7-7") for h in ("Start", "Brikke", "Ficha", "Round", "Salida")),
    table("Opening", "Double 9", "Double 8", "Double 7"),
    table("Tog", 9, 8, 7),
    *(table(h, 1, 1, 2) for h in ("Day", "Dag", "Día", "Table", "Mesa")),
    table("Day", 30, 31, 1),
    *(table(h, "Mon", "Mon", "Tue") for h in ("Day", "Dag", "When")),
    *(table(h, "1,1", "1,2", "1,3") for h in ("Game,Round", "Spill,Runde", "Partida,Mano")),
    *(table(h, "1,1", "2,1", "3,1") for h in ("Round,Game", "Runde,Kamp", "Ronda,Juego")),
    table("Week,Night,Round,Engine", "51,5,1,9", "51,5,2,8", "51,5,3,7"),
    table("Sesong,Runde", "2026,1", "2026,2", "2026,3"),
    *(table(h, "Ann", "Bo", "Cy") for h in ("Shuffler", "Stokker", "Baraja", "Mano", "Leader")),
    table("Round,Sale", "1,Ann", "2,", "3,"),
    table("Mexican Train", 1, 2, 3),
    table("Round", "1st", "2nd", "3rd"),
    *(
        NUMBERED + foot
        for foot in (
            "Final,26,44,34\nRank,1,3,2",
            "Sluttsum,26,44,34\nPlass,1.,3.,2.",
            "Resultado,26,44,34\nPuesto,1º,3º,2º",
            "Average,8.7,14.7,11.3",
            "Snitt,9,15,11",
            "Promedio,9,15,11\nMejor,0,0,0",
            ",26,44,34\n,1,3,2",
            ",26,44,34\n,8.67,14.67,11.33",
            "Alt,26,44,34",
            "After 3,26,44,34",
            "Winner,Ann",
            "4,0,0,0\n5,0,0,0\nTotal,26,44,34",
            "4,0,0,0\n,26,44,34",
        )
    ),
    "Ann,Bo,Cy\n0,14,22\n19,0,12\n19,14,34\n7,30,0\n26,44,34\n",
    "Ann,Bo,Cy\n0,14,22\n19,0,12\n7,30,0\n26,44,34\n1,3,2\n",
    "Ann,Bo,Cy\n0,14,22\n19,0,12\n7,30,0\n26,44,34\n",
    "Round,Ann,Bo,Cy\n1,0,14,22\n,0,14,22\n2,19,0,12\n,19,14,34\n3,7,30,0\n,26,44,34\n",
    "Runde,Ann,Bo,Cy\n1,0,14,22\n2,19,0,12\nDelsum,19,14,34\n3,7,30,0\n",
    "Ann,Bo,Cy\n-,14,22\n19,-,12\n7,30,-\n",
    "Ann,Bo,Cy\nx,14,22\n19,x,12\n7,30,x\n",
    "Ann,Bo,Cy\n0,14,22\n19/19,0/14,12/34\n7/26,30/44,0/34\n",
    "Ann,Bo,Cy\n0 (0),14 (14),22 (22)\n19 (19),0 (14),12 (34)\n7 (26),30 (44),0 (34)\n",
    *(
        f"{header}\n0,0,14,14,22,22\n19,19,0,14,12,34\n7,26,30,44,0,34\n"
        for header in (
            "Ann,Ann løpende,Bo,Bo løpende,Cy,Cy løpende",
            "Ann,Acumulado de Ann,Bo,Acumulado de Bo,Cy,Acumulado de Cy",
            "Ann,Ann's running total,Bo,Bo's running total,Cy,Cy's running total",
            "Ann,Total,Bo,Total,Cy,Total",
            "Ann,,Bo,,Cy,",
            "Ann,Ann cumul.,Bo,Bo cumul.,Cy,Cy cumul.",
            "Ann score,Ann total,Bo score,Bo total,Cy score,Cy total",
            "Ann,,Bo,,Cy,\nScore,Total,Score,Total,Score,Total",
            "Ann,,Bo,,Cy,\nRunde,Sum,Runde,Sum,Runde,Sum",
        )
    ),
    "Ann total,Bo total,Cy total\n0,14,22\n19,14,34\n26,44,34\n",
    "Round,Ann,Bo,Cy\n1,0,14,22\n2,19,14,34\n3,26,44,34\nTotal,26,44,34\n",
    *map(across, (",1,2,3", "Spiller,Runde 1,Runde 2,Runde 3", "Jugador,Mano 1,Mano 2,Mano 3")),
    *map(across, ("Name,9,8,7", "Engine,9-9,8-8,7-7", ",R1,R2,R3", "Navn,man,tir,ons", "")),
    across("Friday, at home\n\nPlayer,1st,2nd,3rd"),
    across("Ronda,1,2,3,Total,Puesto", after=(",26,1", ",44,3", ",34,2")),
    across("Rank,Player,1,2,3", before=("1,", "3,", "2,")),
    across("Runde,1,2,3,4,5") + "Sum,36,31,37\n",
    across("Player,1,2,3,", after=(",26", ",44", ",34")),
    listed("Runde,Spiller,Poeng", "{},{},{}"),
    listed("Jugador,Puntos,Ronda", "{1},{2},{0}"),
    "Ann,Bo,Cy,Spinner\n0,14,22,9\n19,0,12,8\n7,30,0,7\n",
    "Ann,Bo,Cy\n0,14,22\n19,0,12\n7,30,0\nSum,26,44,34\n",
    "Running totals\nAnn,Bo,Cy\n0,14,22\n19,14,34\n26,44,34\n",
    listed("Runde,Hvem,Sum", "{},{},{}"),
    listed("Name,Pips", "{1},{2}"),
    listed("Round,Name,Pips", "{},{},{}").replace("2,Ann", "2,ann.").replace("3,Bo", ",Bo"),
    listed("Date,Game,Round,Player,Score", "2026-05-01,1,{},{},{}"),
]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("text", LAID_OUT)
def test_any_layout_gives_the_same_rounds(text, separator):
    attempt = SheetFile(text.replace(",", separator)).read("mexican-train", {}, {})
    sheet = attempt.result()
    assert sheet.players == ("Ann", "Bo", "Cy")
    assert [scored.pips for scored in sheet.rounds] == [(0, 14, 22), (19, 0, 12), (7, 30, 0)]
    assert not attempt.question


@pytest.mark.parametrize(
    "names",
    ["Dag,Max,Min", "Kari,Dag,Best", "Running Bear,Total Recall,Bo", "Player 1,Player 2,P3"],
)
@pytest.mark.parametrize("turned", [False, True])
def test_a_player_is_not_taken_for_something_else(names, turned):
    rows = [["Round", *names.split(",")], *(f"{n},{r}".split(",") for n, r in enumerate(ROUNDS, 1))]
    if turned and "Total" in names:
        rows[0][2] = "Tom"
    text = "\n".join(map(",".join, zip(*rows, strict=True) if turned else rows))
    sheet = read_csv(text, "mexican-train").sheet
    assert (sheet.players, sheet.totals) == (tuple(rows[0][1:]), (26, 44, 34))


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("Mexican Train night at the cabin", "mexican-train"),
        ("MEKSIKANSK TOG 2026", "mexican-train"),
        ("Dominó: tren mexicano", "mexican-train"),
        ("Game:,Draw", "draw"),
        ("Matador score sheet", "matador"),
        ("Friday", "block"),
    ],
)
def test_a_title_names_the_game(title, game):
    sheet, notes, _ = read_csv(f"{title}\n{NUMBERED}")
    assert (sheet.rules.game, notes) == (game, ())
    assert read_csv(f"{title}\n{NUMBERED}", "block").sheet.rules.game == "block"


@pytest.mark.parametrize("title", ["Hyttetur i Bergen", "Bergen", "The draw for Friday"])
def test_a_title_that_may_mean_something_else_is_asked_about(title):
    with pytest.raises(SheetError, match="--game block"):
        read_csv(f"{title}\n{NUMBERED}")


@pytest.mark.parametrize(
    ("title", "target"),
    [
        *((title, 150) for title in ("Partida a 150", "Til 150 poeng", "Block to 150", "Mål:,150")),
        *((title, 100) for title in ("Friday 18:00 to 21:00", "From 7 to 11 pm", "Tur til 2026")),
    ],
)
def test_a_title_gives_the_target(title, target):
    assert read_csv(f"{title}\n{NUMBERED}").sheet.rules.target == target


def by_doubles(doubles, heading="Round"):
    return f"{heading},Ann,Bo\n" + "".join(
        f"{d},{n % 2 * 5},{5 - n % 2 * 5}\n" for n, d in enumerate(doubles)
    )


@pytest.mark.parametrize(
    ("text", "top", "rounds"),
    [
        (by_doubles(range(12, -1, -1), "Doble"), 12, 13),
        (by_doubles(f"{n}-{n}" for n in range(12, -1, -1)), 12, 13),
        (by_doubles(range(13), "Engine"), 12, 13),
        (by_doubles(range(15, -1, -1)), 15, 16),
        (by_doubles(range(6, -1, -1)), 6, 7),
        (by_doubles([*range(9, -1, -1), *range(1, 10)]), 9, 19),
        (by_doubles([*range(9, -1, -1), *range(10)]), 9, 20),
        ("Double-twelve\n" + by_doubles(range(1, 14)), 12, 13),
    ],
)
def test_the_doubles_give_the_set_and_the_length(text, top, rounds):
    sheet, notes, _ = read_csv(text, "mexican-train")
    assert (sheet.rules.set, len(sheet.rounds), notes) == (top, rounds, ())
    assert sheet.winners


def test_a_given_set_stands_and_the_advice_works():
    text = by_doubles(range(12, -1, -1))
    with pytest.raises(SheetError, match="--rule rounds=13"):
        read_csv(text, "mexican-train", set=9)
    assert len(read_csv(text, "mexican-train", set=9, rounds=13).sheet.rounds) == 13


def test_a_person_can_turn_the_table():
    file = SheetFile(",Mon,Tue,Wed\nAnn,0,19,7\nBo,14,0,30\n")
    assert file.read(None, {}, {}).found.layout == "down"
    assert file.read("mexican-train", {}, {"layout": "across"}).result().totals == (26, 44)
    assert file.read("mexican-train", {}, {"column:1": "names"}).result().totals == (26, 44)
