"""Changes of the right shape that make no sense: nothing fails, and the order never matters."""

import asyncio
import random

import pytest

from benchmarks.evenings.homes import SHEET, Home
from doublenine.rules.games import GAMES

SEEDS = 2
IDS = ["a", "b", "c", "d", "e"]
HANDS = ["0", "0", "5", "12+7", "9-8", "0-0", "400", "x", "", "-10"]


def any_action(chance, earlier):
    pick = chance.choice

    def some(values, most=3):
        return chance.sample(values, chance.randint(0, min(most, len(values))))

    def maybe(**fields):
        return {name: value for name, value in fields.items() if chance.random() < 0.25}

    kind = pick(
        ["write"] * 5
        + ["score", "adjust", "attend", "attend", "move", "move", "amend", "start", "end"]
    )
    action = {"type": kind, "match": pick(["0", "0", "0", "1", "1.x"])}
    player = {"id": pick(IDS), "name": pick(["Kari", "kari", "Eva", "Liv", ""])}
    if kind == "start":
        players = [{"id": name, "name": name} for name in IDS[: pick([1, 2, 3, 4])]]
        closes = {"match": "0", "seen": {"one": chance.randrange(30)}}
        rules = {"game": pick([*GAMES, "chess"]), "options": maybe(target=pick([20, "x"]))}
        return action | {"players": players, "rules": rules, "at": 0} | maybe(closes=closes)
    if kind == "amend":
        return action | maybe(players=[player], target=pick([5, 999_999]), rounds=pick([0, 1, 99]))
    if kind == "end":
        return action | maybe(finish_round=True, at=pick([0, 500]))
    action["round"] = pick(["0", "1", "2", "1.x", "14", None, None, None, None])
    if kind == "move":
        return action | {"drop": some(earlier), "put": some(earlier)} | maybe(keep=some(earlier, 9))
    action |= maybe(replaces=some(earlier))
    if kind == "attend":
        status = pick(["plays", "sits", "gone"])
        return action | {"player": pick(IDS), "status": status} | maybe(newcomer=player, start=7)
    if kind != "write":
        return action | {"player": pick(IDS), "points": pick([5, 7, -3, 99_999])} | maybe(sure=True)
    entry = {"hands": {name: pick(HANDS) for name in IDS[: pick([0, 2, 3, 3, 4])]}}
    entry |= maybe(part=True, winner=pick(["", *IDS]), number=pick([9, -1]))
    if chance.random() < 0.3:
        facts = {pick(["blocker", "double_blank", "capicu", "x"]): pick(IDS)}
        entry |= maybe(out=pick(IDS), exact=True, bonus="capicu", facts=facts)
    return action | {"entry": entry} | maybe(sure=True)


async def seen(changes, one_by_one):
    home = Home()
    for batch in [[change] for change in changes] if one_by_one else [changes]:
        await home.post("changes", {"changes": batch})
    status, history = await home.call("/history", {"sheets": [SHEET]})
    assert status == 200
    sights = [await home.post("changes", {"match": match}) for match in ("0", "1", None)]
    return history, [sight["state"] for sight in sights]


@pytest.mark.parametrize("game", GAMES)
def test_any_changes_give_one_sheet_in_any_order(game):
    for seed in range(SEEDS):
        chance = random.Random(f"{game} {seed}")
        players = [{"id": name, "name": name} for name in IDS[: 4 - (game in ("block", "fives"))]]
        actions = [{"type": "start", "match": "0", "players": players, "rules": {"game": game}}]
        actions[0]["at"] = 0
        for count in range(1, 25):
            actions.append(any_action(chance, [str(number) for number in range(count)]))
        gap = chance.choice([1, 40_000])
        changes = [
            {
                "id": str(clock),
                "by": chance.choice(["one", "two"]),
                "clock": clock * gap,
                "seen": chance.choice(
                    [None, {by: chance.randint(0, clock) * gap for by in ("one", "two")}]
                ),
                "action": action,
            }
            for clock, action in enumerate(actions)
        ]
        whole = asyncio.run(seen(changes, one_by_one=False))
        chance.shuffle(changes)
        assert asyncio.run(seen(changes, one_by_one=True)) == whole


@pytest.mark.parametrize(
    ("clock", "count", "code"),
    [(2**53 - 1, 1, "sheet.bad_clock"), (1, 501, "sheet.too_many_scores")],
)
def test_a_change_past_a_limit_is_refused_and_not_stored(clock, count, code):
    score = {"type": "score", "match": "0", "player": "a", "points": 5}
    changes = [{"id": str(at), "by": "one", "clock": clock, "action": score} for at in range(count)]
    home = Home()
    for at in range(0, count, 100):
        status, problem = asyncio.run(
            home.call(f"/{SHEET}/sync", {"changes": changes[at : at + 100]})
        )
    assert (status, problem["code"], len(home.journal.logs.get(SHEET, []))) == (
        422,
        code,
        count - 1,
    )
    assert asyncio.run(home.call("/not-an-id/sync", {}))[0] == 404
