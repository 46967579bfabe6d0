import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from doublenine import Round, Rules, Tile, pictures
from tests.generators import GAME_NAMES, random_round, random_rules

SVG = "{http://www.w3.org/2000/svg}"


def pips(svg):
    paths = ElementTree.fromstring(svg).iter(f"{SVG}path")
    return sum(path.get("d").count("h.1") for path in paths)


def words(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_view_shows_the_table_and_its_own_hand_and_no_other(game):
    round_ = random_round(random_rules(1, game), 1)
    on_table = sum(laid.tile.pips for laid in round_.table.tiles)
    assert pips(round_._repr_svg_()) == on_table
    assert pips(round_.view(1)._repr_svg_()) == on_table + sum(t.pips for t in round_.hands[1])


def test_each_end_is_labelled():
    round_ = random_round(Rules.preset("block", players=4, hand_size=10), 2)
    assert sorted(map(int, words(round_.svg()))) == list(round_.ends)


def test_names_stay_text():
    view = Round.deal(Rules.preset("mexican-train"), 1).view(None)
    svg = pictures.svg(view, names=["<b>&\x00", "Åse"], language="nb")
    assert {"<b>&?", "Åse", "Meksikansk"} <= set(words(svg))


def test_the_whole_set_and_a_hand_have_their_pips():
    assert pips(pictures.set_svg()) == 495
    assert pips(pictures.set_svg(18, paper=True)) == 3420
    assert pips(pictures.hand_svg([Tile(9, 4), Tile(0, 0)])) == 13


def test_no_two_pips_of_a_half_run_together():
    for number in range(19):
        places = pictures.pip_places(number)
        assert len(places) == number
        gaps = [abs(complex(*a) - complex(*b)) for a in places for b in places if a is not b]
        assert min(gaps, default=1) > 0.14


def test_numbers_have_the_same_colours_as_in_the_browser():
    css = (Path(__file__).parents[2] / "web/src/tiles/tiles.css").read_text(encoding="utf-8")
    assert tuple(re.findall(r"--number: (#\w+)", css)) == pictures.COLOURS
