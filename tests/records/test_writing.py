import tomllib
from dataclasses import replace

import pytest

from doublenine import Match, Round, Rules, records
from doublenine.records.summary import summary
from tests.generators import GAME_NAMES, positions, random_match, random_rules
from tests.records.forms import CLEAN, MATCH, MOVES, changed


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_match_comes_back_as_it_was_with_or_without_its_passes(game):
    for seed in range(8):
        match = random_match(random_rules(seed, game), seed, most_rounds=3)
        text = records.dumps(match)
        assert records.loads(text).match == match
        assert records.loads(text.replace(" pass", " ")).match == match


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_match_saved_at_any_move_resumes_with_the_same_tiles_to_come(game):
    rules = random_rules(1, game)
    match = Match.new(rules, [f"P{seat}" for seat in range(rules.players)], seed="s")
    bots = (None, *["expert(effort=0.1)"] * (rules.players - 1))
    for round_ in list(positions(match.round))[::4]:
        saved = replace(match, rounds=(round_,))
        record = records.loads(records.dumps(saved, bots))
        assert (record.resumed(), record.bots) == (saved, bots)


@pytest.mark.parametrize("seed", [0, -3, 2**80, "a 'text'", None])
def test_the_next_round_is_dealt_from_the_saved_seed(seed):
    match = replace(random_match(Rules.preset(target=500), 1, most_rounds=1), seed=seed)
    again = records.loads(records.dumps(match)).match
    assert (again.next_round().round == match.next_round().round) == (seed is not None)


def test_a_boneyard_that_was_not_listed_is_shuffled_before_play_goes_on():
    record = records.loads(changed('boneyard = ""', 'boneyard = "8-8 3-0"'))
    first, second = record.resumed().round, record.resumed().round
    assert first.boneyard[:2] == second.boneyard[:2] == record.match.round.boneyard[:2]
    assert first.boneyard != second.boneyard
    assert (first.hands, first.moves) == (MATCH.round.hands, MATCH.round.moves)


def test_a_download_holds_nothing_of_the_open_round():
    finished = random_match(Rules.preset(target=500), "secret", most_rounds=2)
    text = records.dumps(finished.next_round(), finished_only=True)
    assert text == records.dumps(replace(finished, seed=None))
    assert "secret" not in text


def test_the_rules_are_written_in_full():
    written = tomllib.loads(records.dumps(MATCH))["rules"]
    assert {"players": 2, "rounds": None, **written} == MATCH.rules.options


@pytest.mark.parametrize(
    "name", ['"', "\\", "a\nb", "\x1b[2J", "“x” = [[Round]]", "a\xa0b", "李", "TRUE", "#", "\0", ""]
)
def test_any_name_survives(name):
    match = replace(MATCH, players=(name, "'''"))
    assert records.loads(records.dumps(match).encode()).match == match


def test_a_lone_round_keeps_its_place_in_the_match():
    rules = Rules.preset("mexican-train")
    match = Match(rules, ("A", "B"), (Round.deal(rules, 1, number=4, leader=1, totals=(7, 30)),))
    assert records.loads(records.dumps(match)).match == match


def test_an_end_that_was_named_stays_named():
    text = changed(MOVES, "9-9 9-1@9-9#2")
    assert 'moves = "9-9 9-1@9-9#2"' in records.dumps(records.loads(text).match)


def test_the_summary_of_an_unfinished_round():
    told = summary(records.loads(CLEAN).match)
    assert told["rounds"] == [{"ending": None, "winners": [], "pips": [31, 44], "points": [0, 0]}]
    assert [told[key] for key in ("totals", "winners", "turn", "legal")] == [[0, 0], [], 0, ["1-1"]]
