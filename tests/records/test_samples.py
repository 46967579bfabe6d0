"""A match of each game, as today's writer lays it out. `test_frozen` has the releases' own."""

import json
from pathlib import Path

import pytest

from doublenine import Match, records
from doublenine.records.summary import summary
from tests.generators import GAME_NAMES

SAMPLES = Path(__file__).parent / "samples"
RESULTS = json.loads((SAMPLES / "results.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_sample_is_scored_written_and_dealt_as_stored(game):
    text = (SAMPLES / f"{game}.toml").read_text(encoding="utf-8")
    record = records.loads(text)
    match = record.match
    assert summary(match) == RESULTS[game]
    assert records.dumps(match, record.bots) == text
    assert Match.new(match.rules, match.players, match.seed).round.dealt == match.rounds[0].dealt
