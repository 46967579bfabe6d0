import re
from importlib.resources import files
from pathlib import Path
from string import Formatter

import pytest

import doublenine
from doublenine.messages import LANGUAGES, Message, catalogue, render
from doublenine.messages.catalogue import templates_in
from doublenine.rules.games import GAMES
from doublenine.rules.options import OPTIONS


def parameters(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_every_message_with_the_same_parameters(language):
    english, other = catalogue("en"), catalogue(language)
    assert other.keys() == english.keys()
    differing = [code for code in english if parameters(english[code]) != parameters(other[code])]
    assert differing == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_topics_word_the_same_code(language):
    topics = (files("doublenine.messages") / language).iterdir()
    codes = [code for topic in topics for code in templates_in(topic)]
    assert len(codes) == len(set(codes))


def test_every_code_that_the_source_names_is_in_the_catalogue():
    topics = {code.split(".")[0] for code in catalogue("en")}
    named = {
        code
        for path in Path(doublenine.__file__).parent.rglob("*.py")
        for code in re.findall(r'[A-Z]\w+\(\s*"([a-z_]+\.[\w.-]*\w)"', path.read_text("utf-8"))
        if code.split(".")[0] in topics
    }
    assert len(named) > 100
    assert {code for code in named if not {code, f"{code}.one"} & catalogue("en").keys()} == set()


def test_every_game_option_and_choice_is_explained():
    said = [game.title for game in GAMES.values()]
    said += [Message(f"game.{name}.summary") for name in GAMES]
    for option in OPTIONS.values():
        said += [option.label, option.help]
        said += [option.describe(word) for word in option.choices if option.type is str]
    assert all(message.render(language) for message in said for language in LANGUAGES)


def test_lists_and_plurals_read_as_in_each_language():
    said = {"tile": "9-4", "ends": (1, 4, 7), "count": 3}
    assert render("move.no_fit", **said) == "9-4 does not fit: the open ends are 1, 4 and 7"
    assert render("move.no_fit", "nb", **said) == "9-4 passer ikke: de åpne endene er 1, 4 og 7"
    assert render("move.no_fit", tile="9-4", ends=(1,), count=1).endswith("the open end is 1")


def test_a_name_is_never_read_as_a_template():
    assert render("ending.out", name="{name.__class__}") == "{name.__class__} went out"


def test_control_characters_in_a_parameter_are_spelled_out():
    said = Message(
        "suggest.all", words=("\x1b[2J", "a\nb", "\u202e\ud83d", "Bjørn\u00a0Å")
    ).render()
    assert said.endswith("\\x1b[2J, a\\nb, \\u202e\\ud83d or Bjørn\u00a0Å")
