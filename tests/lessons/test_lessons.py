import pytest

from doublenine import InvalidRules, Rules, lessons
from doublenine.lessons.parts import parts
from doublenine.lessons.scenes import SCENES
from doublenine.messages import LANGUAGES, catalogue
from doublenine.rules.games import BLOCK, GAMES
from doublenine.rules.policies.fitting import adds_up
from tests.generators import GAME_NAMES


def step(game, heading):
    return next(step for step in lessons.lesson(game).steps if step.heading == heading)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_has_an_illustrated_lesson_in_every_language(game, language):
    lesson = lessons.lesson(game, language)
    assert len(lesson.steps) >= 6
    assert any(step.figure and step.figure.view for step in lesson.steps)
    assert [option.name for option in lesson.options] == list(Rules.preset(game).options)
    assert "None" not in " ".join(step.text for step in lesson.steps)


def test_no_heading_or_scene_is_left_unused():
    taught = [(rules, part) for rules in map(Rules.preset, GAME_NAMES) for part in parts(rules)]
    headings = {code for code in catalogue("en") if code.startswith("lessons.heading.")}
    assert headings <= {part.heading.code for _, part in taught}
    shown = {s for rules, part in taught for s in part.scenes if s.figure(rules, "en")}
    assert all(scenes[0] in shown for scenes in SCENES.values())


@pytest.mark.parametrize("ascii", [False, True])
def test_block_is_taught_in_one_screen(ascii):
    lines = lessons.page("block", ascii=ascii).splitlines()
    assert len(lines) <= 22
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("game", GAME_NAMES)
def test_pages_fit_a_narrow_ascii_terminal(game):
    text = lessons.page(game, width=50, ascii=True) + "\n" + lessons.options_page(game, width=50)
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= 50


def test_the_numbers_in_the_text_are_the_games_own():
    assert "55 tiles" in step("block", "Deal").text
    assert "With 2 players, take 7 each. With 3 to 11, take 5." in step("block", "Deal").text
    assert "250. With 3 or more players, the target is 200." in step("fives", "Score").text
    assert "add up to 10" in step("matador", "Play").text


@pytest.mark.parametrize(
    ("game", "heading", "caption"),
    [
        ("block", "Doubles", "The open ends are 1, 4 and 4."),
        ("block", "End", "Blocked"),
        ("fives", "The count", "scored 10. The count is 2 + 4 + 4 = 10"),
        ("threes", "The count", "scored 9. The count is 1 + 4 + 4 = 9"),
        ("bergen", "Equal ends", "scored 2"),
        ("bergen", "With a double", "scored 3"),
        ("mexican-train", "Markers", "passed"),
        ("mexican-train", "Doubles", "must go on the 7"),
        ("chicken-foot", "The chicken foot", "must go on the 5"),
    ],
)
def test_a_figure_shows_what_its_text_teaches(game, heading, caption):
    assert caption in step(game, heading).figure.caption


def test_the_scoring_figure_adds_up():
    figure = step("block", "Score").figure
    fewest, *others = sorted(sum(tile.pips for tile in hand.tiles) for hand in figure.hands)
    assert figure.caption.endswith(f"- {fewest} = {sum(others) - fewest}.")


def test_a_game_of_ones_own_has_just_its_options(monkeypatch):
    monkeypatch.setitem(GAMES, "mine", BLOCK.variant("mine", target=61))
    assert lessons.page("mine") == "MINE"
    assert "target=61" in lessons.options_page("mine")


def test_a_game_that_only_shares_a_name_with_ours_is_not_taught_as_ours():
    assert lessons.lesson(Rules.preset(BLOCK.playing(fit=adds_up))).steps == ()


def test_a_misspelt_game_is_met_with_the_nearest():
    with pytest.raises(InvalidRules, match="matador"):
        lessons.lesson("matadr")
