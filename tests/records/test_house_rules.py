import pytest

from doublenine import DominoError, Rules, records
from tests.generators import GAME_NAMES, random_rules
from tests.records.forms import CLEAN


@pytest.mark.parametrize("game", GAME_NAMES)
def test_house_rules_come_back_as_they_were(game):
    for seed in range(10):
        rules = random_rules(seed, game)
        house = records.HouseRules("Bestemors «regler»", game, rules.changes)
        again = records.loads_house_rules(records.dumps_house_rules(house).encode("utf-16"))
        assert (again, again.rules()) == (house, rules)


def test_what_they_leave_out_follows_the_table():
    house = records.loads_house_rules("Game = Block\n[Rules]\nDoubles = Line")
    assert house.rules(players=4) == Rules.preset(players=4, hand_size=5, doubles="line")


def test_a_record_gives_the_rules_that_it_was_played_by():
    assert records.loads_house_rules(CLEAN.replace("100", "60")).rules() == Rules.preset(target=60)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[rules]\npartners = true\nplayers = 3", "partners need four players"),
        ('game = "fives"\n[rules]\ndoubles = "fork"', "doubles can be"),
        ('format = 7\ngame = "block"', "newer"),
        ("", "no house rules"),
    ],
)
def test_rules_that_cannot_work_are_refused(text, reason):
    with pytest.raises(DominoError, match=reason):
        records.loads_house_rules(text)
