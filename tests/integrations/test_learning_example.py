import re
import subprocess
import sys
from pathlib import Path

from doublenine import Rules
from doublenine.analysis.arena import duel

EXAMPLE = Path(__file__).parents[2] / "examples" / "learn.py"


def test_a_short_lesson_gives_a_bot_that_beats_chance(tmp_path):
    options = ["--game", "latin", "--updates", "150", "--deals", "20"]
    said = subprocess.check_output([sys.executable, EXAMPLE, *options], cwd=tmp_path, text=True)
    assert re.search(r"Against heaviest: .*\d", said)
    learned = f"{EXAMPLE}:Player(checkpoint={str(tmp_path / 'player.npz')!r})"
    margin, interval = duel(learned, "random", Rules.preset("latin"), deals=400, workers=1).margin
    assert margin > interval
