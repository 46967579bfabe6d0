"""A faulty record is refused with where and why."""

import random
import tracemalloc

import pytest

from doublenine import records
from doublenine.messages import LANGUAGES
from tests.records.forms import CLEAN, KARI, MOVES, OLA, changed

OUT = '[rules]\nhand_size = 1\ntarget = 5\n[[round]]\nhands = ["9-9", "{}"]\nmoves = "9-9"\n'
DRAWS = 'game = "draw"\n[rules]\nhand_size = 2\n[[round]]\nhands = ["9-9 1-0", "2-0 2-1"]\n'
WINNER_LEADS = changed("[rules]", '[rules]\nlater_leads = "winner"', OUT.format("1-0"))

FAULTS = [
    (changed("7-7 7-4", "7-7 2-8"), "round 1: 8-2 is dealt twice"),
    (changed('boneyard = ""', 'boneyard = "1-1"'), "round 1: 1-1 is dealt twice"),
    (changed(KARI, KARI[4:]), "round 1: Kåre's hand: it has 6 tiles, but these rules deal 7"),
    (changed("6-0", "6-O"), "round 1: Bjørn Æ's hand: '6-O' is not a tile"),
    (changed("6-0", "12-0"), "round 1: 12-0 is not in the set"),
    (changed(f', "{OLA}"', ""), "round 1: 2 players need 2 hands, not 1"),
    (changed(MOVES, "9-9 7-7"), "round 1, move 2: 7-7 does not fit: the open ends are 9 and 9"),
    (changed(MOVES, "9-9 9-4"), "round 1, move 2: Bjørn Æ is to play, and does not hold 9-4"),
    (changed(MOVES, "9-9 pass"), "round 1, move 2: you must play when you can: 9-1"),
    (changed(MOVES, "3-3"), "round 1, move 1: the round must open with 9-9"),
    (changed(MOVES, "9-9 nine"), "round 1, move 2: 'nine' is not a move"),
    (changed("moves", "mvoes"), "round 1: unknown key 'mvoes'; did you mean moves?"),
    (changed("players", "player"), "unknown key 'player'; did you mean players?"),
    (changed("doubles", "dubles"), "there is no option 'dubles'; did you mean doubles?"),
    (changed("[rules]\n", ""), "doubles is an option, and belongs under [rules]"),
    (changed('"block"', '"blok"'), "there is no game 'blok'; did you mean block?"),
    (changed("format = 1", "format = 2\nclock = 5"), "format 2, which is newer"),
    (changed("format = 1", "format = 0"), "there is no format 0"),
    (changed("format = 1", "format = true"), "format must be a whole number"),
    (changed("target = 100", "target = 100\nTarget = 50"), "target is given twice"),
    (changed("target = 100", "target = 100\ntarget = 50"), "line 9 repeats a key"),
    (changed("target = 100", "players = 3"), "these rules are for 3 players, not 2"),
    (changed('"block"', '"block'), "line 2 is not valid TOML"),
    (CLEAN[: CLEAN.index("7-7 7-4")], "ends in the middle"),
    (changed("[[round]]", "[[round]]\nleader = 1"), "Bjørn Æ cannot be the leader"),
    (changed("[[round]]", "[[round]]\nleader = 2"), "round 1: there is no seat 2"),
    (changed("[[round]]", '[[round]]\nleader = "Kare"'), "did you mean Kåre?"),
    (changed("6-0", "?"), "round 1: ? can stand for a tile only"),
    (CLEAN + CLEAN[CLEAN.index("[[") :], "round 1 is not over, so round 2 cannot start"),
    (changed('= "9-9"', '= "9-9 1-0"', OUT.format("1-0")), "move 2: 1-0 comes after the round"),
    (OUT.format("5-0") + '[[round]]\nhands = ["1-1", "2-2"]', "round 2: the match was already"),
    (WINNER_LEADS + '[[round]]\nleader = 1\nhands = ["1-1", "2-2"]', "round 2: Player 2 cannot"),
    (DRAWS + 'moves = "9-9 draw"', "move 2: a tile is drawn, but boneyard lists only 0"),
    (DRAWS + 'boneyard = "9-3"\nmoves = "9-9 9-3"', "move 2: Player 2 has nothing that fits"),
    (changed("[[round]]\n", ""), "each starts with [[round]]"),
    ("", "the record has no rounds"),
    ('{"format":"doublenine-backup","version":1}', "a backup of the app"),
    ("{\\rtf1 game}", "not plain text"),
    (b"PK\x03\x04\x14\x00", "not plain text"),
    (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "not plain text"),
]


def refusal(data):
    with pytest.raises((records.RecordError, records.FileError)) as caught:
        records.loads(data)
    return caught.value


@pytest.mark.parametrize(("text", "reason"), FAULTS, ids=[reason for _, reason in FAULTS])
def test_it_says_where_and_why_in_every_language(text, reason):
    error = refusal(text)
    assert reason in str(error)
    assert len({error.message.render(language) for language in LANGUAGES}) == len(LANGUAGES)


VALUES = ["1", "-1", "1.5", "true", '"x"', "[]", "[1, 2]", "[[1], [2]]", "{a = 1}", "[{a = 1}]"]
VALUES += ["[1979-05-27, 07:32:00]", "[nan, inf]", '["", ""]', '"²"', f"[0x{'f' * 150}, 1]"]


@pytest.mark.parametrize("key", ["format", "game", "players", "bots", "seed", "rules", "round"])
def test_a_value_of_any_type_is_read_or_refused_but_never_crashes(key):
    texts = [
        f"{key} = {value}\n" + CLEAN[CLEAN.index("[[") :] * (key != "round") for value in VALUES
    ]
    assert sum(map(is_refused, texts)) >= 8


@pytest.mark.parametrize("key", ["hands", "boneyard", "moves", "leader", "number", "totals"])
def test_the_same_goes_for_the_values_of_a_round(key):
    kept = "\n".join(line for line in CLEAN.splitlines() if not line.startswith(key))
    assert sum(is_refused(f"{kept}\n{key} = {value}") for value in VALUES) >= 8


def is_refused(data):
    try:
        records.loads(data)
    except (records.RecordError, records.FileError) as error:
        return bool(str(error))
    return False


def test_a_record_damaged_at_random_never_crashes():
    rng, refused = random.Random(1), 0
    for _ in range(1500):
        data = bytearray(CLEAN.encode())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 2)] = bytes([rng.choice(b"\"'[]{}=.,#\\\n 09a-@?\xe5\0")])
        refused += is_refused(bytes(data))
    assert refused > 1000


def test_past_the_limits_it_is_refused_unread():
    assert "the limit is 5 MB" in str(refusal(b"#" * (records.MOST_BYTES + 1)))
    assert "the limit is 10000" in str(refusal("[[round]]\n" * (records.MOST_ROUNDS + 1)))
    assert "more keys and lists" in str(refusal("a = 1\n" * 100_001))
    assert "moves is too long" in str(refusal(changed(MOVES, "pass " * 10_001)))
    assert "too long" in str(refusal(changed("Kåre", "K" * 201)))


def test_a_match_at_the_limit_is_read():
    one = '[[round]]\nhands = ["9-9", "1-0"]\nmoves = "9-9"\n'
    text = "[rules]\nhand_size = 1\nrounds = 10000\n" + one * records.MOST_ROUNDS
    assert records.loads(text).match.totals == (10_000, 0)


HOSTILE = {
    "nested lists": "a = " + "[" * 200_000,
    "nested tables": "a = " + "{a = " * 50_000,
    "a dotted key": "a." * 100_000 + "a = 1",
    "a quoted dotted key": '"a" . ' * 50_000 + "a = 1",
    "a dotted heading": "[" + "a." * 100_000 + "a]",
    "a long number": "format = " + "9" * 200_000,
    "a long number in a list": "seed = [" + "9" * 200_000 + "]",
    "an open string": 'a = "' + '\\"' * 100_000,
    "open long strings": '"""\\' * 50_000,
}


@pytest.mark.parametrize("shape", HOSTILE)
def test_hostile_toml_takes_memory_in_proportion_to_its_length(shape):
    tracemalloc.start()
    try:
        error = refusal(HOSTILE[shape])
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 20 * len(HOSTILE[shape])
    assert len(str(error)) < 200


def test_a_misfit_is_blamed_on_its_holder_though_a_pass_could_be_left_out():
    hands = 'hands = ["9-9 9-1 1-1", "8-8 7-7 6-6"]'
    text = f'players = ["A", "B"]\n[rules]\nhand_size = 3\n[[round]]\n{hands}\nmoves = "9-9 8-8"'
    with pytest.raises(records.RecordError, match=r"8-8 does not fit.*\(B to play 8-8\)"):
        records.loads(text)
