"""What people add to a record by hand: a heading, a game's title, and who made each move."""

import pytest

from doublenine import records
from tests.records.forms import CLEAN, KARI, MATCH, MOVES, changed


@pytest.mark.parametrize(
    "date", ["2026-03-14", '"2026-03-14"', "14.03.2026", "14 March 2026, 19:30", "2026"]
)
def test_a_date_a_title_and_a_note_are_kept_and_change_nothing(date):
    text = f'Date = {date}\ntitle = "Påske"\nnote = """Two\nlines"""\n{CLEAN}note = "close"\n'
    record = records.loads(text)
    assert record.match == MATCH
    assert record.about == {"title": "Påske", "date": date.strip('"'), "note": "Two\nlines"}
    assert records.loads(records.dumps(record.match, about=record.about)).about == record.about
    assert records.loads_house_rules(text).name == "Påske"


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("All Fives", "fives"),
        ("all-threes", "threes"),
        ("Latin partnership", "latin"),
        ("Chickenfoot", "chicken-foot"),
        ("Meksikansk tog", "mexican-train"),
        ("TREN MEXICANO", "mexican-train"),
    ],
)
def test_a_game_may_go_by_its_title_in_any_language(title, game):
    assert records.loads_house_rules(f'game = "{title}"').game == game


@pytest.mark.parametrize(
    "moves",
    [
        "Kåre: 9-9, Bjørn Æ: 9-1, Kåre: 9-4, Bjørn Æ: 4-7",
        "KÅRE 9-9 bjørn æ 9-1 kåre:94 Bjørn  Æ - 4-7",
        "Ka\u030are: 9-9 9-1 9-4 4-7",
        "1. 9-9 2. 9-1 3. 9-4 4. 4-7",
        "1.9-9 9-1 2.9-4 4-7",
        "1) 9 9\n2) 9 1\n3) 9 4\n4) 4 7",
        "1: 9-9\n2: 9-1\n3: [9|4]\n4: 4-7",
        "1 9-9\n2 9-1\n3 9-4\n4 4-7",
        "1. Kåre: 9-9\n2.Bjørn Æ: 9-1\n3: Kåre 9:4\n(4) Bjørn Æ: 4 7",
    ],
)
def test_moves_may_have_names_or_numbers_in_front(moves):
    assert records.loads(changed(f'"{MOVES}"', f'"""{moves}"""')).match == MATCH


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("Kåre: 9-9, Kåre: 9-4", "move 2: 9-4 is written as Kåre's, but it is Bjørn Æ's turn"),
        ("Kare: 9-9", "'Kare' stands before a move, but is not a player; did you mean Kåre?"),
    ],
)
def test_a_name_in_front_is_checked(moves, why):
    with pytest.raises(records.RecordError) as caught:
        records.loads(changed(MOVES, moves))
    assert why in str(caught.value)


def test_a_player_may_be_called_like_a_move():
    text = 'players = ["Pass", "94"]\n[rules]\nhand_size = 2\n'
    text += '[[round]]\nhands = ["9-9 9-4", "1-0 2-0"]\n'
    assert records.loads(text + 'moves = "Pass: 9-9 pass 94"').match.round.result.ending == "out"


def test_names_show_who_passed_where_hands_are_hidden():
    hands = f'["{KARI[:19]}", "? ? ? ? ?", "? ? ? ? ?"]'
    text = f'players = "A, B, C"\n[[round]]\nhands = {hands}\nmoves = "A: 9-9 C: 9-1"'
    view, _ = records.loads_view(text)
    assert (view.seat, view.counts, view.passed_on(1)) == (0, (4, 5, 4), [9])
