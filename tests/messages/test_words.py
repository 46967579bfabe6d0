"""Players read the words of the table, and never a program's names for things."""

import pytest

from doublenine import DominoError, Round, Rules
from doublenine.analysis.coach.naming import names_from
from doublenine.messages import LANGUAGES
from doublenine.rules.text import narration
from doublenine.service.errors import problem_of
from doublenine.service.present.table import table_of


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("block", {"hand_size": "ten"}),
        ("block", {"double_blank": 5}),
        ("mexican-train", {"players": 9}),
        ("cuban", {"redeal_doubles": 2}),
        ("draw", {"arms": 4}),
        ("matador", {"keep_matadors": True, "stuck": "pass"}),
    ],
)
def test_a_page_is_not_told_of_an_option_by_its_key(game, options, language):
    with pytest.raises(DominoError) as refusal:
        Rules.preset(game, **options)
    assert "_" not in problem_of(refusal.value, language).message


@pytest.mark.parametrize(
    ("language", "own"), [("en", "of your train"), ("nb", "toget ditt"), ("es", "de tu tren")]
)
def test_the_train_of_a_seat_called_you_is_your_train(language, own):
    rules = Rules.preset("mexican-train", players=2)
    round_ = Round.deal(rules, 1)
    while len(round_.table.tiles) < 3:
        round_ = round_.play(round_.legal_moves()[0])
    ends = table_of(round_, names_from(rules, 0, language), language).ends
    assert sum(end.label.endswith(own) for end in ends) == 1


@pytest.mark.parametrize(
    ("game", "hands", "moves", "said"),
    [
        ("block", ["9-9 1-0", "9-7 2-0"], "9-9 9-7", "nadie lleva ni 7 ni 9"),
        ("matador", ["9-9 9-8", "9-7 9-6"], "9-9", "nadie puede jugar por 9"),
    ],
)
def test_spanish_says_that_nobody_has_a_number_only_when_that_is_so(game, hands, moves, said):
    round_ = Round.from_hands(Rules.preset(game, hand_size=2, stuck="pass"), hands)
    for move in moves.split():
        round_ = round_.play(move)
    while not round_.is_over:
        round_ = round_.play("pass")
    assert narration.ending(round_, "AB")[0].render("es") == f"Juego trancado: {said}"
