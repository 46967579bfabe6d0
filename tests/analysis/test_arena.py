import json
import math
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from doublenine import DominoError, Round, Rules, bots, records
from doublenine.analysis.arena import FailedBot, duel
from doublenine.analysis.estimate import estimate, rate
from doublenine.analysis.ranking import rank
from tests.analysis import own_bots
from tests.generators import GAME_NAMES

BLOCK = Rules.preset("block")
OWN = "tests.analysis.own_bots"


def played_out(round_, players):
    while not round_.is_over:
        round_ = round_.play(players[round_.turn].choose(round_.view(round_.turn)))
    return round_.result.points


@pytest.mark.parametrize(
    ("rules", "rotations"),
    [
        (BLOCK, ["AB", "BA"]),
        (Rules.preset("block", players=3), ["ABB", "BAB", "BBA"]),
        (Rules.preset("cuban"), ["ABAB", "BABA"]),
        (Rules.preset("mexican-train", players=2), ["AB", "BA"]),
    ],
)
def test_a_margin_is_as_points_less_the_mean_of_bs_over_all_rotations(rules, rotations):
    lightest = f"{OWN}:Weighs(sign=-1)"
    made = {"A": bots.make("heaviest"), "B": bots.load(lightest)}
    expected = []
    for number in range(6):
        margins = []
        for seats in rotations:
            points = played_out(Round.deal(rules, f"5/deal/{number}"), [made[s] for s in seats])
            others = [p for p, seat in zip(points, seats, strict=True) if seat == "B"]
            margins.append(points[seats.index("A")] - sum(others) / len(others))
        expected.append(sum(margins) / len(margins))
    assert any(expected)
    assert duel("heaviest", lightest, rules, deals=6, seed=5).margins == pytest.approx(expected)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_bot_is_level_with_itself(game):
    rules = Rules.preset(game, rounds=2)
    result = duel("heaviest", "heaviest", rules, deals=3, matches=1)
    assert result.margins == pytest.approx([0, 0, 0])
    assert result.win_rate.mean == pytest.approx(1 / len(rules.sides))


def test_where_the_lowest_score_wins_the_better_bot_has_the_lower_margin():
    result = duel("greedy", "random", Rules.preset("mexican-train", players=2), deals=40)
    assert result.margin.mean < -result.margin.interval
    assert result.advantage == (-result.margin.mean, result.margin.interval)


def test_the_result_is_the_same_on_any_number_of_workers():
    state = random.getstate()
    one, two = (
        duel(f"{OWN}:Guesses", "random", BLOCK, deals=150, matches=6, workers=workers)
        for workers in (1, 2)
    )
    assert (one.margins, one.as_json()) == (two.margins, two.as_json())
    assert (one.complete, one.deals, one.matches) == (True, 150, 6)
    assert random.getstate() == state


def test_another_seed_gives_other_deals():
    first, second = (duel("heaviest", "random", BLOCK, deals=20, seed=seed) for seed in (1, 2))
    assert first.margins != second.margins


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_leaves_the_first_deals_and_matches(workers):
    def interrupt(so_far):
        if so_far.deals >= 20:
            raise KeyboardInterrupt

    many = {"deals": 10**6, "matches": 10**5, "workers": workers}
    cut = duel("heaviest", "random", BLOCK, progress=interrupt, **many)
    assert not cut.complete
    assert cut.matches > 0
    assert cut.margins == duel("heaviest", "random", BLOCK, deals=cut.deals).margins


def test_a_time_limit_stops_a_duel():
    assert duel("heaviest", "random", BLOCK, deals=10**6, seconds=-1).deals == 1


def test_intervals_are_students():
    assert estimate([1, 2, 3, 4, 5]) == pytest.approx((3, 2.776 * math.sqrt(2.5 / 5)), abs=0.005)
    assert estimate([4]) == (4, math.inf)


def test_a_short_clean_sweep_is_not_a_certainty():
    assert rate([1] * 10).mean == 1
    assert rate([1] * 10).interval > 0.15


def test_the_same_fault_is_reported_from_any_number_of_workers():
    faults = []
    for workers in (1, 2):
        with pytest.raises(FailedBot) as caught:
            duel("random", f"{OWN}:HatesSevens", BLOCK, workers=workers)
        faults.append(pickle.loads(pickle.dumps(caught.value)))
    assert faults[0].match == faults[1].match
    assert 7 in faults[1].match.round.ends
    assert "own_bots.py" in faults[1].trace


def test_a_bot_that_takes_its_worker_down_is_reported():
    with pytest.raises(DominoError, match="worker died"):
        duel(f"{OWN}:Crashes", "random", BLOCK, deals=4, workers=2)


@pytest.mark.parametrize(
    ("bot", "cause"), [("HatesSevens", "KeyError"), ("AlwaysPasses", "not legal")]
)
def test_a_faulty_bot_leaves_a_record_that_reproduces_the_fault(run, bot, cause):
    for file in ("bot-fault-1.toml", "bot-fault-2.toml"):
        ran = run("arena", f"{OWN}:{bot}", "random", "--workers", "1")
        assert (ran.status, ran.out) == (1, "")
        assert cause in ran.err
        assert file in ran.err
    text = Path(file).read_text(encoding="utf-8")
    assert "\x1b" not in text + ran.err
    assert f"{OWN}:{bot}" in records.loads(text).bots
    recipe = text.partition("again:\n")[2].partition("\n\n")[0].replace("#     ", "")
    with pytest.raises(bots.BotFault, match=cause):
        exec(recipe)


def test_a_record_that_cannot_be_written_does_not_hide_the_fault(tmp_path):
    with pytest.raises(FailedBot) as caught:
        duel(f"{OWN}:AlwaysPasses", "random", BLOCK)
    said = str(caught.value.saved(tmp_path / "missing"))
    assert "not legal" in said
    assert "could not be saved" in said


def test_json_holds_the_result_and_nothing_that_a_bot_prints(run):
    ran = run("arena", f"{OWN}:Weighs", "random", "--deals", "30", "--workers", "1", "--json")
    result = json.loads(ran.out)
    assert (result["deals"], result["matches"], result["complete"]) == (30, 3, True)
    assert result["margin"] == pytest.approx(result["points"][0] - result["points"][1])
    assert result["interval"] > 0


def test_one_deal_has_no_interval(run):
    one = ("arena", "heaviest", "random", "--deals", "1", "--matches", "0")
    assert json.loads(run(*one, "--json").out)["interval"] is None
    assert "± ?" in run(*one).out


def test_the_report_names_the_stronger_bot(run):
    ran = run("arena", "random", "heaviest", "--deals", "400", "--workers", "1")
    assert "heaviest is ahead" in ran.out
    assert "of 80 matches" in ran.out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["expret", "random"], "expert"),
        (["random", "random", "--deals", "0"], "number of deals"),
        (["random", "random", "--deals", "10000001"], "number of deals"),
        (["random", "random", "--matches", "-1"], "number of matches"),
        (["random", "random", "--workers", "0"], "number of workers"),
        (["random", "random", "--effort", "0"], "effort"),
        (["random", "random", "--game", "cuban", "--players", "3"], "partners"),
    ],
)
def test_bad_arguments_are_refused_with_the_reason(run, arguments, said):
    ran = run("arena", *arguments)
    assert ran.status == 1
    assert said in ran.err


def test_a_class_or_a_function_plays_as_its_name_does():
    rules, how = Rules.preset("block"), {"deals": 30, "matches": 1}
    for made, name in [
        (own_bots.Weighs, f"{OWN}:Weighs"),
        (partial(own_bots.Weighs, sign=-1), f"{OWN}:Weighs(sign=-1)"),
    ]:
        assert (
            duel(made, "random", rules, **how).as_json()
            == duel(name, "random", rules, **how).as_json()
        )
    seeded = duel(lambda seed: bots.make("easy", seed=seed), "random", rules, **how)
    assert seeded.margins == duel("easy", "random", rules, **how).margins
    table = rank([own_bots.Weighs, "random", partial(own_bots.Weighs, -1)], rules, deals=200).table
    assert [row.bot for row in table] == [f"{OWN}:Weighs", "random", f"{OWN}:Weighs(-1)"]
    assert duel(own_bots.Weighs, "random", rules, deals=4, workers=2).complete


@pytest.mark.parametrize(
    ("bot", "workers", "said"),
    [
        (own_bots.Weighs(), 1, "Give the class Weighs.*remember a hand"),
        (bots.make("medium"), 1, "not the bot itself"),
        (None, 1, "is not a bot. Give a bot's name"),
        (lambda: "easy", 1, "no method choose"),
        (lambda: own_bots.Weighs(), 2, "cannot import.*workers=1"),
    ],
)
def test_what_cannot_be_made_anew_for_each_seat_is_refused_with_the_reason(bot, workers, said):
    for play in (duel, lambda a, b, *rest, **how: rank([a, b], *rest, **how)):
        with pytest.raises(DominoError, match=said):
            play(bot, "random", Rules.preset("block"), deals=2, workers=workers)


def test_a_faulty_class_is_named_in_its_fault():
    with pytest.raises(FailedBot) as caught:
        duel(own_bots.HatesSevens, "random", Rules.preset("cuban"), deals=5)
    assert f"{OWN}:HatesSevens" in caught.value.specs


def test_threads_of_one_worker_do_not_disturb_each_other():
    def play(_):
        return duel(own_bots.Guesses, "random", Rules.preset("cuban"), deals=60).margins

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(play, range(3))) == [play(0)] * 3
