"""Random nights with corrections, against a recount that shares no code with the standings."""

import random
from collections import defaultdict
from fractions import Fraction
from statistics import mean

import pytest

from tests.service.clubs.organiser import with_club

CRITERIA = ["wins", "difference", "points_for", "points_against", "head_to_head", "opponents"]
CRITERIA += ["average_place", "average_score"]
NIGHTS = [
    ("cuban", "rotating", 10),
    ("cuban", "swiss", 14),
    ("block", "round_robin", 9),
    ("block", "grouped", 11),
    ("mexican-train", "mixed", 13),
    ("mexican-train", "swiss", 7),
]


def lines_of(sides, totals, absent, regulations, lowest):
    """For each side: its wins, points for and against, share beaten, and result with each other."""
    there = [at for at in range(len(sides)) if at not in absent]
    good = [-total if lowest else total for total in totals]
    if len(there) == 1:
        came, stayed_away = regulations["walkover"]
        totals = [came if at in there else stayed_away for at in range(len(sides))]
    elif regulations["capped"] and not lowest:
        totals = [min(100, total) for total in totals]
    counted = there if len(there) > 1 else range(len(sides))
    rank = [(at in there, good[at] if at in there else 0) for at in range(len(sides))]
    for at, side in enumerate(sides):
        own = totals[at] if at in counted else (max if lowest else min)(totals[o] for o in counted)
        others = mean(Fraction(totals[o]) for o in counted if o != at)
        against = {o: (rank[at] > rank[o]) - (rank[at] < rank[o]) for o in range(len(sides))}
        rivals = [against[o] for o in counted if o != at] if at in there else [-1]
        won = Fraction(min(rivals) + 1, 2)
        points = (others, own) if lowest else (own, others)
        met = [(sides[o], lead) for o, lead in against.items() if o != at]
        yield side, won, *points, mean(Fraction(lead + 1, 2) for lead in rivals), met


def recount(lines, entrants, ranking, attendance, largest):
    def ranked(side):
        return [tuple(side)] if len(entrants[0]) == 2 else [(player,) for player in side]

    own = defaultdict(list, {tuple(entrant): [] for entrant in entrants})
    for side, *line in lines:
        for each in ranked(side):
            own[each].append(line)
    won, pro, con, beaten = ({e: sum(line[n] for line in own[e]) for e in own} for n in range(4))
    met = {e: [(r, n) for line in own[e] for s, n in line[4] for r in ranked(s)] for e in own}
    most = max(map(len, own.values()))
    few = {e: len(own[e]) * 100 < most * attendance or (most and not own[e]) for e in own}
    keys = {e: [not few[e] or not ranking[0].startswith("average")] for e in own}
    for criterion in ranking:
        keys = {
            e: [
                *keys[e],
                {
                    "wins": won[e],
                    "difference": pro[e] - con[e],
                    "points_for": pro[e],
                    "points_against": -con[e],
                    "head_to_head": sum(n for r, n in met[e] if keys[r] == keys[e]),
                    "opponents": sum(won[r] for r, _ in met[e]),
                    "average_place": Fraction(beaten[e], len(own[e]) or 1) * (largest - 1),
                    "average_score": Fraction(pro[e] - con[e], len(own[e]) or 1),
                }[criterion],
            ]
            for e in own
        }
    return {e: (1 + sum(key > keys[e] for key in keys.values()), won[e]) for e in own}


@pytest.mark.parametrize("seed", range(18))
def test_the_standings_are_a_plain_recount_of_what_was_last_said(memory, seed):
    chance = random.Random(seed)
    game, kind, players = NIGHTS[seed % len(NIGHTS)]
    lowest, ranking = game == "mexican-train", chance.sample(CRITERIA, chance.randint(1, 4))
    regulations = {
        "ranking": ranking,
        "table_ranking": ranking,
        "attendance": chance.choice([0, 50, 100]),
        "capped": chance.random() < 0.5,
        "walkover": [chance.randint(0, 100), chance.randint(0, 50)],
        "bye": [chance.randint(0, 100), chance.randint(0, 50)],
    }

    async def scenario(club):
        await club.configure(**regulations)
        here = (await club.night())["here"]
        rounds, said = [], {}

        async def enter(table):
            seats = range(len(table["sides"]))
            totals = [chance.randrange(0, 140, 20) for _ in seats]
            absent = chance.sample(seats, chance.random() < 0.2)
            said[table["id"]] = totals, absent
            await club.enter(
                table, *(totals if len(seats) - len(absent) > 1 else ()), absent=absent
            )

        async def check():
            lines, largest = [], 2
            for round_ in rounds:
                for table in (table for table in round_["tables"] if table["id"] in said):
                    lines += lines_of(table["sides"], *said[table["id"]], regulations, lowest)
                    largest = max(largest, len(table["sides"]))
                bye = regulations["bye"][:: -1 if lowest else 1]
                lines += [(side, 1, *bye, 1, []) for side in round_["out"] if kind == "swiss"]
            rows = (await club.night())["standings"]
            shown = {(*r["side"],): (r["place"], r["wins"] + r["ties"] / 2) for r in rows}
            assert shown == recount(lines, here, ranking, regulations["attendance"], largest)
            assert [row["place"] for row in rows] == sorted(row["place"] for row in rows)

        for _ in range(4):
            rounds.append(await club.draw())
            for table in rounds[-1]["tables"]:
                await enter(table)
            await check()
            round_ = chance.choice(rounds)
            await enter(table := chance.choice(round_["tables"]))
            if kind != "rotating":
                other = chance.choice(round_["tables"])["sides"]
                one = table["sides"]
                await club.do("swap", round=round_["id"], one=one[0], other=other[-1])
                one[0], other[-1] = other[-1], one[0]
            await check()
            if chance.random() < 0.25:
                await club.do("undraw", round=rounds.pop()["id"], sure=True)
            if chance.random() < 0.5:
                await club.do("attend", night=0, entrants=[here.pop()], here=False)
            await check()
        rounds.append(await club.draw())
        await club.configure(ranking=["wins"], table_ranking=["wins"])
        await check()

    with_club(memory, scenario, players=players, game=game, format=kind, table_size=4)
