"""A known match, written in any layout with strays in it, gives the truth or a stop."""

import random
from collections import Counter
from itertools import accumulate

import pytest

from doublenine.messages import LANGUAGES
from doublenine.sheet import Entry, Sheet
from doublenine.sheet.files.reading import SheetFile

NAMES = ("Ann", "Bjørn", "Cy", "Dag", "Eva Sol", "José", "Max")
# By language.
ROUND = {"en": "Round", "nb": "Runde", "es": "Mano"}
PLAYER = {"en": "Player", "nb": "Spiller", "es": "Jugador"}
SCORE = {"en": "Score", "nb": "Poeng", "es": "Puntos"}
PIPS = {"en": "Pips", "nb": "Øyne", "es": "En la mano"}
TOTAL = {"en": "Total", "nb": "Sum", "es": "Total"}
WINNER = {"en": "Winner", "nb": "Vinner", "es": "Ganador"}
TITLES = {"en": "At the cabin, 2026", "nb": "Påsken på hytta", "es": "En casa de Chelo"}
KNOWN_ROWS = {"en": "Owes,Seat,To go", "nb": "Skylder,Sete,Mangler", "es": "Debe,Asiento,Faltan"}
KNOWN_COLUMNS = {"en": "Minutes,table_id", "nb": "Minutter,Bord", "es": "Duración (min),Mesa"}
UNKNOWN = {"en": "Beers", "nb": "Vafler", "es": "Cervezas"}


def played(lot):
    game = lot.choice(("block", "cuban", "mexican-train"))
    names = lot.sample(NAMES, 2 if game == "cuban" else lot.randint(2, 5))
    sheet = Sheet.new(names, game)
    for _ in range(lot.randint(3, 8)):
        pips = [lot.randint(1, 30) for _ in names]
        pips[lot.randrange(len(names))] = 0
        sheet = sheet if sheet.winners else sheet.add(Entry.left(*pips))
    return sheet


def scores_of(sheet, lot):
    kind = lot.choice(("pips", "pips", "points", "running"))
    rows = [list(r.pips if kind == "pips" else r.points) for r in sheet.rounds]
    totals = [list(scored.totals) for scored in sheet.rounds]
    # Totals that show nothing of what they are, in so few rounds, are no fair test.
    return kind, totals if kind == "running" and len(rows) > 3 else rows


def stray_column(lot, language, rows):
    """A known heading over anything, or an unknown one over numbers with a pattern."""
    if len(rows) < 3 or lot.random() < 0.5:
        return lot.choice(KNOWN_COLUMNS[language].split(",")), [lot.randint(1, 30) for _ in rows]
    patterns = [[lot.randint(1, 9)] * len(rows), list(accumulate([lot.randint(1, 20), *[1] * 9]))]
    if all(sum(map(bool, row)) > 1 for row in rows):
        patterns.append(list(map(sum, rows)))
    return UNKNOWN[language], lot.choice(patterns)[: len(rows)]


def written(sheet, lot):
    language, (kind, rows) = lot.choice(LANGUAGES), scores_of(sheet, lot)
    layout = lot.choice(("down", "down", "bare", "across", "listed"))
    header = list(sheet.players)
    if layout == "listed":
        lines = [[ROUND[language], PLAYER[language], (PIPS if kind == "pips" else SCORE)[language]]]
        lines += (
            [n, *own] for n, row in enumerate(rows, 1) for own in zip(header, row, strict=True)
        )
        return lines
    foot = [list(sheet.totals)] * (lot.random() < 0.4)
    if lot.random() < 0.4:
        heading, cells = stray_column(lot, language, rows)
        at = lot.randint(0, len(header))
        header.insert(at, heading)
        for row, cell in zip(rows + foot, [*cells, ""], strict=False):
            row.insert(at, cell)
    if layout == "bare":
        return [header, *rows, *([[TOTAL[language], *row] for row in foot])]
    prefix = lot.choice(("", "R", f"{ROUND[language]} "))
    body = [[f"{prefix}{n}", *row] for n, row in enumerate(rows, 1)]
    body = body[::-1] if lot.random() < 0.1 and layout == "down" else body
    if lot.random() < 0.4:
        label = lot.choice((*KNOWN_ROWS[language].split(","), UNKNOWN[language]))
        body.insert(lot.choice((0, len(body))), [label, *(lot.randint(0, 9) for _ in header)])
    body += ([TOTAL[language], *row] for row in foot)
    if layout == "across":
        return list(zip([PLAYER[language], *header], *body, strict=True))
    if len(sheet.winners) == 1 and lot.random() < 0.5:
        body.append([WINNER[language], sheet.players[sheet.winners[0]]])
    return [[TITLES[language]]] * lot.randint(0, 1) + [[ROUND[language], *header], *body]


def outcome(seed):
    lot = random.Random(seed)
    sheet = played(lot)
    separator = lot.choice(";\t")
    text = "\n".join(separator.join(map(str, line)) for line in written(sheet, lot))
    reading = SheetFile(text).read(sheet.rules.game, {}, {})
    if reading.question or reading.error:
        return "stop" if reading.question else "refusal"
    read = reading.result()
    assert (read.players, read.totals, read.winners) == (
        sheet.players,
        sheet.totals,
        sheet.winners,
    ), f"seed {seed}, {sheet.rules.game}:\n{text}"
    return "truth"


@pytest.mark.parametrize("batch", range(2))
def test_the_answer_is_the_truth_or_a_stop(batch):
    outcomes = Counter(map(outcome, range(batch * 250, batch * 250 + 250)))
    # A reader that always stopped would pass too.
    assert outcomes["truth"] > outcomes["stop"] + outcomes["refusal"]
