"""Records that a release wrote, with what it made of them. They are never written again."""

import json
from hashlib import sha256

import pytest

from doublenine import Match, records
from doublenine.records.summary import summary
from doublenine.rules.options import OPTIONS
from tests.stored import FIRST

FROZEN = FIRST / "records"
RESULTS = json.loads((FROZEN / "results.json").read_text(encoding="utf-8"))


def test_the_frozen_records_are_as_the_release_wrote_them():
    texts = [path.read_text(encoding="utf-8") for path in sorted(FROZEN.iterdir(), key=str)]
    assert sha256("".join(texts).encode()).hexdigest()[:16] == "f47680a131ffc9fd"


@pytest.mark.parametrize("name", RESULTS)
def test_a_record_of_the_release_opens_whole_and_no_later_option_is_on(name):
    record, then = records.load(FROZEN / f"{name}.toml"), RESULTS[name]
    match = record.match
    assert (summary(match), list(record.bots)) == (then["summary"], then["bots"])
    assert " ".join(map(str, match.round.moves)) == then["moves"]
    assert {option: match.rules.options[option] for option in then["options"]} == then["options"]
    assert not match.rules.changes.keys() & (OPTIONS.keys() - then["options"].keys())
    assert records.loads(records.dumps(match, record.bots)) == record
    if not match.rounds[0].number:
        again = Match.new(match.rules, match.players, match.seed)
        assert again.round.dealt == match.rounds[0].dealt
