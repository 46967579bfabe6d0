import json
import random

import pytest

from benchmarks.coach import luck
from doublenine import DominoError, Match, Round, Rules, records
from doublenine.analysis.coach.choices import judge, questions
from doublenine.analysis.estimate import estimate
from doublenine.analysis.hints import hint
from doublenine.analysis.review import review, rewind
from tests.generators import GAME_NAMES, played, positions, random_match, random_round

NAMES = ("Kari", "Ola", "Per", "Liv")
SHORT = Rules.preset("block", hand_size=3, doubles="line")


def alone(round_):
    return Match(round_.rules, NAMES[: round_.rules.players], (round_,))


def blunder(ola="1-0 2-1 3-1", moves="9-9 pass 9-8 pass 9-0"):
    """Kari goes out either way, but 9-8 lets Ola shed a heavy tile, and 9-0 only a light one."""
    return alone(played(Round.from_hands(SHORT, ["9-9 9-8 9-0", ola]), moves))


def test_a_mistake_is_found_with_the_better_move_and_its_cost():
    [choice] = review(blunder()).choices
    assert (choice.after, choice.seat, choice.is_mistake) == (2, 0, True)
    assert (str(choice.played.move), str(choice.hint.best.move)) == ("9-8", "9-0")
    assert choice.loss.mean == pytest.approx(4, abs=1)


def test_a_choice_is_judged_on_what_was_known_and_not_on_how_it_turned_out():
    lucky, unlucky = review(blunder()), review(blunder("8-8 2-1 3-1", "9-9 pass 9-8 8-8 9-0"))
    assert lucky.choices == unlucky.choices
    assert lucky.splits[0].skill == unlucky.splits[0].skill


def test_what_one_side_gives_away_is_the_others_skill():
    found = review(blunder())
    (kari, ola), loss = found.splits, found.choices[0].loss.mean
    assert (kari.result, kari.skill, kari.luck) == (8, -loss, 8 + loss)
    assert (ola.result, ola.skill, ola.luck) == (-8, loss, -8 - loss)
    assert [given.mean for given in found.given_away] == [loss, 0]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_real_choice_is_judged_and_luck_and_skill_add_up(game):
    rules = Rules.preset(game, set=6, hand_size=4, **{"arms": 3} if game == "cyprus" else {})
    round_ = random_round(rules, 2)
    found = review(alone(round_), effort=0.02)
    stood = list(positions(Round(round_.dealt), 2))
    assert [c.after for c in found.choices] == [
        after for after, each in enumerate(stood) if len(each.legal_moves()) > 1
    ]
    for split in found.splits:
        assert split.luck + split.skill == pytest.approx(split.result)
    assert sum(split.skill for split in found.splits) == pytest.approx(0, abs=1e-9)
    ahead = max(range(rules.players), key=lambda seat: found.splits[seat].result)
    points = round_.result.points
    assert points[ahead] == (min(points) if rules.lowest_wins else max(points))
    json.dumps(found.as_json(), allow_nan=False)


@pytest.mark.parametrize("game", ["block", "fives", "matador", "mexican-train", "chicken-foot"])
def test_a_tile_dragged_to_any_of_equal_ends_is_judged_as_its_listed_move(game):
    rng, round_ = random.Random(1), Round.deal(Rules.preset(game, set=6, hand_size=6), 1)
    while not round_.is_over:
        dragged = [move for move, _ in round_.view(round_.turn).placements()]
        round_ = round_.play(rng.choice(dragged or round_.legal_moves()))
    asked = questions(round_)
    made = [round_.moves[len(question.view.history)] for question in asked]
    assert any(move not in each.view.legal_moves() for move, each in zip(made, asked, strict=True))
    for move, question in zip(made, asked, strict=True):
        listed = judge(question, NAMES, effort=0.01).played.move
        assert question.view.effect(listed) == question.view.effect(move)


def test_the_coachs_own_advice_gives_nothing_away_however_noisy_the_review():
    losses = []
    for seed in range(40):
        round_ = Round.deal(Rules.preset("block"), seed)
        while not round_.is_over:
            view, legal = round_.view(round_.turn), round_.legal_moves()
            round_ = round_.play(hint(view, NAMES, effort=0.1).best.move if legal[1:] else legal[0])
        losses += [choice.loss.mean for choice in review(alone(round_), effort=0.01).choices]
    mean, interval = estimate(losses)
    assert len(losses) > 100
    assert mean < interval


def test_between_unequal_players_the_margin_is_skill_and_luck_averages_nothing(monkeypatch):
    monkeypatch.setattr("benchmarks.coach.LUCK", [("block", "medium", "random", 0.03, 150)])
    found = luck(share=1, workers=1)["block"]
    assert found["skill"].mean > found["skill"].interval
    assert abs(found["luck"].mean) < 1.5 * found["luck"].interval < 2 * found["skill"].mean


@pytest.mark.parametrize("game", ["block", "bergen"])
def test_a_review_is_the_same_on_two_cores_and_tells_its_progress(game):
    match, told = random_match(Rules.preset(game), 1, most_rounds=2), []
    shared = review(match, effort=0.05, workers=2, progress=lambda *step: told.append(step))
    assert shared == review(match, effort=0.05)
    assert told == [(done, len(shared.choices)) for done in range(len(shared.choices) + 1)]
    assert shared.splits[0].result == match.totals[0] - match.totals[1]


def test_an_unfinished_round_has_choices_but_no_luck():
    found = review(blunder(moves="9-9 pass 9-8"))
    assert (len(found.choices), found.splits) == (1, ())


def test_a_match_rewinds_to_any_position():
    match = random_match(Rules.preset("draw"), 3, most_rounds=3)
    for number, round_ in enumerate(match.rounds):
        for after in range(len(round_.moves)):
            again = rewind(match, number, after)
            assert again.rounds[:-1] == match.rounds[:number]
            assert (again.round.dealt, again.round.moves) == (round_.dealt, round_.moves[:after])
    for number, after in [(-1, 0), (3, 0), (0, -1), (0, len(match.rounds[0].moves))]:
        with pytest.raises(DominoError, match="there is no"):
            rewind(match, number, after)


@pytest.fixture
def file(tmp_path):
    records.save(tmp_path / "game.toml", blunder(), [None, "heaviest"])
    return str(tmp_path / "game.toml")


def test_the_command_lists_the_mistake_and_draws_luck_and_skill(run, file):
    ran = run("review", file)
    assert "1:3  Kari played 9-8 and gave away" in ran.out
    assert "9-0 was better" in ran.out
    assert "|####" in ran.out
    assert "Choices judged" in ran.err
    assert "#" not in run("review", file, "--plain").out


def test_the_command_prints_json(run, file):
    found = json.loads(run("review", file, "--json").out)
    assert found["result"] == [8, -8]
    assert found["rounds"][0]["choices"][0]["best"] == "9-0"


def test_the_command_shows_the_better_move_on_the_table(run, file):
    assert "The table after 9-0:" in run("review", file, "--show", "1:3").out
    assert "The only move was pass." in run("review", file, "--show", "2").out


def test_a_retry_plays_on_from_the_position_and_leaves_the_record_alone(run, file):
    ran = run("review", file, "--retry", "1:3", typed=["9-0", "9-8"])
    assert "Ola played 0-1" in ran.out
    assert records.load(file).match == blunder()


@pytest.mark.parametrize(
    ("position", "said"), [("two", "as in 2:7"), ("2:1", "no round 2"), ("1:6", "from 1 to 5")]
)
def test_a_position_that_is_not_there_is_refused(run, file, position, said):
    for flag in ("--show", "--retry"):
        ran = run("review", file, flag, position)
        assert ran.status == 1
        assert said in ran.err
