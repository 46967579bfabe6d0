"""A match through a pipe."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from doublenine import records
from tests.generators import GAME_NAMES
from tests.terminal.tables import moves_saved, saved

FORKED = ("9-9 9-4 9-2 4-2", "9-1 7-7 4-1 2-1")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_always_choosing_the_first_plays_a_whole_match(run, game):
    seats = "Kari,bot:greedy,Ola,bot:random"
    arguments = ("--game", game, "--seats", seats, "--rule", "rounds=2", "--seed", 1)
    status, out, _ = run("play", *arguments, "--save", "m.toml", typed=["1"] * 300)
    record = records.load("m.toml")
    assert (status, record.match.is_over) == (0, True)
    assert record.bots == (None, "greedy", None, "random")
    assert " the match." in out
    assert "\x1b" not in out


def test_with_no_options_it_is_block_against_the_expert(run):
    # Under this seed the person leads, so the search need not be compiled.
    run("play", "--seed", 3, "--save", "m.toml")
    record = records.load("m.toml")
    assert (record.match.rules.game, record.bots) == ("block", (None, "expert"))


def test_the_lead_is_announced(run):
    _, out, _ = run(*saved(("7-7 1-0", "6-6 7-1")), typed=[""])
    assert "No 9-9, no 8-8: Kari leads 7-7." in out


@pytest.mark.parametrize("typed", ["1", "", "9-4", "4-9", "9 4", "94", "[9|4]", " 9 – 4 "])
def test_a_tile_is_chosen_by_number_or_typed(run, typed):
    run(
        *saved(moves="9-9 9-1", doubles="line", hands=("9-9 9-4 0-0", "9-1 4-4 4-0")), typed=[typed]
    )
    assert moves_saved().startswith("9-9 9-1 9-4")


@pytest.mark.parametrize(
    ("typed", "notice"),
    [
        ("8-2", "8-2 does not fit: the open ends are 1 and 9."),
        ("7-7", "7-7 is not in your hand."),
        ("pass", "You must play when you can"),
        ("7", "Type a number from 1 to 2"),
        ("", "Type a number from 1 to 2"),
        ("udno", "Did you mean undo?"),
        ("\x1b[A" + "x" * 5000, "That is not a move."),
        ("²²", "That is not a move."),
    ],
    ids=range(8),
)
def test_a_typo_asks_again(run, typed, notice):
    _, out, _ = run(*saved(moves="9-9 9-1"), typed=[typed, "1-1"])
    assert out.count(notice) == 1
    assert "\x1b" not in out
    assert moves_saved().startswith("9-9 9-1 1-1")


def test_a_tile_that_fits_two_equal_ends_gets_no_question(run):
    _, out, _ = run(*saved(FORKED, bots=()), typed=["1", "1"])
    assert moves_saved() == "9-9 9-1"
    assert "Where does" not in out


def test_a_tile_that_fits_two_different_ends_gets_one(run):
    _, out, _ = run(*saved(FORKED, "9-9 9-1 9-4 1-2"), typed=["2", "3", "2"])
    assert "1: on the 4, leaving 2.\n2: on the 2, leaving 4." in out
    assert moves_saved().split()[4] == "2-4"


def test_ten_is_not_guessed_to_be_a_number_or_a_tile(run):
    hands = ("9-9 8-8 7-7 6-6 5-5 4-4 3-3 2-2 1-0 0-0", "9-1 8-1 7-1 6-1 5-1 4-1 3-1 2-1 1-1 2-0")
    _, out, _ = run(*saved(hands, first_lead="lot"), typed=["10", "#10"])
    assert "10 could mean two tiles: type 0-0 or 1-0." in out
    assert moves_saved().startswith("0-0")


def test_the_last_tile_shows_an_empty_hand_the_winner_and_the_score(run):
    arguments = saved(("9-9 9-4", "9-1 8-6"), "9-9 9-1", target=10)
    _, out, _ = run(*arguments, "--plain", typed=["1"])
    assert (
        "Kari played 9-4.\nKari holds no tiles.\nOla holds 8-6: 14 pips.\n"
        "Kari went out.\nKari scores 14.\nScore: Kari 14, Ola 0.\n"
    ) in out
    assert "Kari wins the match." in out


def test_a_round_blocked_at_once_is_scored_once_and_the_next_is_dealt(run):
    hands, bots = ("9-9 1-0", "2-0 2-1", "3-0 3-1", "4-0 4-1"), (None, *["heaviest"] * 3)
    _, out, _ = run(*saved(hands, bots=bots, names=tuple("ABCD")), typed=["1"])
    first, *later = records.load("match.toml").match.rounds
    assert out.count("A scores 5 + 7 + 9 - 1 = 20.") == 1
    assert later[0].dealt.totals == first.totals == (20, 0, 0, 0)


def test_drawing_one_that_does_not_fit_moves_the_turn_on(run):
    hands = ("9-9 1-4", "9-8 9-7")
    _, out, _ = run(*saved(hands, "9-9 9-8", stuck="draw-one", boneyard="3-2"), "--plain")
    assert "Kari drew 3-2.\nKari passed on 8 and 9.\nOla played 9-7." in out


def test_a_bots_tiles_and_draws_stay_hidden(run):
    hands = ("9-9 9-0 1-1", "7-6 7-5 6-5")
    _, out, _ = run(
        *saved(hands, "9-9", stuck="draw", boneyard="8-7 9-2"), "--plain", typed=["log"]
    )
    assert "Ola drew a tile.\nOla drew a tile.\nOla played 9-2." in out
    assert not any(tile in out for tile in ("8-7", "7-6", "7-5", "6-5"))


def test_undo_goes_back_to_the_persons_last_choice(run):
    _, out, _ = run(*saved(moves="9-9 9-1"), typed=["9-4", "undo"])
    assert "Took back 9-4." in out
    assert moves_saved() == "9-9 9-1"


def test_undo_stays_within_the_round_and_is_for_one_person(run):
    assert "no move to take back" in run(*saved(), typed=["undo"]).out
    assert "only when one person" in run(*saved(moves="9-9", bots=()), typed=["", "undo"]).out
    assert moves_saved() == "9-9"


@pytest.mark.parametrize(
    ("word", "told"),
    [
        ("help", "takes back"),
        ("log", "Ola played 9-1."),
        ("score", "Score: Kari 0, Ola 0."),
        ("rules", "At this table. Target: 50."),
        ("TABLE", "9-9 and 9-1"),
        ("hint", "best"),
        ("track", "Ola"),
    ],
)
def test_the_words_at_the_prompt(run, word, told):
    _, out, _ = run(*saved(moves="9-9 9-1", target=50), "--plain", typed=[word])
    assert told in out.partition(f": {word}\n")[2]


def test_stopping_and_resuming_gives_the_same_match_as_playing_through(run):
    arguments = ("play", "--seats", "Kari,bot:random", "--seed", 5, "--target", 40)
    run(*arguments, "--save", "whole.toml", typed=["1"] * 200)
    _, out, _ = run(*arguments, "--save", "two parts.toml", typed=["1", "quit", "1"])
    assert "To play on: doublenine play --resume" in out
    assert not records.load("two parts.toml").match.is_over
    run("play", "--resume", "two parts.toml", typed=["1"] * 200)
    assert Path("two parts.toml").read_bytes() == Path("whole.toml").read_bytes()


def test_continue_finds_the_last_unfinished_match(run):
    assert "no unfinished match" in run("play", "--continue").err
    run("play", "--seats", "Kari,Ola")
    run("play", "--seats", "bot:random,bot:random", "--target", 10)
    assert "Kari" in run("play", "--continue", "--plain", typed=[""]).out
    assert len(list(Path("data/matches").iterdir())) == 2


def test_ctrl_c_loses_nothing(run, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr("time.sleep", interrupt)
    status, out, err = run(*saved(), typed=["1"])
    assert (status, err, moves_saved()) == (130, "", "9-9")
    assert "--resume match.toml" in out


def test_a_kill_loses_nothing(run):
    command = [sys.executable, "-m", "doublenine", *saved(), "--plain"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"1\n")
        game.stdin.flush()
        assert any(line.startswith(b"Ola played") for line in game.stdout)
        game.kill()
    assert moves_saved() == "9-9 9-1"


def test_a_disk_that_is_full_for_a_move_does_not_end_the_match(run, monkeypatch):
    arguments, calls = saved(), []

    def fsync(descriptor):
        calls.append(descriptor)
        if len(calls) == 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    status, out, _ = run(*arguments, typed=["1"])
    assert "Not saved: cannot write match.toml: no space left on device." in out
    assert (status, moves_saved()) == (0, "9-9 9-1")


def test_a_file_is_never_lost_to_a_save(run):
    arguments = saved()
    Path("match.toml").write_bytes(b"# Our best\n" + Path("match.toml").read_bytes())
    assert "match.toml already exists" in run("play", "--save", "match.toml").err
    run(*arguments)
    assert Path("match-original.toml").read_bytes().startswith(b"# Our best\n")
