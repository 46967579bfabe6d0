import re

import pytest

from doublenine import Round, Rules, Tile, pictures
from tests.generators import GAME_NAMES, played, positions, random_round, random_rules

HAND = [Tile(9, 4), Tile(6, 0), Tile(3, 3)]


def after(moves):
    rules = Rules.preset("block", hand_size=3)
    return played(Round.from_hands(rules, ["9-9 9-4 2-0", "9-1 4-4 3-2"]), moves).view(0)


def shown(drawing, role):
    return [text for row in drawing.rows for text, kind in row if kind == role]


def open_ends(drawing):
    return sorted(map(int, re.findall(r"\((\d+)\)", str(drawing))))


def test_a_small_table_has_real_pips():
    assert pictures.text(after("9-9 9-1 9-4 4-4"), ascii=True).splitlines() == [
        "  (4)",
        "#=====#           +-----+",
        "#o   o#           |o o o|",
        "#     #-----------+o o o+-----------+",
        "#o   o#o   o:o o o|o o o|o o o:     |",
        "#.....#     :o o o|.....|o o o:  o  |(1)",
        "#o   o#o   o:o o o|o o o|o o o:     |",
        "#     #-----------+o o o+-----------+",
        "#o   o#           |o o o|",
        "#=====#           +-----+",
        "  (4)",
    ]


def test_a_tile_on_the_older_end_is_the_one_marked_as_newest():
    rules = Rules.preset("block", hand_size=3)
    round_ = played(Round.from_hands(rules, ["9-9 1-5 2-0", "9-1 9-4 3-2"]), "9-9 9-1 1-5 9-4")
    row = pictures.text(round_.view(0), height=5, ascii=True).splitlines()[2]
    assert row == "(4)# 4 : 9 #...| 9 : 1 | 1 : 5 |(5)"


@pytest.mark.parametrize("game", GAME_NAMES)
def test_any_table_fits_half_of_80_by_24_with_every_open_end_on_show(game):
    for seed in range(6):
        ascii = bool(seed % 2)
        for round_ in list(positions(Round.deal(random_rules(seed, game), seed)))[::-9]:
            drawing = pictures.draw_table(round_.view(None), width=80, height=12, ascii=ascii)
            assert drawing.fits(80, 12)
            assert open_ends(drawing) == list(round_.ends)
            assert str(drawing).isascii() or not ascii
            # A double whose foot closed at once leads to no end, and so lies on no arm.
            leads_on = any(end.tile is round_.table.tiles[-1].tile for end in round_.table.ends)
            if leads_on and any(event.move.tile for event in round_.history) and not round_.is_over:
                assert shown(drawing, "newest")


@pytest.mark.parametrize(("width", "height"), [(80, 12), (80, 4), (40, 8), (20, 3), (200, 60)])
def test_both_ends_of_a_37_tile_line_can_be_reached(width, height):
    rounds = (random_round(Rules.preset("cuban"), seed) for seed in range(100))
    round_ = next(round_ for round_ in rounds if len(round_.table.tiles) == 37)
    drawing = pictures.draw_table(round_.view(0), width=width, height=height)
    assert drawing.fits(width, height)
    assert open_ends(drawing) == list(round_.ends)


@pytest.mark.parametrize("game", ["block", "cuban", "fives", "matador", "chicken-foot"])
def test_every_pip_on_the_table_is_drawn(game):
    round_ = random_round(Rules.preset(game), 4)
    pips = sum(laid.tile.pips for laid in round_.table.tiles)
    assert pictures.text(round_.view(0), width=400).count("●") == pips


def test_small_pips_are_braille_dots_of_the_same_number():
    for tile in Rules.preset("block").tiles:
        text = str(pictures.draw_hand([tile], height=3))
        assert sum((ord(c) - 0x2800).bit_count() for c in text if "⠀" <= c <= "⣿") == tile.pips


def test_nine_trains_of_double_twelve_show_their_owners_and_markers():
    round_ = random_round(Rules.preset("mexican-train", players=8, set=12), 3)
    names = ["Kari", "Ola", "Ana", "Luis", "Åse", "Per", "Eva", "Bo"]
    lines = pictures.text(round_.view(0), height=10, names=names).splitlines()
    assert [line.split()[0] for line in lines] == ["Centre", *names, "Mexican"]
    assert round_.table.marked
    assert {seat for seat, line in enumerate(lines[1:]) if "●" in line} == round_.table.marked


@pytest.mark.parametrize("height", [4, 12])
def test_names_stay_text_and_keep_the_rows_in_line(height):
    view = random_round(Rules.preset("mexican-train"), 1).view(0)
    drawing = pictures.draw_table(view, height=height, names=["\x1b[2J\nKari", "多米诺骨牌玩家"])
    assert "\x1b" not in str(drawing)
    assert {"?[2J?Kari", "多米诺骨牌"} <= {text.strip() for text in shown(drawing, "label")}
    assert drawing.fits(80, height)


@pytest.mark.parametrize("height", [1, 4, 6, 10])
def test_a_hand_marks_what_can_be_played_without_colour(height):
    marked = pictures.draw_hand(HAND, height=height, playable=HAND[:1], labels={HAND[0]: "1"})
    assert marked.fits(80, height)
    assert "1" in str(marked)
    assert ("┏" in str(marked)) != ("1:[9|4]*" in str(marked))
    assert not {"┏", "*"} & set(str(pictures.draw_hand(HAND, height=height)))


def test_a_hand_too_big_for_its_rows_still_shows_every_tile():
    tiles = Rules.preset("block").tiles
    assert str(pictures.draw_hand(tiles, width=40, height=2)).count("|") == 55


def test_an_empty_hand_and_an_empty_table_draw():
    assert str(pictures.draw_hand([])) == ""
    assert pictures.text(after("")) == "The table is empty."


def test_the_whole_set_has_495_pips_within_80_columns():
    drawing = pictures.draw_set()
    assert (str(drawing).count("●"), drawing.width) == (495, 79)
    assert str(pictures.draw_set(12, ascii=True)).count("|") == 91
