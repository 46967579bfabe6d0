"""Whole files as people keep them, through the commands."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.terminal.conftest import run  # noqa: F401

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def command(name):
    return [CASES / word if word == name else word for word in EXPECTED[name]["args"]]


def answer_in(out):
    said = json.loads(out)
    if "totals" in said:
        return {"totals": said["totals"], "players": sorted(said["players"])}
    (drawn,) = said["rounds"]
    return {
        "players": sorted([*(name for table in drawn["tables"] for name in table), *drawn["out"]])
    }


def is_right(name, out):
    right = {key: value for key, value in EXPECTED[name].items() if key in ("totals", "players")}
    return bool(right) and right.items() <= answer_in(out).items()


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_gives_the_right_answer_or_a_stop_that_names_the_doubt(name, run):  # noqa: F811
    case = EXPECTED[name]
    status, out, err = run(*command(name))
    if status == 0:
        assert is_right(name, out), out
        return
    assert (status, out, "stops_naming" in case) == (1, "", True), err
    assert case["stops_naming"] in err
    # Once it is settled, that guest stays on the sheet as somebody who never came.
    if "totals" in case and name != "guest-never-played.csv":
        flags = re.findall(r"--(?:cells|game|answer) [\w:=-]+", err)
        settled = [run(*command(name), *shlex.split(flag)) for flag in flags]
        assert any(each.status == 0 and is_right(name, each.out) for each in settled), err


def test_the_players_can_be_named_in_their_order(run):  # noqa: F811
    file = CASES / "column-of-row-sums.csv"
    said = json.loads(run("score", file, "--players", "cy, Ann,Bo", "--json").out)
    assert (said["players"], said["totals"]) == (["Cy", "Ann", "Bo"], [37, 36, 31])
    assert "did you mean Ann" in run("score", file, "--players", "Anne,Bo").err


def test_flags_for_a_file_are_checked(run):  # noqa: F811
    assert "pips, points or running" in run("score", CASES / "us-them.csv", "--cells", "x").err
    assert run("score", "--cells", "pips").status == 2
    assert run("score", CASES / "us-them.csv", "--answer", "skip").status == 2
