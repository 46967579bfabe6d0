"""A record as people type or save it gives the same match as a clean one."""

import re

import pytest

from doublenine import Move, records
from tests.records.forms import CLEAN, KARI, MATCH, MOVES, OLA, changed

SAVED = {
    "utf-8": CLEAN.encode(),
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16 with a mark": CLEAN.encode("utf-16"),
    "big-endian with a mark": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 without": CLEAN.encode("utf-16-le"),
    "big-endian without": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "mac roman": CLEAN.encode("mac-roman"),
    "crlf": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "ctrl-z": CLEAN.encode() + b"\x1a",
    "no last newline": CLEAN.strip().encode(),
}
TYPED = {
    "capital keys": re.sub(r"(?m)^\[*\w+", lambda key: key[0].upper(), CLEAN),
    "capital words": changed('"fork"', '"Fork"', changed('"block"', '"BLOCK"')),
    "capital truth": changed("false", "False"),
    "commas": changed(MOVES, MOVES.replace(" ", ","), changed(KARI, KARI.replace(" ", ", "))),
    "lines": changed(f'"{MOVES}"', '"""\n' + MOVES.replace(" ", "\n") + '\n"""'),
    "lines in one pair of quotes": changed(MOVES, MOVES.replace(" ", "\n  ")),
    "list of moves": changed(f'"{MOVES}"', str(MOVES.split())),
    "list of pairs": changed(f'"{MOVES}"', '["9-9 9-1", "9-4 4-7",]'),
    "lists of tiles": changed(f'"{KARI}"', str(KARI.split())),
    "a line a hand": changed(f'["{KARI}", "{OLA}"]', f'"""\n{KARI}\n{OLA}\n"""'),
    "turned": changed("4-7", "7-4", changed("8-2", "2-8")),
    "run together": changed(MOVES, MOVES.replace("-", "")),
    "run together in pairs": changed(MOVES, "99 91, 94 47"),
    "spaces within tiles": changed(MOVES, "9 9, 9 1\n9 4; 4 7"),
    "brackets": changed(MOVES, "[9|9][9|1] 9:4 4 – 7"),
    "curly quotes": re.sub(r'"([^"]*)"', r"“\1”", CLEAN),
    "no quotes": changed(f'"{MOVES}"', f"{MOVES}  # so far", changed('"block"', "block")),
    "numbers in quotes": changed("= 100", '= "100"', changed("format = 1", 'format = "1"')),
    "no-break spaces": CLEAN.replace(" = ", "\xa0=\xa0").replace('", "', '",\xa0"'),
    "players in one text": changed('["Kåre", "Bjørn Æ"]', '"Kåre, Bjørn Æ"'),
    "copied from a chat": f"```toml\n{CLEAN}```\n",
    "one bracket": changed("[[round]]", "[round]"),
    "comments": '# Kåre\'s "best" [[round]] = ...\n' + changed("100", "100# it's [", CLEAN),
    "only what is needed": 'players = ["Kåre", "Bjørn Æ"]\n' + CLEAN[CLEAN.index("[[") :],
    "leader by name": changed("[[round]]", '[[round]]\nleader = "kåre"'),
}


@pytest.mark.parametrize("form", SAVED)
def test_any_encoding_and_line_ending(form):
    assert records.loads(SAVED[form]).match == MATCH


@pytest.mark.parametrize("form", TYPED)
def test_any_way_of_typing(form):
    assert records.loads(TYPED[form]).match == MATCH


def test_players_without_names_are_numbered():
    assert records.loads(CLEAN[CLEAN.index("[[") :]).match.players == ("Player 1", "Player 2")


def test_rounds_keep_their_order_whatever_the_case_of_their_headings():
    rounds = [("round", "9-9", "1-0"), ("ROUND", "2-0", "8-8"), ("round", "7-7", "3-0")]
    text = "[rules]\nhand_size = 1\n" + "".join(
        f'[[{word}]]\nhands = ["{a}", "{b}"]\nmoves = "{max(a, b)}"\n' for word, a, b in rounds
    )
    assert [r.result.points for r in records.loads(text).match.rounds] == [(1, 0), (0, 2), (3, 0)]


BLOCKS = '[rules]\nhand_size = 3\n[[round]]\nhands = ["9-9 9-4 1-0", "4-3 2-0 2-1"]\nmoves = "{}"'


@pytest.mark.parametrize(
    "moves", ["9-9 pass 9-4 4-3", "9-9 9-4 4-3", "9-9 PASS 9-4 4-3 pass", "9-9 9-4 4-3 pass pass"]
)
def test_forced_passes_may_be_left_out_and_closing_ones_written(moves):
    round_ = records.loads(BLOCKS.format(moves)).match.round
    assert " ".join(map(str, round_.moves)) == "9-9 pass 9-4 4-3"
    assert round_.result == ("blocked", (0,), (1, 5), (4, 0))


def test_a_record_may_stop_before_a_forced_pass():
    assert records.loads(BLOCKS.format("9-9")).match.round.legal_moves() == (Move.parse("pass"),)


def test_after_a_lot_the_first_tile_shows_who_led():
    text = changed(MOVES, "5-3 3-3", changed("[rules]", '[rules]\nfirst_lead = "lot"'))
    assert records.loads(text).match.round.leader == 1
