"""Each person once, however their name was typed, and their records against each other."""

import pytest

from doublenine.sheet import Entry
from doublenine.sheet.history import Record, careers
from doublenine.sheet.people import Person, people_in
from tests.sheet.test_sheet import THREE, TWO, written


@pytest.mark.parametrize(
    ("name", "people"),
    [
        ("Ana Y Luis", ["Ana", "Luis"]),
        ("Ana e Isabel", ["Ana", "Isabel"]),
        ("María Fernanda y Alejandro", ["María Fernanda", "Alejandro"]),
        ("Ortega y Gasset & Ana", ["Ortega y Gasset", "Ana"]),
        ("Juan E Pérez", ["Juan E Pérez"]),
        ("Ana y ana", ["Ana y ana"]),
    ],
)
def test_a_pair_that_has_only_a_name_is_its_two_people(name, people):
    assert [person.name for person in people_in(name, pair=True)] == people


def test_accents_case_and_spaces_are_forgiven_but_other_letters_are_not():
    alike = [("Lázaro", " LAZARO\u200b"), ("Bjørn  Åge", "bjorn age")]
    assert all(Person.named(one).id == Person.named(other).id for one, other in alike)
    assert Person.named("राम").id != Person.named("रमा").id


def test_places_scores_and_head_to_head_add_up_over_matches():
    players, _ = careers(
        [
            written(THREE, Entry(winner=1, number=30), Entry(winner=0, number=100)),
            written(("ÓLA", "kari"), (8, 0), (0, 100)),
            written(TWO, (0, 9), game="mexican-train", rounds=1),
        ]
    )
    kari, ola, per = players
    assert (kari.played, kari.wins, kari.average_place) == (3, 2, pytest.approx(4 / 3))
    assert [game.average_score for game in kari.games.values()] == [54, 0]
    assert (per.places, per.games["block"].average_score) == ({3: 1}, 0)
    assert kari.against[ola.key] == Record(2, 1, 108, 139)
    assert ola.against[per.key] == Record(1, 0, 30, 0)


def test_one_who_left_has_neither_won_nor_lost():
    sheet = written(THREE, (5, 9, 0), game="mexican-train", rounds=2).leave(2)
    players, _ = careers([sheet.add(Entry.left(0, 1, None))])
    assert [(c.names, c.wins) for c in players] == [(("Kari",), 1), (("Ola",), 0)]
