import sys

import pytest

from doublenine import Round, Rules, bots
from doublenine.bots import loading
from tests.generators import played

SOURCE = """
class Last:
    def __init__(self, checkpoint=None, depth=1, seed=None):
        self.made_with = checkpoint, depth, seed

    def choose(self, view):
        return view.legal_moves()[-1]

class Mute:
    pass
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "own_bot.py").write_text(SOURCE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("own_bot", None)
    loading._maker.cache_clear()


@pytest.mark.parametrize(
    ("spec", "made_with"),
    [
        ("own_bot:Last", (None, 1, 7)),
        ("own_bot.py:Last()", (None, 1, 7)),
        ("own_bot:Last(checkpoint='a, (b).pt', depth=2)", ("a, (b).pt", 2, 7)),
        (" own_bot:Last( checkpoint=runs/a.pt, seed=3, ) ", ("runs/a.pt", 1, 3)),
        (r"own_bot:Last(checkpoint=C:\new\a.pt)", (r"C:\new\a.pt", 1, 7)),
        ("own_bot:Last(checkpoint=old.py:Net)", ("old.py:Net", 1, 7)),
    ],
)
def test_a_class_in_the_working_folder_is_made_with_its_arguments(folder, spec, made_with):
    assert bots.load(spec, seed=7).made_with == made_with


def test_a_file_may_lie_anywhere(folder):
    path = folder / "bots (old)" / "random.py"
    path.parent.mkdir()
    path.write_text(SOURCE)
    assert bots.load(f"{path}:Last(depth=3)").made_with == (None, 3, None)


def test_an_installed_bot_is_found_by_its_entry_point(folder):
    info = folder / "own_bot-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: own-bot\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[doublenine.bots]\nlast = own_bot:Last\n")
    sys.path.append(str(folder))
    assert bots.load("last(depth=4)").made_with == (None, 4, None)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("expret", "expert"),
        ("expert(depth=2)", "only seed and effort"),
        ("expert(effort=0)", "above 0"),
        ("expert(effort=nan)", "above 0"),
        ("no_such_module:Bot", "No module named"),
        ("missing.py:Bot", "FileNotFoundError"),
        ("own_bot:Lost", "no attribute 'Lost'"),
        ("own_bot:Mute", "no method choose"),
        ("own_bot:Last(width=1)", "width"),
        ("own_bot:Last(2)", "key=value"),
        ("own_bot:Last(depth=2", "key=value"),
    ],
)
def test_a_bot_that_cannot_be_made_is_refused_with_the_cause(folder, spec, cause):
    with pytest.raises(bots.BotError, match=cause):
        bots.load(spec)


def test_make_imports_nothing(folder):
    with pytest.raises(bots.BotError, match="no bot called"):
        bots.make("own_bot:Last")
    assert "own_bot" not in sys.modules


def test_seats_are_split_outside_the_arguments():
    seats = bots.split_specs("O'Hara, bot:my:Net(a=[1,2],b='),'),Ola")
    assert seats == ["O'Hara", "bot:my:Net(a=[1,2],b='),')", "Ola"]


class Answering:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view):
        if isinstance(self.answer, BaseException):
            raise self.answer
        return self.answer


def asked(answer):
    round_ = Round.from_hands(Rules.preset("block", hand_size=2), ["9-9 1-0", "9-1 8-7"])
    return bots.ask(Answering(answer), played(round_, "9-9").view(1))


def test_a_bot_may_answer_in_notation():
    assert str(asked("1-9")) == "9-1"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("8-7", "does not fit"),
        ("pass", "not legal"),
        (None, "not a move"),
        (KeyError("x"), "KeyError"),
        (SystemExit(), "SystemExit"),
        (ValueError("\x1b[2J"), r"ValueError:  \[2J"),
    ],
)
def test_a_bot_that_fails_is_named_with_what_it_did(answer, cause):
    with pytest.raises(bots.BotFault, match=f"Answering.*{cause}"):
        asked(answer)
