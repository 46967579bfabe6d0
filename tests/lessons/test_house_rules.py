"""A lesson for a table's own rules says those rules, and not the usual ones."""

import pytest

from doublenine import Rules, lessons
from doublenine.lessons import parts
from doublenine.messages import LANGUAGES
from doublenine.rules.games import GAMES
from doublenine.rules.games.named import NAMED
from doublenine.rules.options import OPTIONS
from tests.generators import GAME_NAMES, random_rules, values_of


def test_a_table_without_house_rules_gets_the_usual_lesson():
    assert lessons.lesson(Rules.preset("block")) == lessons.lesson("block")
    deal, *others = lessons.lesson(Rules.preset("block", players=4)).steps
    assert "Everybody takes 5." in deal.text
    assert [step.text for step in others] == [s.text for s in lessons.lesson("block").steps[1:]]
    assert not any(step.is_house_rule for step in (deal, *others))


def test_house_rules_replace_what_would_be_untrue_and_are_marked():
    lesson = lessons.lesson(Rules.preset("block", doubles="line", stuck="draw-one", target=50))
    assert [(change.label, change.value) for change in lesson.changes] == [
        ("Target", "50"),
        ("Doubles", "Line: doubles lie sideways for looks only"),
        ("When nothing fits", "Draw one; play it if it fits"),
    ]
    said = " ".join(step.text for step in lesson.steps)
    assert "both of its ends" not in said
    assert "draw one tile" in said
    assert "First to 50" in said
    assert [step.heading for step in lesson.steps if not step.is_house_rule] == ["Lead"]


def test_a_named_set_is_taught_with_its_bonuses_and_a_worked_block():
    rules = Rules.preset("latin", **NAMED["dominican"].options)
    assert lessons.lesson(rules).steps[-1].heading == "All pass (pase corrido): 25"
    score = next(step for step in lessons.lesson(rules).steps if step.heading == "Score")
    assert " blocked with " in score.figure.caption


@pytest.mark.parametrize("game", GAME_NAMES)
def test_any_rules_can_be_taught_in_every_language(game):
    for seed in range(3):
        lesson = lessons.lesson(random_rules(seed, game), LANGUAGES[seed])
        assert len(lesson.steps) >= 6
    for seed in range(30):
        said = [one for part in parts.parts(random_rules(seed, game)) for one in part.sentences]
        assert all("None" not in one.render(language) for one in said for language in LANGUAGES)


@pytest.mark.parametrize("name", OPTIONS)
def test_every_option_changes_the_words_somewhere(name):
    def wordings(game):
        for value in values_of(OPTIONS[name], game):
            try:
                yield str(parts.parts(Rules.preset(game, **{name: value})))
            except ValueError:
                continue

    usual = {game: str(parts.parts(Rules.preset(game))) for game in GAMES.values()}
    assert any(words != usual[g] for g in usual if name in g.accepts for words in wordings(g))
