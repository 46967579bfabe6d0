import json

import pytest

SIX = "Ana,Luis, Åse ,Ola,Marta,Nils,"


def test_the_json_has_four_names_a_table_with_partners_opposite(run):
    done = run("pairings", "--players", SIX, "--rounds", 6, "--seed", 1, "--json")
    rounds = json.loads(done.out)["rounds"]
    everyone = ["Ana", "Luis", "Marta", "Nils", "Ola", "Åse"]
    assert [sorted(each["tables"][0] + each["out"]) for each in rounds] == [everyone] * 6
    assert len({frozenset(each["tables"][0][seat::2]) for each in rounds for seat in (0, 1)}) == 12
    assert run("pairings", "--players", SIX, "--rounds", 6, "--seed", 1, "--json") == done


def test_the_names_may_be_in_a_file(run, tmp_path):
    (tmp_path / "club.csv").write_text("Name;Phone\nAna;1\nLuis;2\nEva;3\nOla;4\nNils;5\n")
    lines = run("pairings", "--players", "club.csv", "--rounds", 1).out.splitlines()
    assert [line.split(":")[0] for line in lines] == ["Round 1", "  Table 1", "  Sitting out"]


@pytest.mark.parametrize(
    ("players", "said"),
    [("a,b,c", "at least 4 players"), ("José,b,c,jose", "two players are"), ("no.csv", "no.csv")],
)
def test_bad_names_are_refused(run, players, said):
    done = run("pairings", "--players", players, "--rounds", 2)
    assert (done.status, done.out) == (1, "")
    assert said in done.err


def test_a_table_size_seats_everybody_singly(run):
    given = ["pairings", "--players", SIX + "Eva", "--rounds", 2, "--table-size", 4, "--seed", 1]
    for drawn in json.loads(run(*given, "--json").out)["rounds"]:
        assert ([len(table) for table in drawn["tables"]], drawn["out"]) == ([4, 3], [])
    assert run(*given).out.splitlines()[1].count(", ") == 3
    assert "3 to 8" in run(*given, "--table-size", 9).err
