"""Changes of the right shape that make no sense: nothing fails, and the order never matters."""

import asyncio
import random

import pytest

from benchmarks.evenings import SHEET, Home
from doublenine.rules.games import GAMES

IDS = ["a", "b", "c", "d", "e"]
HANDS = ["0", "0", "5", "12+7", "9-8", "0-0", "400", "x", "", "-10"]


def any_action(chance, earlier):
    pick = chance.choice

    def some(values, most=3):
        return chance.sample(values, chance.randint(0, min(most, len(values))))

    def maybe(**fields):
        return {name: value for name, value in fields.items() if chance.random() < 0.25}

    kind = pick(["write"] * 5 + ["score", "adjust", "attend", "attend", "move", "amend", "start"])
    action = {"type": kind, "match": pick(["0", "0", "0", "1", "1.x"])}
    player = {"id": pick(IDS), "name": pick(["Kari", "kari", "Eva", "Liv", ""])}
    if kind == "start":
        players = [{"id": name, "name": name} for name in IDS[: pick([1, 2, 3, 4])]]
        closes = {"match": "0", "seen": {"one": chance.randrange(30)}}
        rules = {"game": pick([*GAMES, "chess"]), "options": maybe(target=pick([20, "x"]))}
        return action | {"players": players, "rules": rules, "at": 0} | maybe(closes=closes)
    if kind == "amend":
        return action | maybe(players=[player], target=pick([5, 999_999]), rounds=pick([0, 1, 99]))
    action["round"] = pick(["0", "1", "2", "1.x", "14"])
    if kind == "move":
        return action | {"drop": some(earlier), "put": some(earlier)} | maybe(deleted=True)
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
    return action | {"entry": entry} | maybe(replaces=some(earlier), sure=True)


async def seen(changes, one_by_one):
    home = Home()
    for batch in [[change] for change in changes] if one_by_one else [changes]:
        await home.post("changes", {"changes": batch})
    state = (await home.post("changes", {"match": "0"}))["state"]
    assert (await home.call("/history", {"sheets": [SHEET]}))[0] == 200
    for round_ in [*state["rounds"], state["current"] or {}]:
        round_.pop("key", None)
    return state


@pytest.mark.parametrize("game", GAMES)
def test_any_changes_give_one_sheet_in_any_order(game):
    for seed in range(2):
        chance = random.Random(f"{game} {seed}")
        players = [{"id": name, "name": name} for name in IDS[: 4 - (game in ("block", "fives"))]]
        actions = [{"type": "start", "match": "0", "players": players, "rules": {"game": game}}]
        actions[0]["at"] = 0
        for count in range(1, 25):
            actions.append(any_action(chance, [str(number) for number in range(count)]))
        changes = [
            {
                "id": str(clock),
                "by": chance.choice(["one", "two"]),
                "clock": clock,
                "action": action,
            }
            for clock, action in enumerate(actions)
        ]
        whole = asyncio.run(seen(changes, one_by_one=False))
        chance.shuffle(changes)
        assert asyncio.run(seen(changes, one_by_one=True)) == whole


def test_a_change_past_a_limit_is_refused_and_stores_nothing():
    score = {"type": "score", "match": "0", "round": "20000", "player": "a", "points": 5}
    change = {"id": "1", "by": "one", "clock": 1, "action": score}
    home = Home()
    status, problem = asyncio.run(home.call(f"/{SHEET}/changes", {"changes": [change]}))
    assert (status, problem["code"], home.journal.logs) == (422, "sheet.too_many_rounds", {})
    assert asyncio.run(home.call("/not-an-id/sync", {}))[0] == 404
