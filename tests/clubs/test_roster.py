import io

import openpyxl
import pytest

from doublenine.clubs.roster import read_roster
from doublenine.rules.errors import DominoError

NAMES = ["Åse Ødegård", "José Núñez", "Ola Hansen"]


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
        "sep=;\nNombre;Apellidos\nÅse;Ødegård\nJosé;Núñez\nOla;Hansen\n",
    ],
)
def test_a_list_reads_the_same_however_it_was_kept(text, encoding):
    assert read_roster(text.encode(encoding)) == NAMES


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
