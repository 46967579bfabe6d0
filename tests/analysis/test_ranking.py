"""The arena with more than two bots, and with different bots as partners."""

import json
from statistics import fmean

import pytest

from doublenine import DominoError, Round, Rules, bots
from doublenine.analysis.arena import FailedBot, duel
from doublenine.analysis.arena.teams import members_of
from doublenine.analysis.estimate import estimate
from doublenine.analysis.ranking import rank
from doublenine.cli import main
from tests.analysis.test_arena import OWN, played_out

CUBAN = Rules.preset("cuban")
LIGHTEST = f"{OWN}:Weighs(sign=-1)"
THREE = [LIGHTEST, "greedy", "heaviest"]


@pytest.mark.parametrize(
    "rules",
    [Rules.preset("block", rounds=2), Rules.preset("mexican-train", players=3, set=9, rounds=1)],
    ids=["two sides", "three sides, lowest wins"],
)
def test_a_standing_is_the_mean_of_the_bots_duels_with_a_deal_as_one_sample(rules):
    table = rank(THREE, rules, deals=5, matches=2, seed=3).table
    ahead = {}
    for row in table:
        duels = [duel(row.bot, b, rules, deals=5, matches=2, seed=3) for b in THREE if b != row.bot]
        sign = -1 if rules.lowest_wins else 1
        ahead[row.bot] = [sign * fmean(d) for d in zip(*(d.margins for d in duels), strict=True)]
        assert row.advantage == pytest.approx(estimate(ahead[row.bot]))
        assert row.win_rate.mean == pytest.approx(fmean(d.win_rate.mean for d in duels))
    first, second, last = table
    assert first.advantage.mean >= second.advantage.mean > last.advantage.mean
    gaps = [a - b for a, b in zip(ahead[first.bot], ahead[second.bot], strict=True)]
    assert (first.lead, last.lead) == (pytest.approx(estimate(gaps)), None)


def test_a_ranking_is_the_same_on_any_workers_and_one_cut_short_has_every_duel():
    plan = {"bots": ["random", "heaviest", "random+heaviest"], "rules": CUBAN}
    assert rank(**plan, deals=4).as_json() == rank(**plan, deals=4, workers=2).as_json()

    def stop(so_far):
        if so_far.deals >= 4:
            raise KeyboardInterrupt

    short = rank(**plan, deals=1000, progress=stop)
    assert not short.complete
    assert short.table == rank(**plan, deals=short.deals).table


def test_different_partners_play_each_deal_on_each_side_and_each_way_round():
    made = {"h": bots.make("heaviest"), "l": bots.load(LIGHTEST)}
    expected = []
    for number in range(5):
        margins = []
        for seats, a in (("hlll", 0), ("llhl", 0), ("lhll", 1), ("lllh", 1)):
            points = played_out(Round.deal(CUBAN, f"0/deal/{number}"), [made[s] for s in seats])
            margins.append(points[a] - points[1 - a])
        expected.append(fmean(margins))
    result = duel(f"heaviest+{LIGHTEST}", LIGHTEST, CUBAN, deals=5)
    assert any(expected)
    assert (result.margins, result.as_json()["rotations"]) == (pytest.approx(expected), 4)
    mirrored = duel(f"heaviest+{LIGHTEST}", f"{LIGHTEST} + heaviest", CUBAN, deals=3)
    assert mirrored.margins == pytest.approx([0, 0, 0])


def test_a_plus_in_an_argument_or_a_files_path_joins_nobody(tmp_path):
    (file := tmp_path / "c++ (2).py").touch()
    one, other = f"{file}:Bot(rate=1e+3, name=')+')", "expert(effort=+1)"
    assert members_of(one) == (one,)
    assert members_of(f"{one}+{other}") == (one, other)
    assert members_of(f"{other} + {one}") == (other, one)


@pytest.mark.parametrize(
    ("team", "game", "said"),
    [
        ("random+heaviest", "block", "everyone plays alone"),
        ("random+random+heaviest", "cuban", "2 seats"),
        ("random+nobody", "cuban", "nobody"),
    ],
)
def test_a_team_that_cannot_play_is_explained(team, game, said):
    with pytest.raises(DominoError, match=said):
        rank(["random", "heaviest", team], Rules.preset(game), deals=1)


def test_the_partner_that_fails_is_the_one_named():
    with pytest.raises(FailedBot) as failed:
        duel(f"random+{OWN}:AlwaysPasses", "heaviest", CUBAN, deals=1)
    assert failed.value.specs[failed.value.match.round.turn] == f"{OWN}:AlwaysPasses"


def test_the_command_prints_a_ranked_table_or_json(capsys):
    def printed(*options):
        with pytest.raises(SystemExit, match="0"):
            main(["arena", LIGHTEST, "heaviest", "heaviest", "--deals=60", "--workers=1", *options])
        return capsys.readouterr().out

    lines = printed("--matches=0").splitlines()
    rows = lines[3:6]
    assert [row.split()[:2] for row in rows] == [
        ["1", "heaviest"],
        ["2", "heaviest"],
        ["3", LIGHTEST],
    ]
    assert lines[6] == "These deals do not tell heaviest and heaviest apart."
    found = json.loads(printed("--json", "--matches=2"))
    best = found["ranking"][0]
    assert f"{best['advantage']:+.2f} ± {best['interval']:.2f}" in rows[0]
    assert (len(found["duels"]), found["matches"], found["complete"]) == (3, 2, True)
