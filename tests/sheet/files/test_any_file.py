"""Whatever a table holds, it is scored or refused; and plain pips are always read as written."""

import random
import sys

import pytest

from doublenine.messages import LANGUAGES
from doublenine.rules.errors import DominoError
from doublenine.sheet import read_csv, write_csv
from doublenine.sheet.files.reading import SheetFile

GAMES = ("block", "cuban", "fives", "mexican-train", "chicken-foot")
WORDS = (
    "Ann,Bo,Cy,Round,Game,Engine,Player,Score,Total,Winner,Out,Rank,Start,Bonus,absent,nobody,"
    "Ann points,Bo points,Ann (tiles),Bo (in play),Ann total,Pips won,Points won,Mexican Train"
)
NUMBERS = "0,0,0,,,-,1,2,3,5,9,12,20,35,400,-10,9-8,5/5,12/31,99999"


@pytest.mark.parametrize("batch", range(3))
def test_any_table_is_scored_or_refused_in_words(batch):
    scored, words, numbers = 0, WORDS.split(","), NUMBERS.split(",")
    for seed in range(batch * 400, batch * 400 + 400):
        lot = random.Random(seed)
        width = lot.randint(2, 5)
        header = lot.sample(words[: lot.choice((6, len(words)))], width)
        body = [
            [lot.choice(words if lot.random() < 0.08 else numbers) for _ in header]
            for _ in range(lot.randint(0, 5))
        ]
        rows = zip(header, *body, strict=True) if seed % 5 == 0 else (header, *body)
        file, answers = SheetFile("\n".join(map(",".join, rows))), {}
        game = lot.choice(GAMES)
        if seed % 3 == 0:
            answers["cells"] = lot.choice(("pips", "points", "running"))
        if seed % 7 == 0:
            answers["layout"] = lot.choice(("down", "across"))
        for _ in range(30):
            attempt = file.read(game, {}, answers)
            asked = attempt.question
            faults = [asked.stop] if asked else [attempt.error] if attempt.error else []
            said = (*attempt.notes, *(fault.message for fault in faults))
            assert all(message.render(language) for message in said for language in LANGUAGES)
            if asked is None:
                break
            answers[asked.key] = lot.choice(list(asked.options))
        assert asked is None, seed
        if attempt.sheet:
            scored += 1
            assert read_csv(write_csv(attempt.sheet)).sheet.totals == attempt.sheet.totals, seed
    assert scored > 20


def pips(lot, players, rounds):
    table = [[lot.randint(1, 40) for _ in range(players)] for _ in range(rounds)]
    for row in table:
        row[lot.randrange(players)] = 0
    return table


@pytest.mark.parametrize("players", [2, 3, 5])
def test_plain_pips_are_read_as_written(players):
    asked = 0
    for seed in range(150):
        lot = random.Random(seed)
        table = pips(lot, players, lot.randint(1, 10))
        text = "\n".join(",".join(map(str, row)) for row in ("ABCDE"[:players], *table))
        reading = SheetFile(text).read("mexican-train", {}, {})
        asked += bool(reading.question)
        assert reading.question or [list(r.pips) for r in reading.result().rounds] == table, seed
    # Now and then a few rounds look like running totals or a sum, by chance.
    assert asked <= 3


def calls(work):
    """A measure of time that does not depend on the machine."""
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


def test_reading_and_writing_grow_in_line_with_the_rounds():
    def cost(rounds):
        table = pips(random.Random(1), 3, rounds)
        text = "A,B,C,D\n" + "".join(f"{a},{b},{c},\n" for a, b, c in table)
        return calls(lambda: read_csv(write_csv(read_csv(text, rounds=rounds).sheet)))

    cost(10)
    assert cost(400) < 4.2 * cost(100)


def test_too_many_lines_are_refused_before_they_are_scored():
    with pytest.raises(DominoError, match="300 rounds"):
        SheetFile("A,B\n" + "0,5\n" * 5000, most_rounds=300)
