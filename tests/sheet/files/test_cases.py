"""Whole files as people keep them, through the command."""

import json
from pathlib import Path

import pytest

from tests.terminal.conftest import run  # noqa: F401

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
# What these have always scored, and what they score once the doubt is settled.
DOUBTFUL = {
    "us-them.csv": ([22, 106], "points", [106, 22]),
    "us-them-blank.csv": (None, "points", [76, 22]),
    "carried-forward.csv": ([71, 122, 141], "running", [26, 50, 51]),
    "slash-total.csv": ([10, 8, 16], "running", [5, 4, 8]),
    "sum-miscounted.csv": ([52, 88, 69], None, None),
    "late-dash.csv": ([0, 0, 46, 75], None, None),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_gives_its_totals_or_names_the_doubt(name, run):  # noqa: F811
    case = EXPECTED[name]
    command = [CASES / word if word == name else word for word in case["args"]]
    status, out, err = run(*command)
    if "totals" in case:
        assert (status, json.loads(out or "{}").get("totals")) == (0, case["totals"]), err
        return
    kept, cells, settled = DOUBTFUL[name]
    assert case["message_names"] in err
    assert (json.loads(out)["totals"] if out else None, status) == (kept, int(kept is None))
    if cells:
        assert "--cells" in err
        _, out, err = run(*command, "--cells", cells)
        assert (json.loads(out)["totals"], err) == (settled, "")


def test_cells_must_be_one_of_three_and_have_a_file(run):  # noqa: F811
    assert "pips, points or running" in run("score", CASES / "us-them.csv", "--cells", "x").err
    assert run("score", "--cells", "pips").status == 2
