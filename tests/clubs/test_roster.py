import io
from itertools import product

import openpyxl
import pytest

from doublenine.clubs.roster import read_entrants, roster_lines
from doublenine.messages import LANGUAGES
from doublenine.rules.errors import DominoError

NAMES = ["Åse Ødegård", "José Núñez", "Ola Hansen"]


def read_roster(data):
    return [name for (name,) in read_entrants(data)[0]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "Åse Ødegård\nJosé Núñez\nOla Hansen",
        "\r\n  Åse  Ødegård \r\n\r\nJosé\xa0Núñez\r\nOla Hansen\r\n",
        "Åse Ødegård, José Núñez,Ola Hansen,\n",
        "1. Åse Ødegård\r2) José Núñez\r• Ola Hansen",
        "1\tÅse\tØdegård\t91234567\n2\tJosé\tNúñez\tj@example.org\n3\tOla\tHansen\t\n",
        "Medlemmer 2026\nEtternavn;Fornavn;By\nØdegård;Åse;Bø\nNúñez;José;Ås\nHansen;Ola;Mo\n",
        'Town,Name\n"Bø, Telemark",Åse Ødegård\nÅs,"José Núñez"\nMo,Ola Hansen\n',
        "1️⃣ Åse Ødegård ✅\n2 - José Núñez 🎲\n3.- *Ola Hansen* +47 912 34 567\n4.\n",
        "Åse Ødegård, José Núñez og Ola Hansen",
        "Tidsmerke,Hva heter du?,Kommer du?\n1,Åse Ødegård,Ja\n2,José Núñez,ja!\n3,Ola Hansen,Ja\n",
        "Correo;¿Cuál es tu nombre?\na@b.es;Åse Ødegård\n;José Núñez\n;Ola Hansen\nTotal;3\n",
        "Nombre y apellidos;Cuota\nÅse Ødegård;5\nJosé Núñez;5\nOla Hansen;5\n",
        "Påmeldte:\nÅse Ødegård (ase@example.org)\nJosé Núñez, 91234567\nOla Hansen\n",
        "Nombre;Apellido 1;Apellido 2\nÅse;Ødegård;\nJosé;Núñez;\nOla;Hansen;\nTotal: 3\n",
        '"Åse Ødegård" <a@example.org>, José Núñez <j@example.org>, "Ola Hansen" <o@example.org>',
        "Påmeldte\na) Åse Ødegård\nb) José Núñez\nc) Ola Hansen",
        "Medlem;Navn\nJa;Åse Ødegård\nNei;José Núñez\nJa;Ola Hansen",
        "First,Last,Member\nÅse,Ødegård,Yes\nJosé,Núñez,Yes\nOla,Hansen,No",
        "sep=;\nNombre;Apellidos\nÅse;Ødegård\nJosé;Núñez\nOla;Hansen\n",
    ],
)
def test_a_list_reads_the_same_however_it_was_kept(text, encoding):
    assert read_roster(text.encode(encoding, "ignore")) == NAMES


def test_a_workbook_is_read():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("No.", "Player"), *enumerate(NAMES)]:
        book.active.append(row)
    book.save(file)
    assert read_roster(file.getvalue()) == NAMES


@pytest.mark.parametrize(
    ("text", "said"), [("", "no names"), ("Name\n12\n", "no names"), ("Ana\n" * 5000, "1000")]
)
def test_what_is_no_roster_is_refused(text, said):
    with pytest.raises(DominoError, match=said):
        read_roster(text)


@pytest.mark.parametrize(
    "text",
    [
        "Ana & Luis\nEva/Rey\nIda",
        "1. Ana y Luis\n2. Eva og Rey\n3. Ida",
        "Navn;Makker\nAna;Luis\nEva;Rey\nIda;",
        "Pareja,Jugador 1,Jugador 2\nTigres,Ana,Luis\nLeones,Eva,Rey\n,Ida,",
    ],
)
def test_two_names_together_are_a_pair(text):
    assert read_entrants(text)[0] == [("Ana", "Luis"), ("Eva", "Rey"), ("Ida",)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Ana\nLuis (kanskje)\nEva", 2),
        ("Ana\nLuis +1\nEva", 2),
        ("Ana\nLuis ❌\nEva", 2),
        ("Name\nAna\nLuis ❌", 3),
        ("Ana\nLuis - no puede\nEva", 2),
        ("Ana\nluis@example.org\nEva", 2),
        ("Ana\nLuis\nANA", 3),
        ("Ana\nLuis\n2 players", 3),
        ("Ana\nPlayers\nLuis", 1),
        ("Ana Luis Marta Nico Eva", 1),
        ("Name,Fee\nAna,5\nLuis,5,Eva", 3),
        ('Name,Fee\nAna,5\n"Luis\r\nEva",10', 3),
        ("Ana\nJosé Ortega y Gasset", 2),
        ("Ana, Luis, Marta\nNico, Eva, Rey", 1),
        ("Cruz, Ana\nVega, Luis", 1),
        ("1. Ana\n2. Luis\nTa med kake", 3),
        ("1. Ana\n2. Luis\n\nVenteliste\n1. Eva", 4),
        ("Hos Kari\n\nAna\nLuis\nEva", 1),
        ("[x] Ana\n[ ] Luis\n[x] Eva", 2),
        ("Nombre;¿Vienes?\nAna;Sí\nLuis;Tal vez", 3),
        ("Name,Email\nAna,a@example.org\n,l@example.org", 3),
    ],
)
def test_a_line_that_cannot_be_placed_stops_the_reading(text, line):
    with pytest.raises(DominoError, match=f"^line {line}, "):
        read_roster(text)
    lines = roster_lines(text)
    assert {each.number for each in lines} == {
        n for n, s in enumerate(text.replace("\r\n", " ").split("\n"), 1) if s
    }
    assert all(each.why.render(language) for each in lines if each.why for language in LANGUAGES)


def test_quotes_that_were_typed_stay_in_a_name():
    assert read_roster('"Pepe" García\nAna\n"Chelo\nLuis') == [
        '"Pepe" García',
        "Ana",
        '"Chelo',
        "Luis",
    ]


def test_rows_without_a_name_take_no_names_place():
    names = ["".join(letters).title() for letters in product("bcdfghjklm", repeat=3)][:960]
    rows = [f"{n},{names.pop() if n % 5 else ''}" for n in range(1200)]
    entrants, left_out = read_entrants("\n".join(("No.,Name", *rows)))
    assert (len(entrants), len(left_out)) == (960, 241)


def test_two_surnames_are_one_persons():
    assert read_roster("Nombre,Apellido 1,Apellido 2\nAna,Cruz,Gil") == ["Ana Cruz Gil"]
