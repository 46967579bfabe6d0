from itertools import combinations

import pytest

from doublenine.records.decoding import decode

NAMES = ["Ann", "José", "Raúl", "Begoña", "María", "Iván", "Óscar", "Jesús", "Bjørn", "Åse", "Zoë"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_sheet_keeps_the_letters_of_its_names(encoding):
    for names in combinations(NAMES, 2):
        text = f"{';'.join(names)}\n0;14\n19;0\n"
        assert decode(text.encode(encoding)) == text
